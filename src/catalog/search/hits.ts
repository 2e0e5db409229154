import { sql } from 'kysely'
import type { Context } from '../../context/context.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Term } from '../../text/tokens.ts'
import { visibleDatasets, visibleResources } from '../access.ts'
import { catalogText } from './entries.ts'
import { type DatasetFilters, passes } from './filters.ts'

/** A place where a word is. */
export interface Hit {
  datasetId: string
  titleLength: number
  /** Null for the dataset's own title, tags and description. */
  resourceId: string | null
  field: SearchField
}

/** Every place that holds a word, in what the viewer can see now: old versions are in the index too. */
export function findHits({ db, viewer }: Context, term: Term, filters: DatasetFilters): Promise<Hit[]> {
  const owners = db
    .selectFrom(catalogText(db).matching([term]).as('matches'))
    .innerJoin('searchEntries', 'searchEntries.id', 'matches.id')
    .select(['ownerId', 'field'])
    .distinct()
  const found = sql<{ ownerId: string; field: SearchField }>`found`.as('found')
  const dataset = [
    'datasets.id as datasetId',
    sql<number>`length(datasets.title)`.as('titleLength'),
    'found.field',
  ] as const

  const inDatasets = visibleDatasets(db, viewer)
    .where(passes(filters))
    .innerJoin(found, (join) => join.onRef('found.ownerId', '=', 'datasets.id'))
    .select([...dataset, sql<string | null>`null`.as('resourceId')])
  const inFiles = (owner: 'resources.id' | 'versions.readingId') =>
    visibleResources(db, viewer)
      .where(passes(filters))
      .innerJoin(found, (join) => join.onRef('found.ownerId', '=', owner))
      .select([...dataset, 'resources.id as resourceId'])

  return db
    .with(
      (cte) => cte('found').materialized(),
      () => owners,
    )
    .selectFrom(inDatasets.unionAll(inFiles('resources.id')).unionAll(inFiles('versions.readingId')).as('hits'))
    .selectAll()
    .execute()
}
