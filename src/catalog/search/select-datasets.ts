import { expressionBuilder } from 'kysely'
import type { Facets } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import { listOf } from '../../storage/lists.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { walk } from '../../storage/walk.ts'
import { visibleDatasets } from '../access.ts'
import { countFacets, type Facet } from './facets.ts'
import { type DatasetFilters, passes } from './filters.ts'
import { type DatasetQuery, findDatasets } from './find-datasets.ts'
import { DatasetMatch } from './match.ts'
import { type CatalogView, viewOf } from './view.ts'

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
  view: CatalogView
  /** Those of the page, in order. */
  ids: string[]
  total: number
  partial: boolean
  warnings: string[]
  words: string[]
  facets: Facets
  matchOf(id: string): DatasetMatch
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
  const { db, viewer } = context
  const page = { order, offset, limit }
  if (q.trim()) {
    const found = await findDatasets(context, q, { ...filters, semantic, everyWord })
    const { view, total, partial, warnings, matchOf } = found
    const ids =
      (order?.[0]?.by ?? 'relevance') === 'relevance'
        ? found.best(offset + limit).slice(offset)
        : await sorted(
            context,
            { where: expressionBuilder<Tables, 'datasets'>()('id', 'in', listOf(db, found.all())) },
            page,
          )
    const counts = await (facets.length > 0
      ? view.remember([q, semantic, everyWord, warnings, facets, facetLimit], () =>
          countFacets(db, found.all(), facets, facetLimit),
        )
      : countFacets(db, [], []))
    return {
      view,
      ids,
      total,
      partial,
      warnings,
      words: found.words.map(({ term }) => term.word),
      facets: counts,
      matchOf,
    }
  }

  const view = await viewOf(context, filters)
  const passing = visibleDatasets(db, viewer).where(passes(filters))
  const { total } = await view.remember(['total'], () =>
    passing.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow(),
  )
  const counts = await view.remember(['facets', facets, facetLimit], async () => {
    const ids: string[] = []
    if (facets.length > 0) for await (const { id } of walk(passing.select('id'), 'id')) ids.push(id)
    return countFacets(db, ids, facets, facetLimit)
  })
  const ids = await view.remember(['page', page], () => sorted(context, filters, page))
  return {
    view,
    ids,
    total,
    partial: false,
    warnings: [],
    words: [],
    facets: counts,
    matchOf: (id) => new DatasetMatch(id),
  }
}
