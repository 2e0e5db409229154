import type { Context } from '../../context/context.ts'
import { contains } from '../../storage/dialect.ts'
import type { CollectionTable } from '../../storage/schema/catalog.ts'
import { normalize } from '../../text/normalize.ts'
import type { CollectionKind } from '../collections.ts'
import { visibleCollections } from '../lists.ts'
import type { Collection } from './entry.ts'

/** A page that holds all of a list. */
export const WHOLE_LIST = { offset: 0, limit: 2 ** 31 - 1 }

export const COLLECTION_COLUMNS = ['c.id', 'c.name', 'c.title', 'c.description', 'c.extras'] as const

export const toCollection = (row: Pick<CollectionTable, keyof Collection>): Collection & { id: string } => ({
  ...row,
  extras: JSON.parse(row.extras),
})

export type CountedCollection = ReturnType<typeof toCollection> & { datasetCount: number }

/** The organizations or groups that the catalog lists to this viewer, by name, with their IDs and extras. */
export async function portalCollections(context: Context, kind: CollectionKind, q = ''): Promise<CountedCollection[]> {
  const rows = await visibleCollections(context, kind)
    .where(contains('collection.searchKey', normalize(q)))
    .select(['collection.id', 'collection.extras'])
    .orderBy('collection.name')
    .execute()
  return rows.map((row) => ({ ...toCollection(row), datasetCount: row.datasetCount }))
}
