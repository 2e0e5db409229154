import { type CollectionKind, changeCollection, createCollection } from '../../catalog/collections.ts'
import type { Collection } from '../../catalog/portal/entry.ts'
import type { Database } from '../../storage/database.ts'

/**
 * Makes or updates a source's organization or group, and tells whether it can be used. One that was made here under the
 * same name is joined, and left as it is.
 */
export async function saveCollection(db: Database, kind: CollectionKind, collection: Collection): Promise<boolean> {
  const { id, name, ...details } = collection
  const known = await db
    .selectFrom(`${kind} as collections`)
    .leftJoin('harvestedCollections', 'harvestedCollections.id', 'collections.id')
    .select(['collections.state', 'harvestedCollections.id as harvestedId'])
    .where('collections.name', '=', name)
    .executeTakeFirst()
  if (known?.harvestedId && known.harvestedId === id) await changeCollection(db, kind, id, details)
  if (known) return known.state === 'active'

  // One that its source has renamed finds its ID taken.
  const made =
    (id && (await createCollection(db, kind, name, { id, ...details }))) ||
    (await createCollection(db, kind, name, details))
  if (made)
    await db
      .insertInto('harvestedCollections')
      .values({ id: made })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  return true
}
