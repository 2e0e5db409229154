import { NotFound } from '../../../generated/problems.ts'
import type { Resource, Source } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { findDescription } from '../descriptions/find-description.ts'
import { toDocumentSummary } from '../documents/find-document.ts'
import { storedDocument } from '../documents/stored-passages.ts'
import { describeResource } from './describe-resource.ts'
import { findVersion, noStoredFile } from './find-version.ts'

async function withoutFile(context: Context, id: string): Promise<Resource> {
  const { overrides: _overrides, extras: _extras, etag: _etag, ...resource } = await describeResource(context, { id })
  const nothing = { downloadUrl: null, tableProblem: null, document: null, aiDescription: null, source: null }
  return { ...resource, ...nothing, tables: [] }
}

export const getResource: Operation<'getResource'> = async (input, context) => {
  const found = await findVersion(context, input).catch((error) =>
    error instanceof NotFound && input.version === undefined ? undefined : Promise.reject(error),
  )
  if (!found) return withoutFile(context, input.id)
  const { summary, source, sha256, tables, tableProblem } = found
  const document = await storedDocument(context.db, found.readingId)
  return {
    ...summary,
    dataset: source.dataset,
    sha256,
    downloadUrl: source.fileUrl,
    tables: tables().map(({ name, rowCount }) => ({ name, rowCount })),
    tableProblem,
    document: document ? toDocumentSummary(document) : null,
    aiDescription: await findDescription(context, found),
    source,
  }
}

export type StoredResource = Resource & { source: Source; sha256: string; downloadUrl: string }

/** For a caller that needs the file itself: a resource that has none is not found. */
export function storedResource(resource: Resource): StoredResource {
  const { source, sha256, downloadUrl } = resource
  if (source === null || sha256 === null || downloadUrl === null) throw noStoredFile(resource)
  return { ...resource, source, sha256, downloadUrl }
}
