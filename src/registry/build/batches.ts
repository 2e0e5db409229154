import type { Insertable } from 'kysely'
import type { Database } from '../../storage/database.ts'
import { type Lease, withLease } from '../../storage/lease.ts'
import type { RegistryTables } from '../../storage/schema/registry.ts'
import { chunks } from '../lists.ts'

/** Rows in one transaction: few enough that another writer waits only a moment. */
export const BATCH = 4000
/** Rows or keys in one statement. */
export const STATEMENT = 250

/** The database, in the hands of the one process that may change the registry. */
export interface Writer {
  db: Database
  /** Runs one short transaction, unless the lease has been lost. */
  batch<T>(work: (transaction: Database) => Promise<T>): Promise<T>
}

export function withRegistry<T>(db: Database, work: (writer: Writer) => Promise<T>): Promise<T> {
  const writerFor = (lease: Lease): Writer => ({
    db,
    batch: (inTransaction) =>
      db.transaction().execute(async (transaction) => {
        await lease.confirm(transaction)
        return inTransaction(transaction)
      }),
  })
  return withLease(db, 'registry', (lease) => work(writerFor(lease)))
}

export async function insertAll<Table extends keyof RegistryTables>(
  db: Database,
  table: Table,
  rows: ReadonlyArray<Insertable<RegistryTables[Table]>>,
): Promise<void> {
  for (const chunk of chunks(rows, STATEMENT)) {
    await db.insertInto<keyof RegistryTables>(table).values(chunk).execute()
  }
}

/** Runs a query for a long list of keys, a statement's worth at a time. */
export async function selectAll<K, R>(keys: Iterable<K>, select: (chunk: K[]) => Promise<R[]>): Promise<R[]> {
  const found: R[][] = []
  for (const chunk of chunks([...keys], STATEMENT)) found.push(await select(chunk))
  return found.flat()
}
