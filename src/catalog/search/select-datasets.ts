import { expressionBuilder } from 'kysely'
import type { Facets } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { visibleDatasets } from '../access.ts'
import type { Facet } from './facets.ts'
import { type DatasetFilters, passes } from './filters.ts'
import { type DatasetQuery, findDatasets } from './find-datasets.ts'
import { DatasetMatch } from './match.ts'
import { type CatalogView, viewOf } from './memory/view.ts'

export interface SortKey {
  /** Relevance counts only as the first key of a search with words, and always puts the best first. */
  by: 'relevance' | 'id' | 'name' | 'title' | 'createdAt' | 'updatedAt'
  direction: 'asc' | 'desc'
}

interface Page {
  /** The default is by relevance, or without words the latest first. */
  order?: SortKey[]
  offset: number
  limit: number
}

export interface Selection extends DatasetQuery, Page {
  q?: string
  facets?: Facet[]
  /** The most values of each facet. The default is all. */
  facetLimit?: number
}

export interface SelectedDatasets {
  /** Those of the page, in order. */
  ids: string[]
  total: number
  partial: boolean
  warnings: string[]
  words: string[]
  facets: Facets
  matchOf(id: string): DatasetMatch
}

/** Up to this many datasets are sorted by their IDs. More are quicker to meet in an index of the order. */
const FEW = 1000

function among(db: Database, view: CatalogView, numbers: Int32Array): DatasetFilters {
  const ids = Array.from(numbers, (number) => view.datasetOf(number).id)
  return { where: expressionBuilder<Tables, 'datasets'>()('id', 'in', listOf(db, ids)) }
}

async function sorted({ db, viewer }: Context, filters: DatasetFilters, page: Page): Promise<string[]> {
  const { order = [], offset, limit } = page
  const keys = order.flatMap(({ by, direction }) => (by === 'relevance' ? [] : { by, direction }))
  let query = visibleDatasets(db, viewer).where(passes(filters)).select('id').offset(offset).limit(limit)
  for (const { by, direction } of keys) query = query.orderBy(by, direction)
  if (keys.length === 0) query = query.orderBy('updatedAt', 'desc')
  return (await query.orderBy('name').execute()).map(({ id }) => id)
}

/** One page of a search or a listing, for every surface that has one. */
export async function selectDatasets(context: Context, selection: Selection): Promise<SelectedDatasets> {
  const { q = '', order, offset, limit, facets = [], facetLimit, semantic, everyWord, ...filters } = selection
  const page = { order, offset, limit }
  if (!q.trim()) {
    const view = await viewOf(context, filters)
    const listed = () => (view.numbers.length > FEW ? filters : among(context.db, view, view.numbers))
    return {
      ids: await view.results.of(['page', page], () => sorted(context, listed(), page)),
      total: view.numbers.length,
      partial: false,
      warnings: [],
      words: [],
      facets: await view.results.of([facets, facetLimit], () => view.countFacets(view.numbers, facets, facetLimit)),
      matchOf: (id) => new DatasetMatch(id),
    }
  }

  const found = await findDatasets(context, q, { ...filters, semantic, everyWord })
  const { view, total, partial, warnings, matchOf } = found
  const ids =
    (order?.[0]?.by ?? 'relevance') === 'relevance'
      ? found.best(offset + limit).slice(offset)
      : await sorted(context, among(context.db, view, found.numbers()), page)
  const words = found.words.map(({ term }) => term.word)
  const counted = facets.length > 0 ? found.numbers() : new Int32Array()
  return { ids, total, partial, warnings, words, facets: await view.countFacets(counted, facets, facetLimit), matchOf }
}
