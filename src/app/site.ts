import type { Site } from '../context/context.ts'
import { trafficInMemory } from '../storage/traffic.ts'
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
  const traffic = options.database
    ? await (await import('../storage/postgres/traffic.ts')).trafficInPostgres(options.database)
    : trafficInMemory()
  const sql = createSqlEngine(stores)
  const models = openModels(stores, options)
  return {
    site: { ...stores, sql, models, traffic, uploadBytes: options.uploadBytes },
    async close() {
      await models.close()
      await sql.close()
      await traffic.close()
      await stores.db.destroy()
    },
  }
}
