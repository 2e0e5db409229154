import type { Holders } from './holders.ts'
import type { QueryWord } from './match.ts'
import type { CatalogView } from './view.ts'

/** A word of the query, and who holds each form of it that is found anywhere, the word itself first. */
export interface FoundWord extends QueryWord {
  forms: Holders[]
}

/** Another form of a word is worth this much of the word itself. */
const SYNONYM_WORTH = 0.7

/** The first `count` in an order, without sorting the rest. */
function firstOf(items: number[], count: number, compare: (a: number, b: number) => number): number[] {
  const kept: number[] = []
  let last: number | undefined
  for (const item of items) {
    if (last !== undefined && compare(item, last) > 0) continue
    if (kept.push(item) < 2 * count) continue
    kept.sort(compare).length = count
    last = kept.at(-1)
  }
  return kept.sort(compare).slice(0, count)
}

/** The datasets that hold every word or a synonym of it or, where none holds every word itself, those that hold some. */
export class Ranking {
  /** Their numbers, in no order. */
  readonly datasets: number[]
  /** Whether any holds every word itself. */
  readonly isWhole: boolean
  readonly #view: CatalogView
  // By a dataset's number: how many of the words it holds in any form, and its score.
  readonly #covered: Uint8Array
  readonly #scores: Float32Array
  readonly #needed: number

  constructor(view: CatalogView, words: FoundWord[], everyWord: boolean) {
    const size = view.datasets.length
    const [held, covered, lastWord] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)]
    const [scores, ofWord] = [new Float32Array(size), new Float32Array(size)]
    const met: number[] = []
    let mostHeld = 0
    for (const [index, { term, forms, rarity }] of words.entries()) {
      for (const { form, datasets, weights } of forms) {
        const isLiteral = form.word === term.word
        const worth = isLiteral ? rarity : rarity * SYNONYM_WORTH
        for (let at = 0; at < datasets.length; at++) {
          const dataset = datasets[at] ?? 0
          if (lastWord[dataset] === 0) met.push(dataset)
          if (lastWord[dataset] !== index + 1) {
            lastWord[dataset] = index + 1
            ofWord[dataset] = 0
            covered[dataset] = (covered[dataset] ?? 0) + 1
            if (isLiteral) held[dataset] = (held[dataset] ?? 0) + 1
            mostHeld = Math.max(mostHeld, held[dataset] ?? 0)
          }
          // A word counts once, in its best form.
          const gain = Math.max(worth * (weights[at] ?? 0) - (ofWord[dataset] ?? 0), 0)
          ofWord[dataset] = (ofWord[dataset] ?? 0) + gain
          scores[dataset] = (scores[dataset] ?? 0) + gain
        }
      }
    }
    this.#view = view
    this.#covered = covered
    this.#scores = scores
    this.isWhole = mostHeld === words.length
    this.#needed = this.isWhole || everyWord ? Math.max(words.length, 1) : 1
    this.datasets = this.#needed > 1 ? met.filter((dataset) => this.has(dataset)) : met
  }

  has(dataset: number | undefined): boolean {
    return dataset !== undefined && (this.#covered[dataset] ?? 0) >= this.#needed
  }

  best(count: number): number[] {
    const [covered, scores, { datasets }] = [this.#covered, this.#scores, this.#view]
    return firstOf(
      this.datasets,
      count,
      (a, b) =>
        (covered[b] ?? 0) - (covered[a] ?? 0) ||
        (scores[b] ?? 0) - (scores[a] ?? 0) ||
        ((datasets[a]?.name ?? '') < (datasets[b]?.name ?? '') ? -1 : 1),
    )
  }
}
