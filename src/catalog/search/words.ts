import { BadRequest } from '../../../generated/problems.ts'
import { normalize } from '../../text/normalize.ts'
import { queryTerms, type Term } from '../../text/tokens.ts'

const MOST_WORDS = 32
const FILLER = new Set('a an and are at by for from how in is of on or the to was were what which with'.split(' '))
const PARTICLE =
  /(?<=[^\p{Script=Hiragana}])(?:について|における|に関する|ごとの|からの|[へでと]の|[のをはがとでにや])(?=[^\p{Script=Hiragana}]|$)/u

/** The words of a query, less the English ones that every text has. */
export function wordsOf(query: string): Term[] {
  const terms = queryTerms(query)
  if (terms.length > MOST_WORDS) throw new BadRequest(`q has over ${MOST_WORDS} words. Give the few that matter.`)
  const telling = terms.filter(({ word }) => !FILLER.has(normalize(word)))
  return telling.length > 0 ? telling : terms
}

/** `東京都の人口` as `東京都` and `人口`, for when nothing holds it whole. */
export function splitAtParticles({ word }: Term): Term[] {
  return wordsOf(word.split(PARTICLE).join(' '))
}
