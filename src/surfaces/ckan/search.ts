import { type Condition, whereOf } from '../../catalog/portal/conditions.ts'
import { datasetHeadings, portalDatasets } from '../../catalog/portal/datasets.ts'
import type { Fields } from '../../catalog/portal/entry.ts'
import { type SortKey, selectDatasets } from '../../catalog/search/select-datasets.ts'
import type { Context } from '../../context/context.ts'
import { jsonList } from '../json-stream.ts'
import { toPackage } from './package.ts'
import { action, flag, integer, natural, text, texts } from './parameters.ts'
import { facetOf, parseSolr, SearchQueryError } from './solr.ts'

/** CKAN's own default. It gives this many when asked for more. */
export const MOST_ROWS = 1000
/** Each is a search of its own. */
const MOST_SEARCHES = 10
const DEFAULT_SORT = 'score desc, metadata_modified desc'
const SORT_KEYS = new Map<string, SortKey['by']>([
  ['score', 'relevance'],
  ['id', 'id'],
  ['name', 'name'],
  ['title', 'title'],
  ['title_string', 'title'],
  ['metadata_created', 'createdAt'],
  ['metadata_modified', 'updatedAt'],
])
const HEADING_FIELDS = ['id', 'name', 'title', 'metadata_created', 'metadata_modified']
/** With none of these, `q` is what a person typed, brackets and all. */
const SYNTAX =
  /[\w*]:(?![\s/\d]|$)|(^|\s)(-\S|(AND|OR|NOT)\s)|^\s*\*\s*$|\b(id|name|title|tags|owner_org|organization):\d/

function orderOf(sort: string): SortKey[] {
  return sort.split(',').map((part) => {
    const [field = '', direction = 'asc'] = part.trim().toLowerCase().split(/\s+/)
    const by = SORT_KEYS.get(field)
    if (by && (direction === 'asc' || direction === 'desc')) return { by, direction }
    throw new SearchQueryError(`Sort by ${[...SORT_KEYS.keys()].join(', ')}, each with asc or desc.`)
  })
}

const flattened = (condition: Condition): Condition[] =>
  'all' in condition ? condition.all.flatMap(flattened) : [condition]

/** Gives the datasets with these IDs, a few at a time, whole or with only some fields. */
export async function* packagesOf(context: Context, ids: string[], fields: string[] = []): AsyncGenerator<Fields[]> {
  const chosen = (all: Fields): Fields =>
    fields.length > 0 ? Object.fromEntries(fields.map((field) => [field, all[field]])) : all
  if (fields.length > 0 && fields.every((field) => HEADING_FIELDS.includes(field))) {
    const headings = await datasetHeadings(context, ids)
    return yield headings.map((row) =>
      chosen({ ...row, metadata_created: row.createdAt, metadata_modified: row.updatedAt }),
    )
  }
  for await (const datasets of portalDatasets(context, ids))
    yield datasets.map((dataset) => chosen(toPackage(context.baseUrl, dataset)))
}

export const packageSearch = action(
  {
    q: text.default(''),
    fq: texts.default([]),
    fq_list: texts.default([]),
    fl: texts.default([]),
    sort: text.default(''),
    start: natural.default(0),
    rows: natural.default(10),
    include_private: flag.default(false),
    facet: flag.default(true),
    'facet.field': texts.default([]),
    'facet.limit': integer.default(50),
    'facet.mincount': natural.default(1),
  },
  async (input, context) => {
    const parse = (query: string): Condition[] => flattened(parseSolr(query, context.now()))
    const asked = SYNTAX.test(input.q) ? parse(input.q) : [{ words: input.q }]
    const all = [...asked.filter((part) => !('words' in part)), ...[...input.fq, ...input.fq_list].flatMap(parse)]
    if (all.length > 600 || JSON.stringify(all).split('{"words":').length > MOST_SEARCHES + 1)
      throw new SearchQueryError(
        `It has too many parts. At most ${MOST_SEARCHES} words may stand under OR or NOT, or in fq.`,
      )
    if (!input.include_private) all.push({ private: false })
    const facetFields = input.facet ? [...new Set(input['facet.field'])] : []
    const sort = input.sort.trim() || DEFAULT_SORT

    const { ids, total, facets } = await selectDatasets(context, {
      q: asked.flatMap((part) => ('words' in part ? part.words : [])).join(' '),
      semantic: false,
      everyWord: true,
      where: await whereOf(context, { all }),
      order: orderOf(sort),
      offset: input.start,
      limit: Math.min(input.rows, MOST_ROWS),
      facets: facetFields.flatMap((field) => facetOf(field) ?? []),
      facetLimit: input['facet.limit'] < 0 ? undefined : input['facet.limit'],
    })
    const counted = facetFields.map((field) => {
      const facet = facetOf(field)
      return [field, (facet ? facets[facet] : []).filter(({ count }) => count >= input['facet.mincount'])] as const
    })
    const head = {
      count: total,
      sort,
      facets: Object.fromEntries(
        counted.map(([field, items]) => [field, Object.fromEntries(items.map(({ name, count }) => [name, count]))]),
      ),
      search_facets: Object.fromEntries(
        counted.map(([field, items]) => [
          field,
          { title: field, items: items.map(({ name, title, count }) => ({ name, display_name: title, count })) },
        ]),
      ),
    }
    const fields = input.fl.flatMap((list) => list.split(/[\s,]+/)).filter((field) => field && field !== '*')
    return jsonList(head, 'results', packagesOf(context, ids, fields))
  },
)
