import type { QueryWord } from './match.ts'
import type { Holders } from './memory/holders.ts'
import type { CatalogView } from './memory/view.ts'

/** A word of the query, and who holds each form of it that is found in the view, the word itself first. */
export interface FoundWord extends QueryWord {
  forms: Holders[]
}

/** Another form of a word is worth this much of the word itself. */
const SYNONYM_WORTH = 0.7
/** Above any score, so that datasets are ranked first by how many of the words they hold. */
const A_WORD_MORE = 2 ** 20

/** Working space, by a dataset's number. Making it costs more than a search does, so one serves them all. */
class Tally {
  /** The datasets that hold something, up to `count`. */
  readonly met: Int32Array
  count = 0
  /** The last word that each held, from 1, and what that word gave it. */
  readonly #lastWord: Uint8Array
  readonly #ofWord: Float32Array
  /** How many of the words each holds themselves, and not as synonyms. */
  readonly #held: Uint8Array
  mostHeld = 0
  readonly scores: Float64Array

  constructor(size: number) {
    this.met = new Int32Array(size)
    this.#lastWord = new Uint8Array(size)
    this.#ofWord = new Float32Array(size)
    this.#held = new Uint8Array(size)
    this.scores = new Float64Array(size)
  }

  clear(): void {
    this.#lastWord.fill(0)
    this.count = this.mostHeld = 0
  }

  /** Give the forms of one word together, the word itself first. A word counts once, in its best form. */
  add(shown: Uint8Array, word: number, { datasets, weights }: Holders, worth: number, isLiteral: boolean): void {
    const [lastWord, ofWord, held, { met, scores }] = [this.#lastWord, this.#ofWord, this.#held, this]
    let { count, mostHeld } = this
    for (let at = 0; at < datasets.length; at++) {
      const dataset = datasets[at] ?? 0
      if (shown[dataset] !== 1) continue
      const [last, score] = [lastWord[dataset], Math.fround(worth * (weights[at] ?? 0))]
      if (last === word) {
        const gain = Math.max(score - (ofWord[dataset] ?? 0), 0)
        ofWord[dataset] = (ofWord[dataset] ?? 0) + gain
        scores[dataset] = (scores[dataset] ?? 0) + gain
        continue
      }
      if (last === 0) met[count++] = dataset
      const words = (last === 0 ? 0 : (held[dataset] ?? 0)) + (isLiteral ? 1 : 0)
      scores[dataset] = (last === 0 ? 0 : (scores[dataset] ?? 0)) + A_WORD_MORE + score
      held[dataset] = words
      ofWord[dataset] = score
      lastWord[dataset] = word
      if (words > mostHeld) mostHeld = words
    }
    this.count = count
    this.mostHeld = mostHeld
  }
}

let shared = new Tally(0)

/** The datasets that hold every word or a synonym of it or, where none holds every word itself, those that hold some. */
export class Ranking {
  /** Their numbers, in no order. */
  readonly datasets: Int32Array
  /** Whether any holds every word itself. */
  readonly isWhole: boolean
  readonly #scores: Float64Array
  readonly #view: CatalogView
  readonly #words: FoundWord[]
  readonly #needed: number

  constructor(view: CatalogView, words: FoundWord[], everyWord: boolean) {
    if (shared.met.length < view.shown.length) shared = new Tally(view.shown.length * 2)
    const tally = shared
    tally.clear()
    for (const [index, { term, forms, rarity }] of words.entries()) {
      for (const holders of forms) {
        const isLiteral = holders.form.word === term.word
        tally.add(view.shown, index + 1, holders, isLiteral ? rarity : rarity * SYNONYM_WORTH, isLiteral)
      }
    }
    this.#view = view
    this.#words = words
    this.isWhole = tally.mostHeld === words.length
    this.#needed = this.isWhole || everyWord ? Math.max(words.length, 1) : 1
    ;[this.datasets, this.#scores] = reaching(tally, this.#needed * A_WORD_MORE)
  }

  has(dataset: number | undefined): boolean {
    if (dataset === undefined) return false
    const isHeld = ({ forms }: FoundWord): boolean => forms.some((holders) => holders.placesIn(dataset).length > 0)
    return this.#words.filter(isHeld).length >= this.#needed
  }

  /** The first `count`, without sorting the rest. */
  best(count: number): number[] {
    const [scores, { datasets }] = [this.#scores, this]
    const nameAt = (at: number): string => this.#view.datasetOf(datasets[at] ?? 0).name
    const compare = (a: number, b: number): number =>
      (scores[b] ?? 0) - (scores[a] ?? 0) || (nameAt(a) < nameAt(b) ? -1 : 1)
    const kept: number[] = []
    for (let at = 0, last = -1, least = 0; at < scores.length && count > 0; at++) {
      if ((scores[at] ?? 0) < least || (last >= 0 && compare(at, last) > 0) || kept.push(at) < 2 * count) continue
      kept.sort(compare).length = count
      last = kept.at(-1) ?? 0
      least = scores[last] ?? 0
    }
    return kept
      .sort(compare)
      .slice(0, count)
      .map((at) => datasets[at] ?? 0)
  }
}

/** The datasets that have at least a score, and their scores. */
function reaching({ met, count, scores }: Tally, least: number): [Int32Array, Float64Array] {
  let kept = 0
  for (let at = 0; at < count; at++) {
    const dataset = met[at] ?? 0
    met[kept] = dataset
    kept += Number((scores[dataset] ?? 0) >= least)
  }
  const theirs = new Float64Array(kept)
  for (let at = 0; at < kept; at++) theirs[at] = scores[met[at] ?? 0] ?? 0
  return [met.slice(0, kept), theirs]
}
