import type { SynonymMatch } from '../../../generated/types.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Neighbour } from '../../storage/vector-index.ts'
import type { Term } from '../../text/tokens.ts'
import type { Place } from './memory/holders.ts'

/** A word as it was searched for. */
export interface QueryWord {
  term: Term
  /** Those that some dataset holds. */
  synonyms: Term[]
  /** Higher for a word that fewer datasets hold. */
  rarity: number
}

export interface FileMatch {
  id: string
  /** Where it holds words of the query itself. */
  fields: Set<SearchField>
  synonyms: SynonymMatch[]
  /** Of a file that holds no word of the query, and is near it in meaning. */
  similarity?: number
  /** Higher for any match on a word itself than for one on synonyms or meaning. */
  score: number
}

/** A word, or a synonym of it, in a place. */
interface Hit {
  word: QueryWord
  form: Term
  place: Place
}

const isLiteral = ({ word, form }: Hit): boolean => form.word === word.term.word

const worthOf = ({ word, place }: Hit): number => word.rarity * place.weight

/** The synonyms that stand in for words which the hits do not have themselves. */
function synonymsAmong(hits: Hit[]): SynonymMatch[] {
  const held = new Set(hits.filter(isLiteral).map(({ word }) => word))
  const standIns = new Map(hits.filter(({ word }) => !held.has(word)).map(({ word, form }) => [form, word]))
  return [...standIns].map(([form, word]) => ({ word: word.term.word, synonym: form.word }))
}

function fileMatch(id: string, hits: Hit[], similarity: number | undefined): FileMatch {
  const literal = hits.filter(isLiteral)
  const sum = (some: Hit[]): number => some.reduce((total, hit) => total + worthOf(hit), 0)
  const match = { id, fields: new Set(literal.map(({ place }) => place.field)), synonyms: synonymsAmong(hits) }
  if (literal.length > 0) return { ...match, score: sum(literal) }
  return { ...match, similarity, score: -1 / (sum(hits) + (similarity ?? 0)) }
}

/** How one dataset matches. */
export class DatasetMatch {
  readonly id: string
  /** What of it is near the query in meaning, nearest first. */
  readonly near: Neighbour[]
  readonly #words: QueryWord[]
  readonly #hits: Hit[]

  constructor(id: string, words: QueryWord[] = [], hits: Hit[] = [], near: Neighbour[] = []) {
    this.id = id
    this.near = near
    this.#words = words
    this.#hits = hits
  }

  get lacks(): string[] {
    const held = new Set(this.#hits.filter(isLiteral).map(({ word }) => word))
    return this.#words.filter((word) => !held.has(word)).map(({ term }) => term.word)
  }

  get synonyms(): SynonymMatch[] {
    return synonymsAmong(this.#hits)
  }

  get files(): Map<string, FileMatch> {
    const hitsByFile = new Map<string | null, Hit[]>(this.near.map(({ resourceId }) => [resourceId, []]))
    for (const hit of this.#hits) {
      hitsByFile.set(hit.place.resourceId, [...(hitsByFile.get(hit.place.resourceId) ?? []), hit])
    }
    const similarities = new Map(this.near.map(({ resourceId, similarity }) => [resourceId, similarity]))
    const files = new Map<string, FileMatch>()
    for (const [id, hits] of hitsByFile) if (id !== null) files.set(id, fileMatch(id, hits, similarities.get(id)))
    return files
  }
}
