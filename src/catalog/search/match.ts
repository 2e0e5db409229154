import type { SynonymMatch } from '../../../generated/types.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Neighbour } from '../../storage/vector-index.ts'
import type { Term } from '../../text/tokens.ts'
import type { Place } from './places.ts'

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

const WEIGHTS: Record<SearchField, number> = { title: 8, tags: 4, description: 3, file: 3, summary: 2, contents: 1 }

const isLiteral = ({ word, form }: Hit): boolean => form === word.term

/** A word counts for more if it is rare, and more in a title the more of the title it is. */
function worthOf({ word, form, place: { field, titleLength } }: Hit): number {
  return word.rarity * WEIGHTS[field] * (field === 'title' ? 1 + Math.min(form.word.length / titleLength, 1) : 1)
}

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

/** How one dataset matches. A common word makes thousands, so what only a reply needs is worked out when it is read. */
export class DatasetMatch {
  readonly id: string
  /** How many of the words it holds, and how many more it has only a synonym of. */
  held = 0
  bySynonym = 0
  score = 0
  /** What of it is near the query in meaning, nearest first. */
  near: Neighbour[] = []
  readonly #words: QueryWord[]
  readonly #hits: Hit[] = []
  #counted: SearchField[] = []
  #isScoring = false

  constructor(id: string, words: QueryWord[]) {
    this.id = id
    this.#words = words
  }

  /** Hits come word by word, and those on the word itself before those on its synonyms. */
  add(hit: Hit): void {
    const last = this.#hits.at(-1)
    this.#hits.push(hit)
    if (hit.word !== last?.word) {
      if (isLiteral(hit)) this.held++
      else this.bySynonym++
      this.#counted = []
    }
    // A word counts once in each kind of place, and in the first form that was found.
    if (hit.form !== last?.form) this.#isScoring = hit.word !== last?.word
    if (!this.#isScoring || this.#counted.includes(hit.place.field)) return
    this.#counted.push(hit.place.field)
    this.score += worthOf(hit)
  }

  get lacks(): string[] {
    return this.#words.filter(({ term }) => !this.#hits.some(({ form }) => form === term)).map(({ term }) => term.word)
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
