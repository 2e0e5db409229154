import type { Operation } from '../../context/context.ts'
import { pageOf } from '../../storage/paging.ts'
import { slugOf } from '../../text/slug.ts'
import { visibleVersions } from '../access.ts'
import { namedOrIdentified } from '../datasets/named.ts'
import { toSource } from '../resources/find-version.ts'

/** Drawn from the versions themselves, so whatever is made private, deleted or purged leaves the list at once. */
export const listChanges: Operation<'listChanges'> = async (input, { db, viewer, baseUrl }) => {
  const { dataset, organization } = input
  const versions = visibleVersions(db, viewer)
    .innerJoin('readings', 'readings.id', 'versions.readingId')
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .$if(dataset !== undefined, (query) => query.where(namedOrIdentified(slugOf(dataset ?? ''))))
    .where((eb) => eb.and({ 'organizations.name': organization && slugOf(organization) }))
    .select([
      'resources.id',
      'resources.name',
      'resources.currentVersion',
      'datasets.name as dataset',
      'datasets.title',
    ])
    .select(['versions.number', 'versions.format', 'versions.size', 'versions.announcedAt', 'readings.tableCount'])
    .select(['organizations.name as owner', 'organizations.title as ownerTitle'])
    .select(({ selectFrom }) =>
      selectFrom('versions as earlier')
        .whereRef('earlier.resourceId', '=', 'versions.resourceId')
        .whereRef('earlier.number', '<', 'versions.number')
        .where('earlier.state', '=', 'active')
        .select((eb) => eb.fn.max<number | null>('earlier.number').as('number'))
        .as('previousVersion'),
    )
    .orderBy('versions.announcedAt', 'desc')
    .orderBy('versions.number', 'desc')
    .orderBy('resources.id')
  const { items, total } = await pageOf(db, versions, input)
  return {
    items: items.map((row) => ({
      at: row.announcedAt,
      source: toSource(row, baseUrl),
      organization: row.owner === null ? null : { name: row.owner, title: row.ownerTitle ?? '' },
      size: row.size,
      previousVersion: row.previousVersion,
      queryable: row.tableCount > 0,
    })),
    total,
  }
}
