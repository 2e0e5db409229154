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
  readonly datasets: number[] = []
  /** For each, the form's weight, counted once in each kind of place. */
  readonly weights: number[] = []
  readonly #starts: number[] = []
  readonly #held: Place[] = []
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

  /** How many of them have a flag. */
  countIn(flags: Uint8Array): number {
    const { datasets } = this
    let count = 0
    for (let at = 0; at < datasets.length; at++) count += flags[datasets[at] ?? 0] ?? 0
    return count
  }

  placesIn(dataset: number): Place[] {
    const at = sortedIndex(this.datasets, dataset)
    return this.datasets[at] === dataset ? this.#held.slice(this.#starts[at], this.#starts[at + 1]) : []
  }

  protected async read(from: number, to: number): Promise<void> {
    const places = await this.#places.grownTo(to)
    const tried = places.between(from, to, MOST_TRIED)?.map(({ entry }) => entry)
    const terms = this.form.parts ? queryTerms(this.form.word) : [this.form]
    const found = places
      .ofEntries(await catalogText(this.roster.db).idsMatching(terms, tried))
      .filter((place) => place.dataset >= from && place.dataset < to && this.#counts(place))

    let [counted, weight] = [[] as SearchField[], 0]
    for (const place of found.sort((a, b) => a.dataset - b.dataset)) {
      if (place.dataset !== this.datasets.at(-1)) {
        this.datasets.push(place.dataset)
        this.#starts.push(this.#held.length)
        ;[counted, weight] = [[], 0]
      }
      this.#held.push(place)
      if (counted.includes(place.field)) continue
      counted.push(place.field)
      weight += this.weightIn(place)
      this.weights[this.datasets.length - 1] = weight
    }
  }

  #counts({ field, isTextless }: Place): boolean {
    if (isTextless && this.#reach.documents) return false
    return field === 'summary' ? this.#reach.summaries : field !== 'contents' || !this.form.parts
  }
}

/** Where a number is, or would be, in an ascending list. */
function sortedIndex(numbers: number[], number: number): number {
  let low = 0
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >> 1
    if ((numbers[middle] ?? 0) < number) low = middle + 1
    else high = middle
  }
  return low
}
