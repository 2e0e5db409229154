import type { Resource, Source } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import { findDescription } from '../descriptions/find-description.ts'
import { toDocumentSummary } from '../documents/find-document.ts'
import { storedDocument } from '../documents/stored-passages.ts'
import { findVersion, noStoredFile } from './find-version.ts'

export const getResource: Operation<'getResource'> = async (input, context) => {
  const found = await findVersion(context, input)
  const { summary, source, sha256, tables, tableProblem } = found
  const document = await storedDocument(context.db, found.readingId)
  return {
    ...summary,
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
