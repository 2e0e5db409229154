import { isAbsolute } from 'node:path'
import type { Context, Operation } from '../../context/context.ts'
import { heldBy, listedResources } from '../access.ts'
import { latestJob } from '../jobs/find-jobs.ts'
import { etagOf } from '../revisions.ts'
import { noResource } from './find-version.ts'
import { SUMMARY_COLUMNS, toSummary } from './summary.ts'

/** What a resource says of itself, whether or not it has a stored file. */
export async function describeResource({ db, viewer }: Context, input: { id: string; version?: number }) {
  const row = await listedResources(db, viewer, 'drafts too')
    .leftJoin('readings', 'readings.id', 'versions.readingId')
    .where('resources.id', '=', input.id.toLowerCase())
    .select(SUMMARY_COLUMNS)
    .select(['datasets.name as dataset', 'versions.sha256'])
    .select(['resources.overrides', 'resources.extras', 'resources.revision'])
    .executeTakeFirst()
  if (!row) throw noResource(input)
  const parsed = { overrides: JSON.parse(row.overrides), extras: JSON.parse(row.extras) }
  return { ...toSummary(row), dataset: row.dataset, sha256: row.sha256, ...parsed, etag: etagOf(row) }
}

/** An absolute origin is a path on the server's disk, which is never served. */
async function movedFrom({ db, viewer }: Context, id: string): Promise<{ movedFrom?: string }> {
  const own = listedResources(db, viewer, 'drafts too').where('resources.id', '=', id).where(heldBy(viewer, 'editor'))
  const { origin } = (await own.select('resources.origin').executeTakeFirst()) ?? {}
  return origin && !isAbsolute(origin) ? { movedFrom: origin } : {}
}

/** The same with what its editors see too, which is the operation `describeResource`. */
export const resourceDetails: Operation<'describeResource'> = async (input, context) => {
  const resource = await describeResource(context, input)
  return { ...resource, ...(await movedFrom(context, resource.id)), job: await latestJob(context, resource.id) }
}
