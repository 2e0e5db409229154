import type { TextBlock } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import type { Block } from '../../documents/document.ts'
import type { Database } from '../../storage/database.ts'
import { type Bookmark, checkCursor, readCursor, writeCursor } from './cursor.ts'
import { extentOf, findDocument, rangeIn, whyNoText } from './find-document.ts'
import { readText } from './read-text.ts'
import { selectText } from './select-text.ts'
import type { StoredDocument } from './stored-passages.ts'

/** Says of each block how many characters its page lost. */
export async function withLeftOut(db: Database, documentId: number, blocks: Block[]): Promise<TextBlock[]> {
  const positions = blocks.flatMap(({ position }) => position ?? [])
  if (positions.length === 0) return blocks
  const damaged = await db
    .selectFrom('damagedPages')
    .select(['position', 'leftOut'])
    .where('documentId', '=', documentId)
    .where('position', '>=', Math.min(...positions))
    .where('position', '<=', Math.max(...positions))
    .execute()
  const counts = new Map<number | null, number | null>(damaged.map((page) => [page.position, page.leftOut]))
  return blocks.map((block) => {
    const leftOut = counts.get(block.position)
    return leftOut ? { ...block, leftOut } : block
  })
}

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
    blocks: await withLeftOut(context.db, document.id, blocks),
    cursor: next === null ? null : writeCursor(input.id, document, { ...bookmark, offset: next }),
    notes: [...notes, ...remarks.filter((remark) => typeof remark === 'string')],
  }
}
