import { BadRequest } from '../../../generated/problems.ts'
import type { DocumentSummary } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import { type FoundVersion, findVersion } from '../resources/find-version.ts'
import { type StoredDocument, storedDocument } from './stored-passages.ts'

export interface FoundDocument extends Pick<FoundVersion, 'source'> {
  document: StoredDocument
}

export function whyNoText({ problem, characters, unit }: StoredDocument): string | null {
  if (problem !== null || characters > 0) return problem
  if (unit === 'page') return 'It has no text to read: its pages are scans, or use fonts that map no characters.'
  return 'It has no text to read.'
}

export function toDocumentSummary(document: StoredDocument): DocumentSummary {
  const { unit, count, characters, unreadableCount } = document
  return { unit, count, characters, unreadableCount, problem: whyNoText(document) }
}

/** A document that the viewer may read and that could be opened, even if it is all scans. */
export async function findDocument(
  context: Context,
  address: { id: string; version?: number },
): Promise<FoundDocument> {
  const { source, summary, readingId } = await findVersion(context, address)
  const document = await storedDocument(context.db, readingId)
  if (document && document.problem === null) return { source, document }

  const instead = summary.queryable ? 'Use get_resource_schema and query_resource.' : `Download it: ${source.fileUrl}`
  const cause = document?.problem ?? 'Text is extracted from PDF, Office, Ichitaro, Markdown and plain text files.'
  throw new BadRequest(`${source.resourceName} has no text to read. ${cause} ${instead}`)
}

/** What an outline and a section make of `from` and `to`, which mean nothing in a document without pages. */
export function rangeIn({ unit }: StoredDocument, { from, to }: { from?: number; to?: number }) {
  if (from !== undefined && to !== undefined && from > to) throw new BadRequest(`from (${from}) is after to (${to}).`)
  if (unit !== null) return { from, to, notes: [] }
  const ignored = 'The document has no pages, so from and to were ignored. Select its text by heading.'
  return { notes: (from ?? to) === undefined ? [] : [ignored] }
}

export function extentOf({ unit, count }: StoredDocument): string {
  if (unit === null || count === null) return 'The document has no pages.'
  return `The document has ${count > 1 ? `${unit}s 1–${count}` : `${count === 1 ? 'one' : 'no'} ${unit}`}.`
}
