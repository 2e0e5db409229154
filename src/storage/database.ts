import { Kysely } from 'kysely'
import { migrate } from './migrate.ts'
import type { Tables } from './schema/index.ts'
import { type RoomCheck, sqliteDialect } from './sqlite.ts'

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>

/** Opens a SQLite file or a `postgres://` URL, and brings it up to this release's format. */
export async function openDatabase(location: string, requireRoom?: RoomCheck): Promise<Database> {
  const dialect = /^postgres(ql)?:\/\//.test(location)
    ? (await import('./postgres/driver.ts')).postgresDialect(location)
    : sqliteDialect(location, requireRoom)
  const db = new Kysely<Tables>({ dialect })
  try {
    await migrate(db)
    return db
  } catch (error) {
    await db.destroy()
    throw error
  }
}
