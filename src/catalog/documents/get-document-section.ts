import type { Operation } from '../../context/context.ts'
import { type Bookmark, checkCursor, readCursor, writeCursor } from './cursor.ts'
import { extentOf, findDocument, rangeIn, whyNoText } from './find-document.ts'
import { readText } from './read-text.ts'
import { selectText } from './select-text.ts'
import type { StoredDocument } from './stored-passages.ts'

const nothingMatches = (document: StoredDocument): string =>
  `Nothing matches. ${extentOf(document)} See get_document_outline for its headings.`

export const getDocumentSection: Operation<'getDocumentSection'> = async (input, context) => {
  const cursor = input.cursor ? readCursor(input.id, input.cursor) : undefined
  const asked: Bookmark = cursor ?? { from: input.from, to: input.to, heading: input.heading }
  const version = cursor?.version ?? input.version
  const { source, document } = await findDocument(context, { id: input.id, version })
  if (cursor) checkCursor(cursor, document)

  const { notes, ...range } = rangeIn(document, asked)
  const bookmark = { version, ...range, heading: asked.heading, offset: asked.offset }
  const selection = await selectText(context.db, document.id, bookmark)
  const { blocks, next } = await readText(context.db, document, selection, input.max_chars)
  const remarks = [whyNoText(document), blocks.length === 0 && nothingMatches(document)]
  return {
    source,
    unit: document.unit,
    count: document.count,
    blocks,
    cursor: next === null ? null : writeCursor(input.id, document, { ...bookmark, offset: next }),
    notes: [...notes, ...remarks.filter((remark) => typeof remark === 'string')],
  }
}
