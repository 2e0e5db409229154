import type { Context } from '../../context/context.ts'
import { synonymsOf } from '../../text/synonyms.ts'
import type { Term } from '../../text/tokens.ts'
import { NOTHING_BY_MEANING, searchByMeaning } from '../meaning/search.ts'
import type { DatasetFilters } from './filters.ts'
import { DatasetMatch, type QueryWord } from './match.ts'
import { type Place, placeFinder } from './places.ts'
import { refuseTooMany, withoutGrammar, wordsOf } from './words.ts'

export type { DatasetMatch }

export interface FoundDatasets {
  /** Best first. */
  matches: DatasetMatch[]
  /** True where there are matches, and none holds every word itself. */
  partial: boolean
  warnings: string[]
  words: QueryWord[]
}

/** A word of the query, and the places of each form of it that is found anywhere, the word itself first. */
interface FoundWord {
  term: Term
  forms: Map<Term, Place[]>
}

/** The usual constant of reciprocal rank fusion. It keeps one list's first from outweighing what is high in both. */
const FUSION_RANK = 60

async function findWords(context: Context, terms: Term[], filters: DatasetFilters, withSynonyms: boolean) {
  const placesOf = await placeFinder(context, filters)
  async function find(term: Term): Promise<FoundWord> {
    const forms = new Map<Term, Place[]>()
    for (const form of [term, ...(withSynonyms ? await synonymsOf(term.word) : [])]) {
      const places = await placesOf(form)
      if (places.length > 0) forms.set(form, places)
    }
    return { term, forms }
  }

  const found = new Map<string, FoundWord>()
  for (const term of terms) {
    const whole = await find(term)
    for (const part of whole.forms.size > 0 ? [term] : withoutGrammar(term)) {
      found.set(part.word, part.word === term.word ? whole : await find(part))
    }
    refuseTooMany(found.size)
  }
  return [...found.values()]
}

function tally(found: FoundWord[]): { words: QueryWord[]; byId: Map<string, DatasetMatch> } {
  const holders = found.map(({ forms }) => {
    const ids = new Set<string>()
    for (const places of forms.values()) for (const { datasetId } of places) ids.add(datasetId)
    return ids
  })
  const words: QueryWord[] = []
  const byId = new Map<string, DatasetMatch>()
  for (const ids of holders) for (const id of ids) if (!byId.has(id)) byId.set(id, new DatasetMatch(id, words))
  for (const [index, { term, forms }] of found.entries()) {
    const rarity = Math.log(1 + byId.size / (holders[index]?.size || 1))
    const word = { term, synonyms: [...forms.keys()].filter((form) => form !== term), rarity }
    words.push(word)
    for (const [form, places] of forms)
      for (const place of places) byId.get(place.datasetId)?.add({ word, form, place })
  }
  return { words, byId }
}

const byWords = (a: DatasetMatch, b: DatasetMatch): number =>
  b.held - a.held || b.bySynonym - a.bySynonym || b.score - a.score || (a.id < b.id ? -1 : 1)

/** Ties go to the earlier list. */
function fuse(...lists: DatasetMatch[][]): DatasetMatch[] {
  const scores = new Map<DatasetMatch, number>()
  for (const list of lists) {
    for (const [rank, match] of list.entries())
      scores.set(match, (scores.get(match) ?? 0) + 1 / (FUSION_RANK + rank + 1))
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([match]) => match)
}

/**
 * The datasets that hold every word or a synonym of it, or, where none holds every word itself, those that hold some.
 * Those that are near in meaning join them. `semantic: false` leaves out synonyms and meaning.
 */
export async function findDatasets(
  context: Context,
  q: string,
  { semantic, ...filters }: DatasetFilters & { semantic: boolean },
): Promise<FoundDatasets> {
  const terms = wordsOf(q)
  const [found, { near, warnings }] = await Promise.all([
    findWords(context, terms, filters, semantic),
    semantic && terms.length > 0 ? searchByMeaning(context, q, filters) : NOTHING_BY_MEANING,
  ])
  const { words, byId } = tally(found)
  const all = [...byId.values()]
  const isWhole = all.some(({ held }) => held === words.length)
  const ranked = (isWhole ? all.filter(({ held, bySynonym }) => held + bySynonym === words.length) : all).sort(byWords)

  const nearest = new Set<DatasetMatch>()
  for (const neighbour of near) {
    const match = byId.get(neighbour.datasetId) ?? new DatasetMatch(neighbour.datasetId, words)
    byId.set(match.id, match)
    match.near.push(neighbour)
    nearest.add(match)
  }
  const matches = nearest.size > 0 ? fuse(ranked, [...nearest]) : ranked
  return { matches, partial: !isWhole && matches.length > 0, warnings, words }
}
