import { sql } from 'kysely'
import type { Inputs } from '../../../generated/operations.ts'
import { BadRequest } from '../../../generated/problems.ts'
import type { MapLocation, MissingField } from '../../../generated/types.ts'
import { pointWithin } from '../../storage/spatial-index.ts'
import { normalize } from '../../text/normalize.ts'
import { type Municipality, municipalities, type Prefecture, prefectures, slugOf } from '../addresses/index.ts'
import { municipalitiesNamed } from '../addresses/municipalities.ts'
import { foldSpelling } from '../addresses/spelling.ts'
import { around, type Box } from '../geometry/box.ts'
import { squaredDistance } from '../queries/neighbours.ts'
import { facet, heightFacets, townFacet, yearFacets } from './facets.ts'
import { anyOf, type Criteria } from './hits.ts'

type Input = Inputs['searchAssets']

/** A filter on a field that a building may lack. */
export type FieldFilter = Criteria & { field: MissingField['field'] }

const USUAL_RADIUS_M = 500

/** The prefectures and municipalities that a search is confined to. */
export interface Scope {
  /** Undefined for all Japan. */
  codes: string[] | undefined
  notes: string[]
}

const isCalled = ({ slug, code, name }: Prefecture | Municipality, asked: string): boolean =>
  slug === asked ||
  code === asked ||
  name === asked ||
  name.slice(0, -1) === asked ||
  slug === asked.replace(/-?(to|fu|ken|ku|shi)$/, '')

const plain = (text: string | undefined): string => {
  const typed = normalize(text ?? '').trim()
  return /\p{Script=Latin}/u.test(typed) ? slugOf(typed) : typed
}

export function scopeOf(input: Input): Scope {
  const [prefecture, ward] = [plain(input.prefecture), plain(input.ward)]
  const within = prefectures().filter((each) => !prefecture || isCalled(each, prefecture))
  if (within.length === 0) return { codes: [], notes: ['No prefecture has that slug or name.'] }
  if (!ward) return { codes: prefecture ? within.map(({ code }) => code) : undefined, notes: [] }
  const named = municipalitiesNamed(foldSpelling(ward))
  const wards = municipalities().filter(
    (each) => within.includes(each.prefecture) && (isCalled(each, ward) || named.includes(each)),
  )
  return {
    codes: wards.map(({ code }) => code),
    notes: wards.length === 0 ? ['No municipality there has that slug or name.'] : [],
  }
}

/** In Japan a longitude is always the larger, so either order is understood. */
function locationFrom(first = 0, second = 0): MapLocation {
  const [longitude, latitude] = Math.abs(second) > 90 ? [second, first] : [first, second]
  if (Math.abs(longitude) > 180 || Math.abs(latitude) > 90) {
    throw new BadRequest('The query parameters give a position that is not a longitude and a latitude in degrees.')
  }
  return { longitude, latitude }
}

function boxFrom(text: string): Box {
  const numbers = text.split(',').map(Number)
  const [low, high] = [locationFrom(numbers[0], numbers[1]), locationFrom(numbers[2], numbers[3])]
  if (low.longitude > high.longitude || low.latitude > high.latitude) {
    throw new BadRequest('The query parameters give a bbox that is not in the order west,south,east,north.')
  }
  return [low.longitude, low.latitude, high.longitude, high.latitude]
}

function locationFilter({ near: nearText, radius, bbox }: Input): FieldFilter[] {
  const box = bbox === undefined ? undefined : boxFrom(bbox)
  if (nearText === undefined) {
    if (radius !== undefined) throw new BadRequest('The query parameters give a radius without near.')
    return box ? [{ field: 'location', terms: [], conditions: [], box }] : []
  }
  const near = locationFrom(...nearText.split(',').map(Number))
  const metres = radius ?? USUAL_RADIUS_M
  const conditions = [sql<boolean>`${squaredDistance(near)} <= ${metres * metres}`, ...(box ? [pointWithin(box)] : [])]
  return [{ field: 'location', terms: [], conditions, box: around(near, metres), near }]
}

function rangeFilter(field: 'yearBuilt' | 'heightM', min: number | undefined, max: number | undefined): FieldFilter[] {
  if (min === undefined && max === undefined) return []
  const [from, to] = [min ?? 0, max ?? Math.max(9999, min ?? 0)]
  if (from > to) throw new BadRequest(`The query parameters give a range of ${field} that ends before it starts.`)
  const facets = (field === 'yearBuilt' ? yearFacets : heightFacets)(from, to)
  return [{ field, terms: [anyOf(facets)], conditions: [sql`${sql.ref(field)} between ${from} and ${to}`] }]
}

export function fieldFilters(input: Input): FieldFilter[] {
  const town = plain(input.machiAza)
  const byFacet = (field: FieldFilter['field'], word: string): FieldFilter => ({
    field,
    terms: [anyOf([word])],
    conditions: [],
  })
  return [
    ...(town ? [byFacet('machiAza', townFacet(town))] : []),
    ...(input.type ? [byFacet('type', facet('type', input.type))] : []),
    ...rangeFilter('yearBuilt', input.yearBuiltMin, input.yearBuiltMax),
    ...rangeFilter('heightM', input.heightMin, input.heightMax),
    ...locationFilter(input),
  ]
}

export function combine(parts: readonly Partial<Criteria>[]): Criteria {
  return {
    terms: parts.flatMap((part) => part.terms ?? []),
    conditions: parts.flatMap((part) => part.conditions ?? []),
    row: parts.find((part) => part.row)?.row,
    box: parts.find((part) => part.box)?.box,
    near: parts.find((part) => part.near)?.near,
  }
}
