import { eraYear } from './dates.ts'
import { normalize } from './normalize.ts'

/** Each with its letter and its last year, which is also the first of the next. */
const ERAS = [
  ['明治', 'M', 1912],
  ['大正', 'T', 1926],
  ['昭和', 'S', 1989],
  ['平成', 'H', 2019],
  ['令和', 'R', 2099],
] as const

const YEAR = /^(?:(明治|大正|昭和|平成|令和|[mtshr])(元|\d\d?)|((?:18|19|20)\d\d))(?:(年度|年)(.*))?$/

/** The other ways to write a year, with what follows it: `2017年度` is `平成29年度`, `H29` and `29年度`. */
export function yearSpellings(word: string): string[] {
  const [written, era, count = '', western, unit = '', rest = ''] = YEAR.exec(normalize(word)) ?? []
  const year = era ? eraYear(era, count) : Number(western)
  if (!written || !year) return []
  // `H2` and `M25` mean other things in other languages, whose catalogs have the number and not `年`.
  const isSure = era?.length !== 1 || unit !== ''
  const spellings = [...(era ? [`${year}${unit || '年'}${rest}`] : []), ...(isSure && !rest ? [`${year}`] : [])]
  for (const [name, letter, last] of ERAS) {
    const number = year - (eraYear(name, '1') ?? 0) + 1
    if (number < 1 || year > last) continue
    for (const each of number === 1 ? ['元', 1] : [number]) spellings.push(`${name}${each}${unit || '年'}${rest}`)
    // `H2` would be found in `H27`, and `3年度` in `13年度`.
    spellings.push(number < 10 || rest ? `${letter}${number}${unit || '年'}${rest}` : `${letter}${number}`)
    if (number >= 10 && unit === '年度' && !rest) spellings.push(`${number}年度`)
  }
  return spellings.filter((spelling) => normalize(spelling) !== written)
}
