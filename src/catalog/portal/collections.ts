import type { Context } from '../../context/context.ts'
import { listOf } from '../../storage/lists.ts'
import type { CollectionTable } from '../../storage/schema/catalog.ts'
import type { CollectionKind } from '../collections.ts'
import { listGroups, listOrganizations } from '../lists.ts'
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
export async function portalCollections(
  context: Context,
  kind: CollectionKind,
  q?: string,
): Promise<CountedCollection[]> {
  const { db } = context
  const { items } = await (kind === 'groups' ? listGroups : listOrganizations)({ q, ...WHOLE_LIST }, context)
  const counts = new Map(items.map(({ name, datasetCount }) => [name, datasetCount]))
  const rows = await db
    .selectFrom(`${kind} as c`)
    .select(COLLECTION_COLUMNS)
    .where('c.name', 'in', listOf(db, [...counts.keys()]))
    .orderBy('c.name')
    .execute()
  return rows.map((row) => ({ ...toCollection(row), datasetCount: counts.get(row.name) ?? 0 }))
}
