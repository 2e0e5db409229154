import { normalize } from '../../text/normalize.ts'
import type { Address } from '../addresses/index.ts'
import { foldSpelling } from '../addresses/spelling.ts'

// Lists differ on whether to say who runs a place: 千代田区立麹町小学校, 区立麹町小学校, 麹町小学校. 国立 may be the name itself.
const RUN_BY = /^(?:[\p{Script=Han}\p{Script=Hiragana}ケノツ]{0,6}?[都道府県市区町村]|私)立(?=.{3})/u
const SHORTENED: Record<string, string> = { 高等学校: '高校', ビルディング: 'ビル', ビルヂング: 'ビル' }
const LONG_FORM = new RegExp(Object.keys(SHORTENED).join('|'), 'g')

/** Equal for two ways of writing one name. */
export function nameKey(name: string): string {
  const plain = normalize(name)
    .replace(/(?<=\p{Script=Katakana})[-−‐―](?=\p{Script=Katakana}|$)/gu, 'ー')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(LONG_FORM, (long) => SHORTENED[long] ?? long)
  return foldSpelling(plain).replace(RUN_BY, '')
}

/** Whether one name is the other, or the other with more said: 渋谷ヒカリエ and ヒカリエ. 第1ビル and 第11ビル are not. */
export function namesAgree(a: string, b: string): boolean {
  const [first, second] = [nameKey(a), nameKey(b)]
  const [short, long] = first.length < second.length ? [first, second] : [second, first]
  const at = long.indexOf(short)
  const splitsNumber = (index: number): boolean => index > 0 && /^\d\d/.test(long.slice(index - 1))
  return at >= 0 && !splitsNumber(at) && !splitsNumber(at + short.length)
}

/** Equal for any two records that may match by name and address, even where one address stops short. */
export function listingKey(name: string | undefined, address: Address | undefined): string | undefined {
  const townStart = address?.town && /^\D{0,2}/.exec(address.town)?.[0]
  const key = townStart && name && nameKey(name)
  return key ? `listing:${key}|${townStart}` : undefined
}
