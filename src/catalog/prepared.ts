import type { Compilable, CompiledQuery } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { Context } from '../context/context.ts'
import type { Viewer } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'

const PLACEHOLDER = '\0key'

/**
 * A look-up by one key, built once for each set of rights and then only run. Building a query with joins costs more than
 * running it does. No result is kept, so every call sees the database as it is.
 */
export function prepared<Row>(build: (db: Database, viewer: Viewer, key: string) => Compilable<Row>) {
  const byDatabase = new WeakMap<Database, LRUCache<string, CompiledQuery<Row>>>()
  return async ({ db, viewer }: Pick<Context, 'db' | 'viewer'>, key: string): Promise<Row | undefined> => {
    const byRights = byDatabase.get(db) ?? new LRUCache({ max: 100 })
    const rights = JSON.stringify([viewer.sysadmin, viewer.roles])
    let query = byRights.get(rights)
    if (!query) {
      query = build(db, viewer, PLACEHOLDER).compile()
      byDatabase.set(db, byRights.set(rights, query))
    }
    const parameters = query.parameters.map((value) => (value === PLACEHOLDER ? key : value))
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0]
  }
}
