import type { Site } from '../context/context.ts'
import { createSqlEngine } from '../tables/sql/engine.ts'
import { openStores, type StoreOptions } from './stores.ts'

export interface OpenSite {
  site: Site
  close(): Promise<void>
}

/** Everything that the query functions need. */
export async function openSite(options: StoreOptions): Promise<OpenSite> {
  const stores = await openStores(options)
  const sql = createSqlEngine(stores)
  return {
    site: { ...stores, sql },
    async close() {
      await sql.close()
      await stores.db.destroy()
    },
  }
}
