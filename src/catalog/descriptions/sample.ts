import type { TableProfile } from '../../../generated/types.ts'
import type { Site } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { whyNoText } from '../documents/find-document.ts'
import { readText } from '../documents/read-text.ts'
import { type StoredDocument, storedDocument } from '../documents/stored-passages.ts'
import { fieldsOf } from '../tables/identifiers.ts'

/** The part of a file that a model is shown. */
export interface Sample {
  text: string
  /** How much of the file that is, in words. */
  coverage: string
}

const MOST_ROWS = 100

/** The first lines that fit whole. */
function linesWithin(lines: string[], room: number): string[] {
  let used = 0
  return lines.filter((line) => {
    used += line.length + 1
    return used <= room
  })
}

const share = (shown: number, all: number, nouns: string): string =>
  shown < all ? `the first ${shown} of ${all} ${nouns}` : `all ${all} ${nouns}`

async function sampleTable(site: Site, readingId: string, profile: TableProfile, room: number): Promise<Sample> {
  const { columns, rowCount, notes } = profile
  const described = columns.map(
    ({ name, type, min, max }) => `${name} (${type}${min === undefined ? '' : `, ${min} to ${max}`})`,
  )
  const layout = linesWithin(described, room / 2)
  const head = [`${rowCount} rows. ${notes.join(' ').slice(0, room / 8)}`, 'Columns:', ...layout, 'First rows:'].join(
    '\n',
  )
  const table = { path: await site.blobs.localPath('tables', readingId), index: 0, columns, rowCount }
  const { rows } = await site.sql.page(
    { table, fields: fieldsOf(columns).slice(0, layout.length || 1), order: [] },
    { offset: 0, maxRows: MOST_ROWS, maxBytes: room * 4 },
  )
  const shown = linesWithin(
    rows.map((row) => JSON.stringify(row)),
    room - head.length,
  )
  const across = layout.length < columns.length ? share(layout.length, columns.length, 'columns') : 'the column layout'
  return { text: [head, ...shown].join('\n'), coverage: `read ${across} and ${share(shown.length, rowCount, 'rows')}` }
}

export async function sampleDocument(db: Database, document: StoredDocument, room: number): Promise<Sample> {
  const { blocks, next } = await readText(db, document, {}, room)
  const text = blocks.map((block) => block.text).join('\n')
  const { unit, count, characters, unreadableCount } = document
  if (next === null) {
    const unread = unreadableCount > 0 ? `; ${unreadableCount} of ${count} ${unit}s have none` : ''
    return { text, coverage: `read all of its text${unread}` }
  }
  const shown = blocks.reduce((sum, block) => sum + block.text.length, 0)
  const reached = unit ? `, up to ${unit} ${blocks.at(-1)?.position} of ${count}` : ''
  return { text, coverage: `read ${share(shown, characters, 'characters')}${reached}` }
}

/** About `room` characters from the start of a file, or why there is nothing to show. */
export async function sampleFile(
  site: Site,
  readingId: string,
  tables: TableProfile[],
  room: number,
): Promise<Sample | { reason: string }> {
  const document = await storedDocument(site.db, readingId)
  const [first] = tables
  // A workbook's text runs on from one sheet to the next.
  if (document?.characters && tables.length !== 1) return sampleDocument(site.db, document, room)
  if (!first) return { reason: (document && whyNoText(document)) ?? 'It holds no table or text that can be read.' }
  const { text, coverage } = await sampleTable(site, readingId, first, room)
  return { text, coverage: tables.length > 1 ? `${coverage}, in the first of ${tables.length} tables` : coverage }
}
