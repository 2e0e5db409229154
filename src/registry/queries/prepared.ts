import { type Compilable, type Expression, sql } from 'kysely'
import type { Generation } from './generation.ts'

/** Stands for a value in a query that is being prepared. */
export type Slots<Values> = <Name extends keyof Values & string>(name: Name) => Expression<Values[Name]>

/** A query that is built once for each generation. Building one costs more than running it, where it reads a few rows. */
export function prepared<Values, Row>(
  build: (generation: Generation, slot: Slots<Values>) => Compilable<Row>,
): (generation: Generation, values: Values) => Promise<Row[]> {
  const compile = (generation: Generation) => build(generation, (name) => sql`${Symbol.for(name)}`).compile()
  return async (generation, values) => {
    const query = generation.keep(compile)
    const parameters = query.parameters.map((each) =>
      typeof each === 'symbol' ? values[each.description as keyof Values] : each,
    )
    return (await generation.db.executeQuery<Row>({ ...query, parameters })).rows
  }
}
