import {
  type Municipality,
  municipalitiesNamed,
  municipalityByCode,
  prefectures,
  sameMunicipality,
} from './municipalities.ts'
import { foldSpelling, officialTownName, plainText, settleNumerals } from './spelling.ts'

export interface Address {
  municipality?: Municipality
  /** A `townKey`. It has the chōme only when the address spells 丁目 out: see `townKeysOf`. */
  town?: string
  /** The town as written, in the official spelling, for showing: 霞が関一丁目. */
  townName?: string
  /** The numbers after `town`. */
  numbers: number[]
  /** What follows the numbers, such as a building's name and floor. */
  rest: string
  /** Town and numbers in one spelling: `大手前2-1` for both 大手前２-１ and 大手前二丁目1番. */
  local: string
  /** Equal for two spellings of one address. */
  key: string
}

/** No address is near this long; the rest of a longer text is not looked at. */
const LONGEST_ADDRESS = 200
const LONGEST_MUNICIPALITY = 12
const POSTAL_CODE = /^(?:日本国?[、,]?)?\s*(?:〒\s*\d{3}-?\d{4}|\d{3}-\d{4})?\s*/
// Kyoto puts directions from a street corner before the town.
const STREET_DIRECTIONS = /^.*(?:[上下][るル]|[東西]入[るル]?)(?=\D{2})/
const CHOME = /^(\d+)(?:丁目([東西南北](?=\d|$))?|-([東西南北])(?=\d))[- ]?/
const NUMBERS = /^\d+(?:(?:番地?[ノの]?|号-?|[ノの-])\d+(?![\dF階]))*(?:番地|番|号)?/

/** Spaces go, but for one between two numbers, as before a floor. */
const compact = (text: string): string => plainText(text.slice(0, LONGEST_ADDRESS)).replace(/(?<!\d) | (?!\d)/g, '')

const withoutAza = (town: string): string =>
  town
    .replace(/大字|小字|(?<![十文])字(?=.)/g, '')
    .replaceAll('通リ', '通')
    .replaceAll('通り', '通')

/** Equal for two spellings of a town's name: 丸の内一丁目 and 丸ノ内1丁目, 大字徳山 and 徳山. */
export const townKey = (name: string): string => withoutAza(settleNumerals(foldSpelling(compact(name))))

function choose(found: readonly Municipality[], name: string, near?: Municipality): Municipality | undefined {
  const city = (place: Municipality): string => place.cityCode ?? place.code
  const local = near && found.find((place) => city(place) === city(near))
  if (local) return local
  // A list that leaves out its own municipality starts with a town, and 府中町 may be just that.
  if (near && /^[^郡]+[町村]$/.test(name)) return undefined
  const proper = found.filter((place) => !place.cityCode || name.includes('市'))
  if (proper.length === 1) return proper[0]
  return proper.find((place) => place.prefecture === near?.prefecture)
}

function splitMunicipality(text: string, near?: Municipality): [Municipality | undefined, string] {
  const prefecture = /^..[都道府県]|^...県/.test(text) ? prefectures().find((each) => text.startsWith(each.name)) : null
  const after = text.slice(prefecture?.name.length)
  for (let length = Math.min(after.length, LONGEST_MUNICIPALITY); length >= 2; length--) {
    if (!'市区町村'.includes(after.charAt(length - 1))) continue
    const name = after.slice(0, length)
    const found = municipalitiesNamed(foldSpelling(name)).filter(
      (place) => !prefecture || place.prefecture === prefecture,
    )
    const chosen = prefecture && found.length === 1 ? found[0] : choose(found, name, near)
    // Some lists join a column of municipalities to addresses that already have one.
    if (chosen) return [chosen, after.slice(after.startsWith(name, length) ? 2 * length : length)]
  }
  return [!prefecture || prefecture === near?.prefecture ? near : undefined, after]
}

/** Reads as much as it can. `municipalityCode` stands in for a municipality that the address leaves out. */
export function parseAddress(text: string, municipalityCode?: string | null): Address {
  const near = municipalityCode ? municipalityByCode(municipalityCode) : undefined
  const [municipality, after] = splitMunicipality(compact(plainText(text).replace(POSTAL_CODE, '')), near)
  const settled = settleNumerals(municipality?.cityCode === '26100' ? after.replace(STREET_DIRECTIONS, '') : after)
  const written = /^[^\d(、,]*/.exec(settled)?.[0] ?? ''
  const name = withoutAza(foldSpelling(written))

  const [chomeText = '', chome, side = '', sideAfterDash = ''] = CHOME.exec(settled.slice(written.length)) ?? []
  const tail = settled.slice(written.length + chomeText.length)
  const numbersText = NUMBERS.exec(tail)?.[0] ?? ''
  const numbers = (numbersText.match(/\d+/g) ?? []).map(Number)
  const half = side + sideAfterDash
  const chomeName = chome ? `${Number(chome)}丁目${half}` : ''
  const local = name + [...(chome ? [Number(chome) + half] : []), ...numbers].join('-')
  return {
    municipality,
    town: name ? name + chomeName : undefined,
    townName: name ? officialTownName(written + chomeName) : undefined,
    numbers,
    rest: tail.slice(numbersText.length).trim(),
    local,
    key: `${municipality?.code ?? ''}:${local}`,
  }
}

/** The keys of the towns that an address may lie in, best first: 大手前2-1 gives 大手前2丁目, then 大手前. */
export function townKeysOf({ town, numbers }: Pick<Address, 'town' | 'numbers'>): string[] {
  if (!town) return []
  const [, name, chome] = /^(\D+)(\d+丁目)/.exec(town) ?? []
  if (name) return [...new Set([town, name + chome, name])]
  // A hamlet that the town list lacks may follow the town's name, with nothing between them.
  const shorter = Array.from({ length: Math.max(0, town.length - 2) }, (_, cut) => town.slice(0, -1 - cut))
  return [...(numbers.length > 0 ? [`${town}${numbers[0]}丁目`] : []), town, ...shorter]
}

/** `compatible` means that one address stops short of the other, and agrees as far as it goes. */
export function compareAddresses(a: Address, b: Address): 'same' | 'compatible' | 'different' {
  if (a.municipality && b.municipality && !sameMunicipality(a.municipality, b.municipality)) return 'different'
  if (a.local === b.local) return a.town ? 'same' : 'compatible'
  const [short, long] = a.local.length < b.local.length ? [a.local, b.local] : [b.local, a.local]
  const splitsNumber = /\d$/.test(short) && /\d/.test(long.charAt(short.length))
  return long.startsWith(short) && !splitsNumber ? 'compatible' : 'different'
}

/** One spelling for an address in an index and in a query: 大手前二丁目1番 becomes 大手前2-1. Spaces stay. */
export function addressSearchText(text: string): string {
  return plainText(text)
    .split(' ')
    .map((word) => settleNumerals(foldSpelling(word)))
    .join(' ')
    .replace(/大字/g, '')
    .replace(/(?<=\d)(?:丁目|番地ノ?|番ノ?|ノ)(?=\d)/g, '-')
    .replace(/(?<=\d)(?:丁目|番地|番|号(?![館棟]))/g, ' ')
    .trim()
}
