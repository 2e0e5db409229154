import { plainText } from '../../addresses/index.ts'
import type { Tags } from './tags.ts'

const JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u
const CHOME_ALONE = /^(?:\d+|[\d一二三四五六七八九十]+丁目)$/

/** One line from the `addr:*` tags, which mappers fill in many ways. Numbers without a town are no address. */
export function addressIn(tags: Tags): string | undefined {
  const full = tags['addr:full']
  if (full && JAPANESE.test(full)) return full
  if (!tags['addr:quarter'] && !tags['addr:neighbourhood']) return undefined
  const part = (key: string): string => plainText(tags[`addr:${key}`] ?? '')
  const japanese = (key: string): string => (JAPANESE.test(part(key)) ? part(key) : '')

  const [quarter, neighbourhood] = [japanese('quarter'), part('neighbourhood')]
  const isChome = CHOME_ALONE.test(neighbourhood)
  if (isChome && !quarter) return undefined
  const within = isChome ? neighbourhood.replace(/\d$/, '$&丁目') : japanese('neighbourhood')
  const town = within.startsWith(quarter) ? within : quarter + within
  if (!town) return undefined

  const [city, suburb] = [japanese('city'), japanese('suburb')]
  const ward = suburb.endsWith('区') && !city.endsWith('区') ? suburb : ''
  const numbers = [part('block_number'), part('housenumber')].filter((each) => /^\d+(?:-\d+)*$/.test(each))
  return `${city || ward ? japanese('province') : ''}${city}${ward}${town}${numbers.join('-')}`
}
