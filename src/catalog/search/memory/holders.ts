import type { SearchField } from '../../../storage/schema/catalog.ts'
import { queryTerms, type Term } from '../../../text/tokens.ts'
import { catalogText } from '../entries.ts'
import { Column } from './column.ts'
import { FIELDS, type Places } from './places.ts'
import type { Roster } from './roster.ts'

/** A form of a word. One with `parts` is held by a name or a description that has them all: long texts have any. */
export type Form = Term & { parts?: string[] }

/** Where a dataset holds a form, and what that is worth. */
export interface Place {
  /** Null for the dataset's own title, tags and description. */
  resourceId: string | null
  field: SearchField
  weight: number
}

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
  /** The places that hold it, ascending. */
  #held: Int32Array = new Int32Array()
  readonly #counted = new WeakMap<Uint8Array, number>()
  readonly #places: Places
  readonly #reach: Reach

  constructor(roster: Roster, places: Places, form: Form, reach: Reach) {
    super(roster)
    this.form = form
    this.#places = places
    this.#reach = reach
  }

  /** How many of them are shown in a view. */
  countIn(shown: Uint8Array): number {
    const count = this.#counted.get(shown) ?? countFlagged(this.datasets, shown)
    this.#counted.set(shown, count)
    return count
  }

  placesIn(dataset: number): Place[] {
    const [places, held] = [this.#places, this.#held]
    const [start, end] = [places.startOf(dataset), places.startOf(dataset + 1)]
    let at = 0
    for (let high = held.length; at < high; ) {
      const middle = (at + high) >> 1
      if ((held[middle] ?? 0) < start) at = middle + 1
      else high = middle
    }
    const found: Place[] = []
    for (let place = held[at] ?? end; place < end; place = held[++at] ?? end) {
      found.push({
        resourceId: places.resourceIds[place] ?? null,
        field: this.#fieldOf(place),
        weight: this.#weightIn(place),
      })
    }
    return found
  }

  protected async read(from: number, to: number): Promise<void> {
    const places = await this.#places.grownTo(to)
    const terms = this.form.parts ? queryTerms(this.form.word) : [this.form]
    const entries = await catalogText(this.roster.db).idsMatching(terms, places.entriesBetween(from, to, MOST_TRIED))
    this.#add(places.ofEntries(entries, from, to).filter((place) => this.#counts(place)))
  }

  #add(held: Int32Array): void {
    if (held.length === 0) return
    const [datasets, weights] = [new Int32Array(held.length), new Float32Array(held.length)]
    let last = -1
    // A bit for each field that the last dataset has been given the weight of.
    let counted = 0
    for (const place of held) {
      const dataset = this.#places.datasets[place] ?? 0
      const field = 1 << (this.#places.fields[place] ?? 0)
      if (last < 0 || dataset !== datasets[last]) {
        datasets[++last] = dataset
        counted = 0
      }
      if ((counted & field) === 0) weights[last] = (weights[last] ?? 0) + this.#weightIn(place)
      counted |= field
    }
    this.#held = appended(Int32Array, this.#held, held)
    this.datasets = appended(Int32Array, this.datasets, datasets.subarray(0, last + 1))
    this.weights = appended(Float32Array, this.weights, weights.subarray(0, last + 1))
  }

  #fieldOf(place: number): SearchField {
    return FIELDS[this.#places.fields[place] ?? 0] as SearchField
  }

  /** A word counts for more in a title, the more of the title it is. */
  #weightIn(place: number): number {
    const field = this.#fieldOf(place)
    if (field !== 'title') return WEIGHTS[field]
    const { titleLength = 1 } = this.roster.datasets[this.#places.datasets[place] ?? 0] ?? {}
    return WEIGHTS.title * (1 + Math.min(this.form.word.length / titleLength, 1))
  }

  #counts(place: number): boolean {
    if (this.#reach.documents && this.#places.textless[place] === 1) return false
    const field = this.#fieldOf(place)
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
  more: List,
): List {
  const longer = new Kind(list.length + more.length)
  longer.set(list)
  longer.set(more, list.length)
  return longer
}
