import { type Expression, sql } from 'kysely'
import { operator } from '../../../context/viewer.ts'
import type { Database } from '../../../storage/database.ts'
import { listOf } from '../../../storage/lists.ts'
import { isListedToAll, listedResources } from '../../access.ts'
import { isShownDescription } from '../../descriptions/shown.ts'
import { hasText } from '../filters.ts'

/** The search entries of some datasets as they are now. Those of old versions are in the text index too. */
export function placesQuery(db: Database, ids: Expression<string[]>) {
  const isRead = sql<boolean>`versions.state = 'active'`
  const files = listedResources(db, operator)
    .where('datasets.id', 'in', listOf(db, ids))
    .where(isListedToAll)
    .leftJoin('descriptions', (join) => join.on(isRead).on(isShownDescription()))
    .select(['resources.datasetId', 'resources.id as resourceId', 'descriptions.id as descriptionId'])
    .select(sql<string | null>`case when ${isRead} then versions."readingId" end`.as('readingId'))
    .select(sql<number>`case when ${hasText()} then 0 else 1 end`.as('textless'))
  const withFiles = db.with(
    (cte) => cte('files').materialized(),
    () => files,
  )
  const entry = ['searchEntries.id as entry', 'searchEntries.field'] as const
  // A cross join keeps SQLite from starting at the entries.
  const ownedBy = (owner: 'resourceId' | 'readingId' | 'descriptionId') =>
    (db as unknown as typeof withFiles)
      .selectFrom('files')
      .crossJoin('searchEntries')
      .whereRef('ownerId', '=', owner)
      .select([...entry, 'datasetId', 'resourceId', 'textless'])
  const own = db
    .selectFrom('searchEntries')
    .where('ownerId', 'in', listOf(db, ids))
    .select([
      ...entry,
      'ownerId as datasetId',
      sql<string | null>`null`.as('resourceId'),
      sql<number>`0`.as('textless'),
    ])
  const all = own.unionAll([ownedBy('resourceId'), ownedBy('readingId'), ownedBy('descriptionId')])
  return withFiles.selectFrom(all.as('places')).selectAll()
}
