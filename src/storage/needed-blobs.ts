import type { Database } from './database.ts'
import type { Shelf } from './shelves/shelves.ts'

export interface BlobName {
  shelf: Shelf
  name: string
}

/** The lease under which blobs are removed, and under which an upload gives one to its job. */
export const FILES_LEASE = 'files'

/** Selects every stored file that the site would miss. */
export function neededBlobs(db: Database) {
  const needed = db
    .selectFrom('versions')
    .select((eb) => [eb.cast<Shelf>(eb.val('files'), 'text').as('shelf'), 'sha256 as name'])
    .union(
      db
        .selectFrom('jobs')
        .select((eb) => [eb.val<Shelf>('files').as('shelf'), 'sha256 as name'])
        .where('sha256', 'is not', null)
        .where('status', '!=', 'cancelled')
        .$castTo<BlobName>(),
    )
    .union(
      db
        .selectFrom('readings')
        .select((eb) => [eb.val<Shelf>('tables').as('shelf'), 'id as name'])
        .where('tableCount', '>', 0),
    )
  return db.selectFrom(needed.as('needed')).select(['shelf', 'name'])
}
