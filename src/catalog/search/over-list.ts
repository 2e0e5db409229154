import type { Compilable, RawBuilder } from 'kysely'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'

/**
 * A query over a list of keys, built once and then only run: building one with joins costs more than running it.
 * `sample` is a key that no other parameter equals.
 */
export function overList<Key extends string | number, Row>(
  db: Database,
  sample: Key,
  build: (list: RawBuilder<Key>) => Compilable<Row>,
): (keys: Key[]) => Promise<Row[]> {
  const list = listOf(db, [sample])
  const [placeholder] = list.compile(db).parameters
  const query = build(list).compile()
  return async (keys) => {
    const [given] = listOf(db, keys).compile(db).parameters
    const parameters = query.parameters.map((value) => (value === placeholder ? given : value))
    return (await db.executeQuery<Row>({ ...query, parameters })).rows
  }
}
