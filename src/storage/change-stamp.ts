import { sql } from 'kysely'
import type { Database } from './database.ts'
import { isSqlite } from './dialect.ts'

/** A value that differs after any write, by any process. What is remembered under it is never out of date. */
export async function changeStamp(db: Database): Promise<string> {
  // SQLite counts the commits of other handles, and a select runs on one that never writes. In PostgreSQL our driver counts.
  const source = isSqlite(db)
    ? sql<{ stamp: unknown }>`(select data_version as stamp from pragma_data_version)`
    : sql<{ stamp: unknown }>`(select count as stamp from writes)`
  const { stamp } = await db.selectFrom(source.as('changes')).select('stamp').executeTakeFirstOrThrow()
  return String(stamp)
}
