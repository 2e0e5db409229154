import type { QueryWord } from './match.ts'
import type { Holders } from './memory/holders.ts'
import type { CatalogView } from './memory/view.ts'
import { emptyTally, type Tally } from './tally.ts'

/** A word of the query, and who holds each form of it that is found in the view, the word itself first. */
export interface FoundWord extends QueryWord {
  forms: Holders[]
}

/** Another form of a word is worth this much of the word itself. */
const SYNONYM_WORTH = 0.7

/** The datasets that hold every word or a synonym of it or, where none holds every word itself, those that hold some. */
export class Ranking {
  readonly total: number
  /** Whether any holds every word itself. */
  readonly isWhole: boolean
  readonly #view: CatalogView
  readonly #words: FoundWord[]
  readonly #needed: number
  #tally: Tally | undefined

  constructor(view: CatalogView, words: FoundWord[], everyWord: boolean) {
    this.#view = view
    this.#words = words
    this.isWhole = this.#tallied().mostHeld === words.length
    this.#needed = this.isWhole || everyWord ? Math.max(words.length, 1) : 1
    this.total = this.#tallied().holding(this.#needed).length
  }

  has(dataset: number | undefined): boolean {
    if (dataset === undefined) return false
    const isHeld = ({ forms }: FoundWord): boolean => forms.some((holders) => holders.placesIn(dataset).length > 0)
    return this.#words.filter(isHeld).length >= this.#needed
  }

  /** Their numbers, in no order. */
  all(): Int32Array {
    return this.#tallied().holding(this.#needed).slice()
  }

  best(count: number): number[] {
    const tally = this.#tallied()
    return tally.best(tally.holding(this.#needed), count, (dataset) => this.#view.datasetOf(dataset).name)
  }

  /** Another search may have used the working space since this one last did. */
  #tallied(): Tally {
    if (this.#tally?.user === this) return this.#tally
    this.#tally = emptyTally(this.#view.shown.length, this)
    for (const [index, { term, forms, rarity }] of this.#words.entries()) {
      for (const holders of forms) {
        const isLiteral = holders.form.word === term.word
        this.#tally.add(this.#view.shown, index + 1, holders, isLiteral ? rarity : rarity * SYNONYM_WORTH, isLiteral)
      }
    }
    return this.#tally
  }
}
