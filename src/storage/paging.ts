import type { AliasableExpression, SelectQueryBuilder } from 'kysely'
import type { Database } from './database.ts'

type AnySelect = { clearOrderBy(): AliasableExpression<unknown> }

/** One page of an ordered query, and the number of rows on all its pages. `counted` has as many rows, and is cheaper. */
export async function pageOf<DB, Table extends keyof DB, Row>(
  db: Database,
  query: SelectQueryBuilder<DB, Table, Row>,
  { offset, limit }: { offset: number; limit: number },
  counted: AnySelect = query,
): Promise<{ items: Row[]; total: number }> {
  const items = (await query.limit(limit).offset(offset).execute()) as Row[]
  const isLastPage = items.length < limit && (items.length > 0 || offset === 0)
  if (isLastPage) return { items, total: offset + items.length }
  const { total } = await db
    .selectFrom(counted.clearOrderBy().as('counted'))
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow()
  return { items, total }
}
