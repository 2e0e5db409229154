import type { Exchange } from '../../http/env.ts'
import { useVisit } from './render/tree.ts'
import { visitOf } from './visit.ts'

/**
 * A folder's own strings, in both languages: one that is missing in Japanese does not compile. A component calls the
 * result with nothing, and a route with its exchange. A string with a blank in it is a function.
 */
export function defineWords<Words>(words: { en: Words; ja: NoInfer<Words> }): (c?: Exchange) => Words {
  return (c) => words[(c ? visitOf(c) : useVisit()).language]
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 6 })

/** Both languages group digits alike. */
export const formatNumber = (value: number): string => numbers.format(value)

/** For English: `counted(2, 'file')` is `2 files`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`
