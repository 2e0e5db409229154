import { type Dialect, Kysely, PostgresDialect } from 'kysely'
import { migrate } from './migrate.ts'
import type { Tables } from './schema/index.ts'
import { sqliteDialect } from './sqlite.ts'

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg')
  // Counts and sizes are `bigint`, which the driver would hand over as text.
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  return new PostgresDialect({ pool: new pg.Pool({ connectionString, types }) })
}

/** Opens a SQLite file or a `postgres://` URL, and brings it up to this release's format. */
export async function openDatabase(location: string): Promise<Database> {
  const dialect = /^postgres(ql)?:\/\//.test(location) ? await postgresDialect(location) : sqliteDialect(location)
  const db = new Kysely<Tables>({ dialect })
  try {
    await migrate(db)
    return db
  } catch (error) {
    await db.destroy()
    throw error
  }
}
