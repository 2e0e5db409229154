import { type Compilable, type Expression, type Kysely, sql } from 'kysely'
import { listParameter } from './lists.ts'

/** Stands for a value in a query that is being prepared. A list of texts goes through `listOf`. */
export type Slots<Values> = <Name extends keyof Values & string>(name: Name) => Expression<Values[Name]>

/** A query that is built once and then only run. Building one costs more than running it, where it reads a few rows. */
export function prepare<T, Values, Row>(
  db: Kysely<T>,
  build: (slot: Slots<Values>) => Compilable<Row>,
): (values: Values) => Promise<Row[]> {
  const query = build((name) => sql`${Symbol.for(name)}`).compile()
  return async (values) => {
    const parameters = query.parameters.map((each) => {
      if (typeof each !== 'symbol') return each
      const value = values[each.description as keyof Values]
      return Array.isArray(value) ? listParameter(db, value) : value
    })
    return (await db.executeQuery<Row>({ ...query, parameters })).rows
  }
}
