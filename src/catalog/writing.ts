import type { Stores } from '../context/context.ts'
import { withLease } from '../storage/lease.ts'
import { FILES_LEASE } from '../storage/needed-blobs.ts'
import { discardUnusedDescriptions } from './descriptions/store.ts'
import { discardUnusedDocuments } from './documents/save-document.ts'
import { removeEntries } from './search/entries.ts'

/** Runs a short step in which no stored file is collected. An upload takes this, and so does not wait for an import. */
export const holdingFiles = <T>({ db }: Stores, work: () => Promise<T>): Promise<T> => withLease(db, FILES_LEASE, work)

/** Removes an original unless a version or a job needs it. Call it while holding files. */
export async function discardIfUnused({ db, blobs }: Stores, sha256: string): Promise<void> {
  const holders = (table: 'versions' | 'jobs') => db.selectFrom(table).select('sha256').where('sha256', '=', sha256)
  const held = holders('versions').union(holders('jobs').where('status', '!=', 'cancelled'))
  if (!(await held.executeTakeFirst())) await blobs.remove('files', sha256)
}

/** Removes the originals with these hashes, except those that a version or a job needs. Call it while writing the catalog. */
export async function discardUnusedFiles(stores: Stores, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return
  await holdingFiles(stores, async () => {
    for (const sha256 of hashes) await discardIfUnused(stores, sha256)
  })
}

/** Removes what was derived from files that no version has any more. It can all be made again. */
async function discardUnusedReadings(stores: Stores): Promise<void> {
  const { db, blobs } = stores
  const used = db.selectFrom('versions').select('readingId')
  for (const { id } of await db.selectFrom('readings').select('id').where('id', 'not in', used).execute()) {
    await db.transaction().execute(async (transaction) => {
      await removeEntries(transaction, id)
      await transaction.deleteFrom('readings').where('id', '=', id).execute()
    })
    // The row goes first, so that a crash leaves a stray file and not a reading without one.
    await holdingFiles(stores, () => blobs.remove('tables', id))
  }
}

/**
 * Runs work that adds or removes files. One process does so at a time, so a file is never removed between being stored
 * and being given its version. Readers are not held up.
 */
export function writingCatalog<T>(stores: Stores, work: () => Promise<T>): Promise<T> {
  return withLease(stores.db, 'catalog', async () => {
    await stores.blobs.sweepScratch()
    const result = await work()
    await discardUnusedReadings(stores)
    await discardUnusedDocuments(stores.db)
    await discardUnusedDescriptions(stores.db)
    return result
  })
}
