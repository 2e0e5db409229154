import { sql } from 'kysely'
import type { Context } from '../../context/context.ts'
import { ModelError } from '../../context/models.ts'
import { IsolationError } from '../../isolation/isolation-error.ts'
import type { Neighbour } from '../../storage/vector-index.ts'
import { visibleDatasets, visibleResources, visibleTo } from '../access.ts'
import { type DatasetFilters, passes } from '../search/filters.ts'

const MOST_DATASETS = 50

export interface ByMeaning {
  /** Datasets and files, nearest first. */
  near: Neighbour[]
  warnings: string[]
}

export const NOTHING_BY_MEANING: ByMeaning = { near: [], warnings: [] }

const byWordsAlone = (cause: string): ByMeaning => ({
  near: [],
  warnings: [`${cause}, so this search is by words alone.`],
})

/** The vectors of what the viewer can see now, made by this model. */
function candidates({ db, viewer }: Context, model: string, filters: DatasetFilters) {
  const isCurrent = visibleResources(db, viewer)
    .select('resources.id')
    .where(({ eb }) => eb('resources.id', '=', sql.ref<string>('vectors.resourceId')))
    .where(({ eb }) => eb('versions.number', '=', sql.ref<number>('vectors.version')))
  return db
    .selectFrom('vectors')
    .where('vectors.model', '=', model)
    .where('vectors.datasetId', 'in', visibleDatasets(db, viewer).where(passes(filters)).select('datasets.id'))
    .where((eb) => eb.or([eb('vectors.resourceId', 'is', null), eb.exists(isCurrent)]))
    .select(['vectors.datasetId', 'vectors.resourceId'])
}

/** What is near a query in meaning. When the model is slow or down it finds nothing, and says so. */
export async function searchByMeaning(context: Context, q: string, filters: DatasetFilters): Promise<ByMeaning> {
  if (!context.models.meaning) return NOTHING_BY_MEANING
  const { embedder, index, floor } = context.models.meaning
  const stored = await context.db
    .selectFrom('vectors')
    .innerJoin('datasets', 'datasets.id', 'vectors.datasetId')
    .where(visibleTo(context.viewer))
    .where('vectors.model', '=', embedder.name)
    .select('vectors.dimensions')
    .limit(1)
    .executeTakeFirst()
  if (!stored) return byWordsAlone('The embedding model has not read the catalog yet')
  try {
    const query = await embedder.embedQuery(q.trim())
    const near = await index.nearest(candidates(context, embedder.name, filters), query, {
      floor,
      datasets: MOST_DATASETS,
    })
    if (near.length === 0 && query.length !== stored.dimensions) return byWordsAlone('The embedding model has changed')
    return { near, warnings: [] }
  } catch (error) {
    if (error instanceof ModelError) return byWordsAlone('The embedding model is slow or unavailable')
    if (error instanceof IsolationError) return byWordsAlone('Search by meaning is busy')
    throw error
  }
}
