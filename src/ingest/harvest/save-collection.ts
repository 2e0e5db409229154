import { hash } from 'node:crypto'
import { type CollectionKind, changeCollection, createCollection } from '../../catalog/collections.ts'
import type { Collection } from '../../catalog/portal/entry.ts'
import type { Database } from '../../storage/database.ts'

/**
 * Makes a source's organization or group, or updates it if the source has changed it, and tells whether it can be used.
 * One that was made here under the same name is joined, and left as it is.
 */
export async function saveCollection(db: Database, kind: CollectionKind, collection: Collection): Promise<boolean> {
  const { id, name, ...details } = collection
  const [key, applied] = [hash('sha256', `${kind} ${name}`), hash('sha256', JSON.stringify(details))]
  const known = await db.selectFrom(kind).select(['id', 'state']).where('name', '=', name).executeTakeFirst()
  const harvested = await db.selectFrom('harvestedCollections').selectAll().where('key', '=', key).executeTakeFirst()
  if (known?.state === 'active' && known.id === id && harvested?.id === id && harvested.hash !== applied) {
    await changeCollection(db, kind, known.id, details)
    await db.updateTable('harvestedCollections').set({ hash: applied }).where('key', '=', key).execute()
  }
  if (known || harvested) return known?.state === 'active'

  // One that its source has renamed finds its ID taken.
  const made =
    (id && (await createCollection(db, kind, name, { id, ...details }))) ||
    (await createCollection(db, kind, name, details))
  if (made) await db.insertInto('harvestedCollections').values({ key, id: made, hash: applied }).execute()
  return true
}

/** Whether a harvest made the organization of this name. */
export async function wasHarvested(db: Database, name: string): Promise<boolean> {
  const made = db.selectFrom('organizations').where('name', '=', name)
  const marks = db.selectFrom('harvestedCollections').select('id')
  return Boolean(await made.where('id', 'in', marks).select('id').executeTakeFirst())
}
