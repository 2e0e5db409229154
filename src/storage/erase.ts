import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import type { Database } from './database.ts'
import { isSqlite } from './dialect.ts'
import { TextIndex } from './text-index.ts'

/** SQLite zeroes deleted rows, but their words linger in text indexes and their pages in the write-ahead log. */
export async function eraseRemnants(db: Database, textIndexes: string[]): Promise<void> {
  if (!isSqlite(db)) return
  for (const name of textIndexes) await new TextIndex(db, name).compact()
  // A server that is in the middle of a read holds the log for a moment.
  for (let attempt = 0; attempt < 100; attempt++) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)
    if (!rows[0]?.busy) return
    await sleep(50)
  }
}
