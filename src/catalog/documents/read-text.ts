import { type Expression, type SqlBool, sql } from 'kysely'
import type { TextBlock } from '../../../generated/types.ts'
import { wholeCharacters } from '../../documents/passages.ts'
import type { Database } from '../../storage/database.ts'
import { passageId, passageRows, type StoredDocument, type StoredPassage, toPassage } from './stored-passages.ts'

export interface TextSelection {
  from?: number
  to?: number
  /** A condition on `headingKey`. */
  under?: Expression<SqlBool>
  /** Where an earlier read stopped. */
  offset?: number
}

export interface TextRead {
  blocks: TextBlock[]
  /** The offset to go on from, where some of the selection is left. */
  next: number | null
}

/** Pages with no text use up no characters, so blocks have a limit of their own. */
const MOST_BLOCKS = 200
const ROWS_AT_ONCE = 32

/** The ID of the first passage at or after a position, or the ID after the document's last. */
async function startOf(db: Database, documentId: number, position: number): Promise<number> {
  const first = await db
    .selectFrom('passages')
    .select('id')
    .where('documentId', '=', documentId)
    .where('position', '>=', position)
    .orderBy('position')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst()
  return first?.id ?? passageId(documentId + 1, 0)
}

/** The ID of the passage that an offset is in. */
async function holderOf(db: Database, documentId: number, offset: number): Promise<number> {
  const { id } = await db
    .selectFrom('passages')
    .select((eb) => eb.fn.max<number | null>('id').as('id'))
    .where('id', '<=', passageId(documentId, offset))
    .executeTakeFirstOrThrow()
  return Math.max(id ?? 0, passageId(documentId, 0))
}

async function* selectedPassages(
  db: Database,
  documentId: number,
  selection: TextSelection,
): AsyncGenerator<StoredPassage> {
  const { from, to, under = sql<SqlBool>`true`, offset = 0 } = selection
  const end = to === undefined ? passageId(documentId + 1, 0) : await startOf(db, documentId, to + 1)
  let start = passageId(documentId, 0)
  if (offset > 0) start = await holderOf(db, documentId, offset)
  else if (from !== undefined) start = await startOf(db, documentId, from)

  const selected = passageRows(db).where('id', '<', end).where(under)
  for (let more = true; more; ) {
    const rows = await selected.where('id', '>=', start).limit(ROWS_AT_ONCE).execute()
    for (const row of rows) {
      const passage = toPassage(row)
      const read = Math.max(offset - passage.offset, 0)
      yield { ...passage, offset: passage.offset + read, text: passage.text.slice(read) }
      start = row.id + 1
    }
    more = rows.length === ROWS_AT_ONCE
  }
}

/** How much of a block to give in `room` characters: whole lines, unless the reply would then be empty. */
function cutLength(text: string, room: number, isFirst: boolean): number {
  const lines = text.slice(0, room).lastIndexOf('\n') + 1
  if (lines > 0 || !isFirst) return lines
  return wholeCharacters(text, room) || 2
}

/** Reads up to `maxChars` characters. A cut keeps its line break, so the reads of one selection join into its text. */
export async function readText(
  db: Database,
  document: Pick<StoredDocument, 'id'>,
  selection: TextSelection,
  maxChars: number,
): Promise<TextRead> {
  const blocks: TextBlock[] = []
  let [room, end] = [maxChars, -1]
  for await (const { offset, ...piece } of selectedPassages(db, document.id, selection)) {
    const begun = offset === end ? blocks.pop() : undefined
    if (!begun && (blocks.length === MOST_BLOCKS || room <= 0)) return { blocks, next: offset }
    const block = { ...piece, text: (begun?.text ?? '') + piece.text }
    const start = offset - (begun?.text.length ?? 0)
    room += begun?.text.length ?? 0

    const length = block.text.length > room ? cutLength(block.text, room, blocks.length === 0) : block.text.length
    if (length < block.text.length) {
      if (length > 0) blocks.push({ ...block, text: block.text.slice(0, length) })
      return { blocks, next: start + length }
    }
    blocks.push(block)
    room -= length
    end = start + length
  }
  return { blocks, next: null }
}
