import type { AiDescription } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import { visibleVersions } from '../access.ts'
import type { FoundVersion } from '../resources/find-version.ts'
import { isShownDescription } from './shown.ts'

function whyNotWritten({ models }: Context, { source, private: isPrivate }: FoundVersion, isDraft: boolean): string {
  if (isDraft) return 'A draft is not sent to a model.'
  if (isPrivate && !models.viewer.sysadmin) return 'Private data is not sent to a model.'
  if (source.version !== source.currentVersion) return 'Only the current version of a file is sent to the model.'
  return 'It is waiting to be written.'
}

/** The AI-written description of a version, or why there is none. Null on a site that writes none. */
export async function findDescription(context: Context, found: FoundVersion): Promise<AiDescription | null> {
  if (!context.models.writer) return null
  const { resourceId, version } = found.source
  const selected = await visibleVersions(context.db, context.viewer, 'drafts too')
    .where('resources.id', '=', resourceId)
    .where('versions.number', '=', version)
    .leftJoin('descriptions', (join) => join.on(isShownDescription()))
    .leftJoin('descriptions as own', (join) =>
      join.on('own.resourceId', '=', resourceId).on('own.version', '=', version),
    )
    .select(['descriptions.text', 'descriptions.model', 'descriptions.coverage', 'descriptions.version'])
    .select(['descriptions.createdAt as writtenAt', 'own.reason', 'datasets.draft'])
    .executeTakeFirst()
  if (!selected) return null
  const { draft, ...row } = selected
  const isOwn = row.version === version
  return {
    ...row,
    stale: row.version !== null && !isOwn,
    reason: isOwn ? null : (row.reason ?? whyNotWritten(context, found, draft === 1)),
  }
}
