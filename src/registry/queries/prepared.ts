import type { Compilable } from 'kysely'
import { prepare, type Slots } from '../../storage/prepared.ts'
import type { Generation } from './generation.ts'

/** A query that is prepared once for each generation. */
export function prepared<Values, Row>(
  build: (generation: Generation, slot: Slots<Values>) => Compilable<Row>,
): (generation: Generation, values: Values) => Promise<Row[]> {
  const make = (generation: Generation) => prepare(generation.db, (slot: Slots<Values>) => build(generation, slot))
  return (generation, values) => generation.keep(make)(values)
}
