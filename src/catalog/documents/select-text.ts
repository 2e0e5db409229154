import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely'
import { headingKey } from '../../documents/matching.ts'
import type { Database } from '../../storage/database.ts'
import { contains } from '../../storage/dialect.ts'
import type { Bookmark } from './cursor.ts'
import type { TextSelection } from './read-text.ts'

/** A condition that a `headingKey` has each part of `A > B` in a title below the last. A title may hold `>` itself. */
function isUnder(key: string): Expression<SqlBool> {
  const titles = key.split('>').filter(Boolean)
  const isWhole = contains('headingKey', key)
  if (titles.length === 0 || !key.includes('>')) return isWhole
  const inTurn = titles.flatMap((title) => ['\n', title]).slice(1)
  return expressionBuilder().or([isWhole, contains('headingKey', inTurn)])
}

/** What to read for a range and a heading. */
export async function selectText(db: Database, documentId: number, bookmark: Bookmark): Promise<TextSelection> {
  const { from, to, heading = '', offset } = bookmark
  const key = headingKey([heading])
  if (!key) return { from, to, offset }

  const under = isUnder(key)
  const matching = (table: 'passages' | 'headings') =>
    db.selectFrom(table).where('documentId', '=', documentId).where(under).limit(1)
  if (await matching('passages').select('documentId').executeTakeFirst()) return { from, to, under, offset }

  // A bookmark that shares its spot with the next one has pages, but no text of its own.
  const span = await matching('headings')
    .where('from', 'is not', null)
    .select(['from', 'to'])
    .orderBy('number')
    .executeTakeFirst()
  if (!span?.from || !span.to) return { under: sql<SqlBool>`false` }
  return { from: Math.max(span.from, from ?? 1), to: Math.min(span.to, to ?? span.to), offset }
}
