import type { BuildingArea, MapLocation } from '../../../generated/types.ts'
import { municipalityByCode, townKey } from '../addresses/index.ts'
import type { Box } from '../geometry/box.ts'
import { distinct } from '../lists.ts'
import { withoutChome } from '../towns/gazetteer.ts'
import { foldRomaji } from './words.ts'

// Filters are words in the text index, so that one lookup answers any mix of them and stops when a page is full. Each
// starts with a sign that the tokeniser never leaves in a word, so no query can spell one.

export const facet = (name: string, value: string | number): string =>
  `§${name}·${String(value).replace(/[^\p{L}\p{N}]/gu, '·')}`

export const IS_BUILDING = '§building'
export const lacks = (field: string): string => facet('no', field.toLowerCase())

/** A range is looked up by the buckets that it spans, and then checked against the value itself. */
export const yearBucket = (year: number): number => Math.min(Math.max(Math.floor(year / 5), 379), 420)
export const heightBucket = (metres: number): number => Math.min(Math.floor(Math.sqrt(metres) * 2), 36)

const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, step) => from + step)

export const yearFacets = (from: number, to: number): string[] =>
  span(yearBucket(from), yearBucket(to)).map((bucket) => facet('year', bucket))
export const heightFacets = (from: number, to: number): string[] =>
  span(heightBucket(from), heightBucket(to)).map((bucket) => facet('height', bucket))

/** Tiles to a degree, fine and coarse. */
const TILINGS = [200, 10]
const MOST_TILES = 150

export const tileFacets = ({ longitude, latitude }: MapLocation): string[] =>
  TILINGS.map((tiling) => tile(tiling, Math.floor(longitude * tiling), Math.floor(latitude * tiling)))

const tile = (tiling: number, column: number, row: number): string =>
  `§tile${tiling}·${Math.abs(column)}·${Math.abs(row)}`

/** The finest tiles that cover a box, unless it is too large for any. */
export function tilesCovering(box: Box): string[] | undefined {
  for (const tiling of TILINGS) {
    const [west = 0, south = 0, east = 0, north = 0] = box.map((degrees) => Math.floor(degrees * tiling))
    if ((east - west + 1) * (north - south + 1) > MOST_TILES) continue
    return span(west, east).flatMap((column) => span(south, north).map((row) => tile(tiling, column, row)))
  }
  return undefined
}

export const townFacet = (slugOrName: string): string =>
  facet('town', /^[\w-]+$/.test(slugOrName) ? foldRomaji(slugOrName) : townKey(slugOrName).toLowerCase())

export function areaFacets({ prefecture, ward, machiAza: { name, slug } }: BuildingArea): string[] {
  const city = municipalityByCode(ward.code ?? '')?.cityCode
  const whole = name === null ? undefined : withoutChome(townKey(name))
  const isChome = name !== null && whole !== townKey(name)
  const towns = [slug, name, ...(isChome ? [whole, slug.replace(/-\d+(-[a-z]+)?$/, '')] : [])]
  return distinct([
    ...[prefecture.code, ward.code, city].flatMap((code) => (code ? facet('in', code) : [])),
    ...towns.flatMap((town) => (town ? townFacet(town) : [])),
    facet('at', slug),
    ...(name === null ? [lacks('machiAza')] : []),
  ])
}
