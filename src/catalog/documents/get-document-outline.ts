import type { SelectQueryBuilder } from 'kysely'
import type { OutlineHeading } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import { wholeCharacters } from '../../documents/passages.ts'
import type { HeadingTable } from '../../storage/schema/documents.ts'
import { extentOf, findDocument, rangeIn, whyNoText } from './find-document.ts'

const OUTLINE_CHARACTERS = 12_000
const TITLE_CHARACTERS = 120
/** More than can fit, since no entry is shorter than three characters. */
const MOST_ROWS = OUTLINE_CHARACTERS / 3

function toHeading(row: Omit<HeadingTable, 'documentId' | 'number' | 'headingKey'>): OutlineHeading {
  const { title, level, from, to, firstRow, lastRow } = row
  return {
    title: title.length > TITLE_CHARACTERS ? `${title.slice(0, wholeCharacters(title, TITLE_CHARACTERS - 1))}…` : title,
    level,
    from,
    to,
    ...(firstRow !== null && lastRow !== null && { rows: { from: firstRow, to: lastRow } }),
  }
}

/** About how long its line is, with its indent and its pages or rows. */
function lineLength({ title, level, from, to, rows }: OutlineHeading): number {
  const pages = from === null ? '' : `pages ${from}–${to} `
  return 2 * level + pages.length + title.length + (rows ? ` (rows ${rows.from}–${rows.to})`.length : 0)
}

/** The first rows of a query that fit in `room` characters, how many do not, and the room that they take. */
async function fitting<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  room: number,
  lengthOf: (row: Row) => number,
): Promise<{ rows: Row[]; omitted: number; used: number }> {
  const candidates = await query.limit(MOST_ROWS).execute()
  const rows: Row[] = []
  let used = 0
  for (const row of candidates) {
    if (used + lengthOf(row) > room) break
    used += lengthOf(row)
    rows.push(row)
  }
  if (candidates.length < MOST_ROWS) return { rows, omitted: candidates.length - rows.length, used }
  const counting = query.clearSelect().clearOrderBy()
  const [all] = await counting.select((eb) => eb.fn.countAll<number>().as('total')).execute()
  return { rows, omitted: (all as { total: number }).total - rows.length, used }
}

export const getDocumentOutline: Operation<'getDocumentOutline'> = async (input, context) => {
  const { source, document } = await findDocument(context, input)
  const { from = 1, to = 1e9, notes } = rangeIn(document, input)
  const damaged = context.db
    .selectFrom('damagedPages')
    .select(['position', 'leftOut'])
    .where('documentId', '=', document.id)
    .where('position', '>=', from)
    .where('position', '<=', to)
    .orderBy('position')
  const spanning = context.db
    .selectFrom('headings')
    .select(['title', 'level', 'from', 'to', 'firstRow', 'lastRow'])
    .where('documentId', '=', document.id)
    .$if(document.unit !== null && (input.from ?? input.to) !== undefined, (query) =>
      query.where('to', '>=', from).where('from', '<=', to),
    )
    .orderBy('number')

  const room = OUTLINE_CHARACTERS / 4
  const scans = await fitting(damaged.where('leftOut', 'is', null), room, (page) => `${page.position}, `.length)
  const lossy = await fitting(
    damaged.where('leftOut', '>', 0),
    room,
    (page) => `${page.position} (${page.leftOut}), `.length,
  )
  const headings = await fitting(spanning, OUTLINE_CHARACTERS - scans.used - lossy.used, (row) =>
    lineLength(toHeading(row)),
  )
  const remarks = [
    whyNoText(document),
    from > (document.count ?? from) && `Nothing is in that range. ${extentOf(document)}`,
  ]
  return {
    source,
    unit: document.unit,
    count: document.count,
    headings: headings.rows.map(toHeading),
    unreadable: scans.rows.map(({ position }) => position),
    partlyUnreadable: lossy.rows.map(({ position, leftOut }) => ({ position, characters: leftOut ?? 0 })),
    omitted: { headings: headings.omitted, unreadable: scans.omitted, partlyUnreadable: lossy.omitted },
    notes: [...notes, ...remarks.filter((remark) => typeof remark === 'string')],
  }
}
