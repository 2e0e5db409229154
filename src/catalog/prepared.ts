import type { Compilable, Expression } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { Context } from '../context/context.ts'
import { rightsOf, type Viewer } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'
import { prepare, type Slots } from '../storage/prepared.ts'

type Asker = Pick<Context, 'db' | 'viewer'>

/** A query of one value, prepared once for each set of rights. No result is kept. */
export function preparedRows<Value, Row>(
  build: (db: Database, viewer: Viewer, value: Expression<Value>) => Compilable<Row>,
): (asker: Asker, value: Value) => Promise<Row[]> {
  const byDatabase = new WeakMap<Database, LRUCache<string, (values: { value: Value }) => Promise<Row[]>>>()
  return ({ db, viewer }, value) => {
    const byRights = byDatabase.get(db) ?? new LRUCache({ max: 100 })
    const rights = rightsOf(viewer)
    let run = byRights.get(rights)
    if (!run) {
      run = prepare(db, (slot: Slots<{ value: Value }>) => build(db, viewer, slot('value')))
      byDatabase.set(db, byRights.set(rights, run))
    }
    return run({ value })
  }
}

/** The same, for a look-up of one row by its key. */
export function prepared<Row>(build: (db: Database, viewer: Viewer, key: Expression<string>) => Compilable<Row>) {
  const rowsOf = preparedRows(build)
  return async (asker: Asker, key: string): Promise<Row | undefined> => (await rowsOf(asker, key))[0]
}
