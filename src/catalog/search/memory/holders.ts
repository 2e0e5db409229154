import type { SearchField } from '../../../storage/schema/catalog.ts'
import { queryTerms, type Term } from '../../../text/tokens.ts'
import { catalogText } from '../entries.ts'
import { Column } from './column.ts'
import type { Place, Places } from './places.ts'
import type { Roster } from './roster.ts'

/** A form of a word. One with `parts` is held by a name or a description that has them all: long texts have any. */
export type Form = Term & { parts?: string[] }

/** Which places count, beside a dataset's own words and its files' names and contents. */
export interface Reach {
  /** Only files that have the text of a document. */
  documents: boolean
  /** AI-written descriptions too. */
  summaries: boolean
}

const WEIGHTS: Record<SearchField, number> = { title: 8, tags: 4, description: 3, file: 3, summary: 2, contents: 1 }
/** Up to this many entries are each tried for a word. For more it is quicker to ask for all that have it. */
const MOST_TRIED = 300

/** The datasets that hold one form of a word. A common word has tens of thousands, so they are kept in flat arrays. */
export class Holders extends Column {
  readonly form: Form
  /** Their numbers, ascending. */
  datasets = new Int32Array()
  /** For each, the form's weight, counted once in each kind of place. */
  weights = new Float32Array()
  /** The indexes of the places that hold it, ascending. */
  #held = new Int32Array()
  readonly #counted = new WeakMap<Uint8Array, number>()
  readonly #places: Places
  readonly #reach: Reach

  constructor(roster: Roster, places: Places, form: Form, reach: Reach) {
    super(roster)
    this.form = form
    this.#places = places
    this.#reach = reach
  }

  /** A word counts for more in a title, the more of the title it is. */
  weightIn({ field, dataset }: Place): number {
    if (field !== 'title') return WEIGHTS[field]
    return WEIGHTS.title * (1 + Math.min(this.form.word.length / (this.roster.datasets[dataset]?.titleLength ?? 1), 1))
  }

  /** How many of them are shown in a view. */
  countIn(shown: Uint8Array): number {
    const count = this.#counted.get(shown) ?? countFlagged(this.datasets, shown)
    this.#counted.set(shown, count)
    return count
  }

  placesIn(dataset: number): Place[] {
    const placeAt = (at: number): Place | undefined => this.#places.all[this.#held[at] ?? -1]
    let at = 0
    for (let high = this.#held.length; at < high; ) {
      const middle = (at + high) >> 1
      if ((placeAt(middle)?.dataset ?? 0) < dataset) at = middle + 1
      else high = middle
    }
    const places: Place[] = []
    for (let place = placeAt(at); place?.dataset === dataset; place = placeAt(++at)) places.push(place)
    return places
  }

  protected async read(from: number, to: number): Promise<void> {
    const places = await this.#places.grownTo(to)
    const terms = this.form.parts ? queryTerms(this.form.word) : [this.form]
    const entries = await catalogText(this.roster.db).idsMatching(terms, places.entriesBetween(from, to, MOST_TRIED))

    const [held, datasets, weights]: [number[], number[], number[]] = [[], [], []]
    let counted: SearchField[] = []
    let weight = 0
    for (const index of places.indexesOf(entries, from, to)) {
      const place = places.all[index] as Place
      if (!this.#counts(place)) continue
      held.push(index)
      if (place.dataset !== datasets.at(-1)) {
        datasets.push(place.dataset)
        counted = []
        weight = 0
      }
      if (counted.includes(place.field)) continue
      counted.push(place.field)
      weight += this.weightIn(place)
      weights[datasets.length - 1] = weight
    }
    if (held.length === 0) return
    this.#held = appended(Int32Array, this.#held, held)
    this.datasets = appended(Int32Array, this.datasets, datasets)
    this.weights = appended(Float32Array, this.weights, weights)
  }

  #counts({ field, isTextless }: Place): boolean {
    if (isTextless && this.#reach.documents) return false
    return field === 'summary' ? this.#reach.summaries : field !== 'contents' || !this.form.parts
  }
}

function countFlagged(numbers: Int32Array, flags: Uint8Array): number {
  let count = 0
  for (let at = 0; at < numbers.length; at++) count += flags[numbers[at] ?? 0] ?? 0
  return count
}

function appended<List extends Int32Array | Float32Array>(
  Kind: new (size: number) => List,
  list: List,
  more: number[],
): List {
  const longer = new Kind(list.length + more.length)
  longer.set(list)
  longer.set(more, list.length)
  return longer
}
