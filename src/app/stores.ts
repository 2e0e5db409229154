import { mkdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Stores } from '../context/context.ts'
import { tableQueue } from '../ingest/jobs/table-queue.ts'
import { Blobs } from '../storage/blobs.ts'
import { openDatabase } from '../storage/database.ts'
import { DATABASE_FILE } from '../storage/layout.ts'

export interface StoreOptions {
  data: string
  /** A `postgres://` URL, in place of the SQLite file in `data`. */
  database?: string
  now?: () => Date
}

export async function openStores({ data, database, now = () => new Date() }: StoreOptions): Promise<Stores> {
  // It holds private data, so other users of the machine are kept out.
  await mkdir(data, { recursive: true, mode: 0o700 })
  const db = await openDatabase(database ?? join(data, DATABASE_FILE))
  return { db, blobs: new Blobs(resolve(data)), jobs: tableQueue(db), now }
}

/** Lends the stores to one command. */
export async function withStores<T>(options: StoreOptions, work: (stores: Stores) => Promise<T>): Promise<T> {
  const stores = await openStores(options)
  try {
    return await work(stores)
  } finally {
    await stores.db.destroy()
  }
}
