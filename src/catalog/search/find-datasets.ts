import type { Context } from '../../context/context.ts'
import type { Neighbour } from '../../storage/vector-index.ts'
import { partsOf } from '../../text/compounds.ts'
import type { Term } from '../../text/tokens.ts'
import { NOTHING_BY_MEANING, searchByMeaning } from '../meaning/search.ts'
import type { DatasetFilters } from './filters.ts'
import { DatasetMatch, type QueryWord } from './match.ts'
import type { Reach } from './memory/holders.ts'
import { type CatalogView, viewOf } from './memory/view.ts'
import { type FoundWord, Ranking } from './ranking.ts'
import { findWords, wordsOf } from './words.ts'

export interface DatasetQuery extends DatasetFilters {
  /** False leaves out synonyms and meaning. */
  semantic: boolean
  /** True gives nothing where no dataset holds every word. */
  everyWord?: boolean
}

export interface FoundDatasets {
  view: CatalogView
  total: number
  /** True where there are matches, and none holds every word itself. */
  partial: boolean
  warnings: string[]
  words: QueryWord[]
  /** The datasets and files that are near the query in meaning, nearest first. */
  near: Neighbour[]
  has(id: string): boolean
  /** Their numbers in the view, in no order. */
  numbers(): Int32Array
  /** The IDs of the best, in order. */
  best(count: number): string[]
  matchOf(id: string): DatasetMatch
}

/** The usual constant of reciprocal rank fusion. It keeps one list's first from outweighing what is high in both. */
const FUSION_RANK = 60
/** How many of the best by words are fused with those by meaning. It is fixed, so that pages agree. */
const FUSED = 100

async function holdersOfWords(view: CatalogView, terms: Term[], isLoose: boolean, reach: Reach): Promise<FoundWord[]> {
  const found = await findWords(terms, isLoose, async (asked) => {
    // A title may have the parts of a compound in another order. Passages are found by whole words.
    const parts = isLoose && !reach.documents ? partsOf(asked[0].word) : []
    const forms = parts.length > 0 ? [...asked, { word: parts.join(' '), phrases: [], parts }] : asked
    const all = await Promise.all(forms.map((form) => view.holdersOf(form, reach)))
    // Only what is in the view counts, so a hidden dataset changes neither the words nor their weights.
    return all.map((holders) => ({ holders, count: holders.countIn(view.shown) })).filter(({ count }) => count > 0)
  })
  const sum = (forms: { count: number }[]): number => forms.reduce((total, { count }) => total + count, 0)
  const all = sum(found.flatMap(({ forms }) => forms))
  return found.map(({ term, forms }) => ({
    term,
    forms: forms.map(({ holders }) => holders),
    synonyms: forms.map(({ holders }) => holders.form).filter(({ word }) => word !== term.word),
    rarity: Math.log(1 + all / (sum(forms) || 1)),
  }))
}

/** Ties go to the earlier list. */
function fuse(...lists: string[][]): string[] {
  const scores = new Map<string, number>()
  for (const list of lists) {
    for (const [rank, id] of list.entries()) scores.set(id, (scores.get(id) ?? 0) + 1 / (FUSION_RANK + rank + 1))
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id)
}

/** The datasets that match by words, joined by those that are near in meaning. */
export async function findDatasets(context: Context, q: string, query: DatasetQuery): Promise<FoundDatasets> {
  const { semantic, everyWord = false, ...filters } = query
  const terms = wordsOf(q)
  const view = await viewOf(context, filters)
  const [words, { near, warnings }] = await Promise.all([
    holdersOfWords(view, terms, semantic, { documents: !!filters.documents, summaries: !!context.models.writer }),
    semantic && terms.length > 0 ? searchByMeaning(context, q, filters) : NOTHING_BY_MEANING,
  ])
  const ranking = new Ranking(view, words, everyWord)
  const idsOf = (numbers: number[]): string[] => numbers.map((number) => view.datasetOf(number).id)
  const nearest = [...new Set(near.map(({ datasetId }) => datasetId))]
  const byMeaningAlone = nearest.filter((id) => !ranking.has(view.numberOf(id)))
  const total = ranking.total + byMeaningAlone.length

  return {
    view,
    total,
    partial: !ranking.isWhole && total > 0,
    warnings,
    words,
    near,
    has: (id) => ranking.has(view.numberOf(id)) || nearest.includes(id),
    numbers: () =>
      byMeaningAlone.length === 0
        ? ranking.all()
        : Int32Array.from([...ranking.all(), ...byMeaningAlone.flatMap((id) => view.numberOf(id) ?? [])]),
    best(count) {
      if (nearest.length === 0) return idsOf(ranking.best(count))
      const byWords = idsOf(ranking.best(Math.max(count, FUSED)))
      return [...new Set([...fuse(byWords.slice(0, FUSED), nearest), ...byWords])].slice(0, count)
    },
    matchOf(id) {
      const number = view.numberOf(id) ?? -1
      const hits = words.flatMap((word) =>
        word.forms.flatMap((holders) => holders.placesIn(number).map((place) => ({ word, form: holders.form, place }))),
      )
      const own = near.filter(({ datasetId }) => datasetId === id)
      return new DatasetMatch(id, words, hits, own)
    },
  }
}
