import { type RawBuilder, sql } from 'kysely'
import type { Context } from '../../context/context.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import { listedResources, visibleDatasets, visibleResources } from '../access.ts'
import { isShownDescription } from '../descriptions/shown.ts'
import { type DatasetFilters, filePasses, passes } from './filters.ts'

/** Where the words of a search entry are. Files with the same bytes share their entries. */
export interface Place {
  /** The number that a view gave it. */
  dataset: number
  titleLength: number
  /** Null for the dataset's own title, tags and description. */
  resourceId: string | null
  field: SearchField
}

interface Entry {
  id: number
  owner: string
  field: SearchField
  /** For contents, the version that has them. */
  number: number
}

/** The places of some entries, in what the viewer can see now: old versions are in the index too. */
export function placesQuery({ db, viewer, models }: Context, ids: RawBuilder<number>, filters: DatasetFilters) {
  // Each entry is given an owner that is a unique key, and as an expression, so that SQLite has to start from the
  // entries. It would otherwise scan every file.
  const entries = db
    .selectFrom('searchEntries')
    .leftJoin('versions', 'versions.readingId', 'searchEntries.ownerId')
    .where('id', 'in', ids)
    .select((eb) => ['id', 'field', 'number', eb.fn.coalesce('resourceId', 'ownerId').as('owner')])
  const of = (...fields: SearchField[]) =>
    sql<Entry>`(select id, owner || '' as owner, field, number + 0 as number from found
      where field in (${sql.join(fields)}))`.as('entry')
  const titleLength = sql<number>`length(datasets.title)`.as('titleLength')
  const columns = ['entry.id', 'datasets.id as datasetId', 'datasets.name', titleLength, 'entry.field'] as const
  const ofFile = [...columns, 'resources.id as resourceId'] as const
  const files = visibleResources(db, viewer).where(filePasses(filters))

  const inDatasets = visibleDatasets(db, viewer)
    .where(passes(filters))
    .innerJoin(of('title', 'tags', 'description'), 'entry.owner', 'datasets.id')
    .select([...columns, sql<string | null>`null`.as('resourceId')])
  const inNames = listedResources(db, viewer)
    .where(filePasses(filters))
    .innerJoin(of('file'), 'entry.owner', 'resources.id')
    .select(ofFile)
  const inContents = files
    .innerJoin(of('contents'), 'entry.owner', 'resources.id')
    .whereRef('entry.number', '=', 'versions.number')
    .select(ofFile)
  const inDescriptions = () =>
    files
      .innerJoin('descriptions', (join) => join.on(isShownDescription()))
      .innerJoin(of('summary'), 'entry.owner', 'descriptions.id')
      .select(ofFile)

  return db
    .with(
      (cte) => cte('found').materialized(),
      () => entries,
    )
    .selectFrom(inDatasets.unionAll([inNames, inContents, ...(models.writer ? [inDescriptions()] : [])]).as('places'))
    .selectAll()
}
