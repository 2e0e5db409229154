import type { Site } from '../context/context.ts'
import { createSqlEngine } from '../tables/sql/engine.ts'
import { openModels } from './models.ts'
import type { AgentSettings } from './settings.ts'
import { openStores, type StoreOptions } from './stores.ts'

export interface OpenSite {
  site: Site
  close(): Promise<void>
}

/** Everything that the query functions need. */
export async function openSite(options: StoreOptions & AgentSettings): Promise<OpenSite> {
  const stores = await openStores(options)
  const sql = createSqlEngine(stores)
  const models = openModels(stores, options)
  return {
    site: { ...stores, sql, models, uploadBytes: options.uploadBytes },
    async close() {
      await models.close()
      await sql.close()
      await stores.db.destroy()
    },
  }
}
