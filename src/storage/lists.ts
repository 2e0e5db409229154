import { type Kysely, type RawBuilder, sql } from 'kysely'
import { isSqlite } from './dialect.ts'

/** A subquery with a row for each of `values`, in its column `value`. A list of any length is one parameter. */
export function listOf<T, Value extends string | number>(db: Kysely<T>, values: Value[]): RawBuilder<Value> {
  if (isSqlite(db)) return sql`(select value from json_each(${JSON.stringify(values)}))`
  return sql`(select unnest(${values}::${sql.raw(typeof values[0] === 'number' ? 'bigint' : 'text')}[]) as value)`
}
