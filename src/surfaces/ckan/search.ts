import { type Condition, whereOf } from '../../catalog/portal/conditions.ts'
import type { Facet } from '../../catalog/search/facets.ts'
import { type SortKey, selectDatasets } from '../../catalog/search/select-datasets.ts'
import { organizationsOf } from '../../context/viewer.ts'
import { jsonList } from '../json-stream.ts'
import { action, flag, harmless, integer, natural, text, texts } from './parameters.ts'
import { packagesOf } from './results.ts'
import { FACETS, lookUp, SearchQueryError } from './search-fields.ts'
import { parseSolr } from './solr.ts'

/** CKAN's own default. It gives this many when asked for more. */
export const MOST_ROWS = 1000
/** Each is a search of its own. */
const MOST_SEARCHES = 20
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
/** With none of these, `q` is what a person typed, brackets and all. */
const SYNTAX = /[\w*]:(?![\s/\d]|$)|(^|\s)(-\S|(AND|OR|NOT)\s)|^\s*\*\s*$|\b[a-z]\w*:\d/

function orderOf(sort: string): SortKey[] {
  return sort.split(',').map((part) => {
    const [field = '', direction = field === 'score' ? 'desc' : 'asc'] = part.trim().toLowerCase().split(/\s+/)
    const by = SORT_KEYS.get(field)
    if (by === 'relevance' && direction !== 'desc') throw new SearchQueryError('Sort by score desc, best first.')
    if (by && (direction === 'asc' || direction === 'desc')) return { by, direction }
    throw new SearchQueryError(`Sort by ${[...SORT_KEYS.keys()].join(', ')}, each with asc or desc.`)
  })
}

const flattened = (condition: Condition): Condition[] =>
  'all' in condition ? condition.all.flatMap(flattened) : [condition]

function facetOf(field: string): Facet {
  const facet = lookUp(FACETS, field)
  if (!facet) throw new SearchQueryError(`${field} is no facet here. Those are ${Object.keys(FACETS).join(', ')}.`)
  return facet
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
    include_drafts: flag.default(false),
    include_deleted: flag.default(false),
    use_default_schema: harmless,
    defType: harmless,
    wt: harmless,
    facet: flag.default(true),
    'facet.field': texts.default([]),
    'facet.limit': integer.default(50),
    'facet.mincount': natural.default(1),
  },
  async (input, context) => {
    const { viewer } = context
    // Anyone else has none, so for them the answer is whole.
    if (
      (input.include_drafts || input.include_deleted) &&
      (viewer.sysadmin || organizationsOf(viewer, 'editor').length > 0)
    )
      throw new SearchQueryError('Drafts and deleted datasets cannot be searched. The REST API lists them.')
    const parse = (query: string): Condition[] => flattened(parseSolr(query, context.now()))
    const asked = SYNTAX.test(input.q) ? parse(input.q) : [{ words: input.q.replace(/^(""|'')$/, '') }]
    const all = [...asked.filter((part) => !('words' in part)), ...[...input.fq, ...input.fq_list].flatMap(parse)]
    if (all.length > 600 || JSON.stringify(all).split(/{"(?:words|extra)":/).length > MOST_SEARCHES + 1)
      throw new SearchQueryError(
        `It has too many parts. At most ${MOST_SEARCHES} may be extras, or words under OR or NOT or in fq.`,
      )
    if (!input.include_private) all.push({ private: false })
    const facetFields = input.facet ? [...new Set(input['facet.field'])] : []
    const sort = /^\s*(rank)?\s*$/.test(input.sort) ? DEFAULT_SORT : input.sort.trim()

    const { ids, total, facets } = await selectDatasets(context, {
      q: asked.flatMap((part) => ('words' in part ? part.words : [])).join(' '),
      semantic: false,
      everyWord: true,
      where: await whereOf(context, { all }),
      order: orderOf(sort),
      offset: input.start,
      limit: Math.min(input.rows, MOST_ROWS),
      facets: facetFields.map(facetOf),
      facetLimit: input['facet.limit'] < 0 ? undefined : input['facet.limit'],
    })
    const counted = facetFields.map(
      (field) => [field, facets[facetOf(field)].filter(({ count }) => count >= input['facet.mincount'])] as const,
    )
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
  (complaint) => new SearchQueryError(complaint),
)
