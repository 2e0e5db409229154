import { type Kysely, Migrator, sql } from 'kysely'
import { migrations } from './migrations/index.ts'

async function appliedMigrations<T>(db: Kysely<T>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true })
  if (!tables.some((table) => table.name === 'kysely_migration')) return []
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db)
  return rows.map((row) => row.name)
}

/** Applies the migrations that a store lacks, all or none. A store from a newer release is left as it is. */
export async function migrate<T>(db: Kysely<T>): Promise<void> {
  const applied = await appliedMigrations(db)
  const unknown = applied.filter((name) => !Object.hasOwn(migrations, name))
  if (unknown.length > 0) {
    throw new Error(`This store was written by a newer release of Daicho (${unknown.join(', ')}). Upgrade to open it.`)
  }
  if (applied.length === Object.keys(migrations).length) return
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest()
  if (error) throw error
}
