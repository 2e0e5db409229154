import { type Expression, type Kysely, type RawBuilder, sql } from 'kysely'
import { isSqlite } from './dialect.ts'

export const listParameter = <T>(db: Kysely<T>, values: unknown[]): unknown =>
  isSqlite(db) ? JSON.stringify(values) : values

/**
 * A subquery with a row for each of `values`, in its column `value`. A list of any length is one parameter. A prepared
 * query's slot must hold texts.
 */
export function listOf<T, Value extends string | number>(
  db: Kysely<T>,
  values: Value[] | Expression<Value[]>,
): RawBuilder<Value> {
  const [list, first] = Array.isArray(values) ? [listParameter(db, values), values[0]] : [values]
  if (isSqlite(db)) return sql`(select value from json_each(${list}))`
  return sql`(select unnest(${list}::${sql.raw(typeof first === 'number' ? 'bigint' : 'text')}[]) as value)`
}
