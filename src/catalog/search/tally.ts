import type { Holders } from './memory/holders.ts'

/** Above any score, so that datasets are ranked first by how many of the words they hold. */
const A_WORD_MORE = 2 ** 20

/** Working space, by a dataset's number. Making it costs more than a search does, so one serves them all. */
export class Tally {
  /** The datasets that hold something, up to `#count`. */
  readonly #met: Int32Array
  #count = 0
  /** The last word that each held, from 1, and what that word gave it. */
  readonly #lastWord: Uint8Array
  readonly #ofWord: Float32Array
  /** How many of the words each holds themselves, and not as synonyms. */
  readonly #held: Uint8Array
  mostHeld = 0
  /** Whose tally it holds. */
  user: object | undefined
  readonly #scores: Float64Array

  constructor(size: number) {
    this.#met = new Int32Array(size)
    this.#lastWord = new Uint8Array(size)
    this.#ofWord = new Float32Array(size)
    this.#held = new Uint8Array(size)
    this.#scores = new Float64Array(size)
  }

  clear(user: object): void {
    this.user = user
    this.#lastWord.fill(0)
    this.#count = this.mostHeld = 0
  }

  /** Give the forms of one word together, the word itself first. A word counts once, in its best form. */
  add(shown: Uint8Array, word: number, { datasets, weights }: Holders, worth: number, isLiteral: boolean): void {
    const [lastWord, ofWord, held, met, scores] = [this.#lastWord, this.#ofWord, this.#held, this.#met, this.#scores]
    const literal = Number(isLiteral)
    let count = this.#count
    let mostHeld = this.mostHeld
    for (let at = 0; at < datasets.length; at++) {
      const dataset = datasets[at] ?? 0
      if (shown[dataset] !== 1) continue
      const last = lastWord[dataset]
      const score = Math.fround(worth * (weights[at] ?? 0))
      if (last === word) {
        const gain = Math.max(score - (ofWord[dataset] ?? 0), 0)
        ofWord[dataset] = (ofWord[dataset] ?? 0) + gain
        scores[dataset] = (scores[dataset] ?? 0) + gain
        continue
      }
      // 1 if an earlier word met it, and 0 if what stands there is another search's. A branch would be guessed wrong.
      const isMet = ((last ?? 0) + 255) >> 8
      met[count] = dataset
      count += 1 - isMet
      const words = isMet * (held[dataset] ?? 0) + literal
      scores[dataset] = isMet * (scores[dataset] ?? 0) + A_WORD_MORE + score
      held[dataset] = words
      ofWord[dataset] = score
      lastWord[dataset] = word
      if (words > mostHeld) mostHeld = words
    }
    this.#count = count
    this.mostHeld = mostHeld
  }

  /** The datasets that hold at least so many of the words. It is a part of the working space, and lasts until `clear`. */
  holding(words: number): Int32Array {
    const [met, scores, count, least] = [this.#met, this.#scores, this.#count, words * A_WORD_MORE]
    if (words === 1) return met.subarray(0, count)
    let kept = 0
    for (let at = 0; at < count; at++) {
      const dataset = met[at] ?? 0
      met[kept] = dataset
      kept += Number((scores[dataset] ?? 0) >= least)
    }
    this.#count = kept
    return met.subarray(0, kept)
  }

  /** The first `count` of some datasets, without sorting the rest. Ties go by name. */
  best(datasets: Int32Array, count: number, nameOf: (dataset: number) => string): number[] {
    const scores = this.#scores
    const compare = (a: number, b: number): number =>
      (scores[b] ?? 0) - (scores[a] ?? 0) || (nameOf(a) < nameOf(b) ? -1 : 1)
    const kept: number[] = []
    for (let at = 0, last = -1, least = 0; at < datasets.length && count > 0; at++) {
      const dataset = datasets[at] ?? 0
      if ((scores[dataset] ?? 0) < least || (last >= 0 && compare(dataset, last) > 0)) continue
      if (kept.push(dataset) < 2 * count) continue
      kept.sort(compare).length = count
      last = kept.at(-1) ?? 0
      least = scores[last] ?? 0
    }
    return kept.sort(compare).slice(0, count)
  }
}

let shared = { size: -1, tally: new Tally(0) }

/** An empty tally, which is good until the next is asked for. */
export function emptyTally(size: number, user: object): Tally {
  if (shared.size < size) shared = { size: size * 2, tally: new Tally(size * 2) }
  shared.tally.clear(user)
  return shared.tally
}
