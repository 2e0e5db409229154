import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Term } from '../../text/tokens.ts'
import type { Place } from './places.ts'

const WEIGHTS: Record<SearchField, number> = { title: 8, tags: 4, description: 3, file: 3, summary: 2, contents: 1 }

/** A word counts for more in a title, the more of the title it is. */
export function weightOf({ word }: Term, { field, titleLength }: Place): number {
  return WEIGHTS[field] * (field === 'title' ? 1 + Math.min(word.length / titleLength, 1) : 1)
}

/** The datasets that hold one form of a word. A common word has tens of thousands, so they are kept in flat arrays. */
export class Holders {
  readonly form: Term
  /** Their numbers, ascending. */
  readonly datasets: number[] = []
  /** For each, the form's weight, counted once in each kind of place. */
  readonly weights: number[] = []
  readonly #places: Place[]
  readonly #starts: number[] = []

  constructor(form: Term, places: Place[]) {
    this.form = form
    this.#places = places.sort((a, b) => a.dataset - b.dataset)
    let counted: SearchField[] = []
    let weight = 0
    for (const [index, place] of places.entries()) {
      if (place.dataset !== places[index - 1]?.dataset) {
        this.datasets.push(place.dataset)
        this.#starts.push(index)
        counted = []
        weight = 0
      }
      if (counted.includes(place.field)) continue
      counted.push(place.field)
      weight += weightOf(form, place)
      this.weights[this.datasets.length - 1] = weight
    }
  }

  placesIn(dataset: number): Place[] {
    for (let [low, high] = [0, this.datasets.length]; low < high; ) {
      const middle = (low + high) >> 1
      const found = this.datasets[middle] ?? 0
      if (found === dataset) return this.#places.slice(this.#starts[middle], this.#starts[middle + 1])
      if (found < dataset) low = middle + 1
      else high = middle
    }
    return []
  }
}
