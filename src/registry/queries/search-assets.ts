import type { Inputs } from '../../../generated/operations.ts'
import type { AssetSearch, MissingField } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import { municipalityByCode } from '../addresses/index.ts'
import { rounded } from '../fields/facts.ts'
import { distanceM } from '../geometry/box.ts'
import { ID_PATTERN } from '../identity/ids.ts'
import { entryRow } from '../search/entries.ts'
import { facet, IS_BUILDING, lacks } from '../search/facets.ts'
import { combine, type FieldFilter, fieldFilters, scopeOf } from '../search/filters.ts'
import { anyOf, type Criteria, type Hit, Hits, MOST_COUNTED, PAGE_SIZE } from '../search/hits.ts'
import { matcherFor, rankedHits } from '../search/ranking.ts'
import { searchTerms } from '../search/words.ts'
import { findBuilding } from './find-building.ts'
import { type Generation, readRegistry } from './generation.ts'
import { toSummary } from './summaries.ts'
import { keptPlacesIn, type Place } from './tallies.ts'

const TALLIED = {
  type: 'withType',
  yearBuilt: 'withYearBuilt',
  heightM: 'withHeightM',
  location: 'withLocation',
} as const

/** What `q` asks for: the words of a name or address, or one building by its ID. */
async function criteriaOfQuery(generation: Generation, q: string, notes: string[]): Promise<Partial<Criteria>> {
  const id = q.normalize('NFKC').toUpperCase()
  if (!ID_PATTERN.test(id)) {
    const terms = searchTerms(q)
    return { terms: terms.length > 0 ? terms : [anyOf([])] }
  }
  const found = await findBuilding(generation, id)
  if ('absence' in found) notes.push(found.absence)
  else if (found.id !== id) notes.push(`${id} is now ${found.id}.`)
  return 'absence' in found
    ? { terms: [anyOf([])] }
    : { terms: [anyOf([IS_BUILDING])], row: entryRow(found.row, found.building) }
}

async function placesOf(generation: Generation, codes: string[] | undefined): Promise<Place[]> {
  const prefectures = await keptPlacesIn(generation)
  if (!codes) return prefectures
  const wards = await Promise.all(
    prefectures
      .filter(({ place }) => codes.some((code) => code.startsWith(place)))
      .map(({ place }) => keptPlacesIn(generation, place)),
  )
  const isAsked = ({ place }: Place): boolean =>
    [place, place.slice(0, 2), municipalityByCode(place)?.cityCode].some((code) => code && codes.includes(code))
  return wards.flat().filter(isAsked)
}

/** Counts the buildings that pass every other filter and lack this one's field. */
async function countLacking(
  generation: Generation,
  { field }: FieldFilter,
  scope: Partial<Criteria>,
  others: Partial<Criteria>[],
  codes: string[] | undefined,
): Promise<MissingField> {
  if (others.length === 0 && field !== 'machiAza') {
    const count = (await placesOf(generation, codes)).reduce(
      (sum, place) => sum + place.buildings - place[TALLIED[field]],
      0,
    )
    return { field, count, countCapped: false }
  }
  const terms = [anyOf([lacks(field)]), anyOf([IS_BUILDING])]
  const count = await new Hits(generation, combine([scope, ...others, { terms }])).count()
  return { field, count: Math.min(count, MOST_COUNTED), countCapped: count > MOST_COUNTED }
}

function noteOn({ field, count, countCapped }: MissingField): string[] {
  const many = `${countCapped ? 'More than ' : ''}${count.toLocaleString('en')} ${count === 1 ? 'building has' : 'buildings have'}`
  return count === 0 ? [] : [`${many} no ${field} on record and could not be judged by that filter.`]
}

async function findHits(
  generation: Generation,
  criteria: Criteria,
  q: string,
  page: number,
): Promise<{ hits: Hit[]; total: number }> {
  const offset = Math.min((page - 1) * PAGE_SIZE, MOST_COUNTED)
  const limit = Math.min(PAGE_SIZE, MOST_COUNTED - offset)
  const all = new Hits(generation, criteria)
  const { hits, total } =
    q && !criteria.near
      ? await rankedHits(generation, criteria, q, offset, limit)
      : { hits: await all.list(offset, limit), total: undefined }
  const isLastPage = hits.length < limit && (hits.length > 0 || offset === 0)
  return { hits, total: total ?? (isLastPage ? offset + hits.length : await all.count()) }
}

async function search(generation: Generation, input: Inputs['searchAssets']): Promise<AssetSearch> {
  const q = input.q?.trim() ?? ''
  const { codes, notes } = scopeOf(input)
  const filters = fieldFilters(input)
  const scope = { terms: codes ? [anyOf(codes.map((code) => facet('in', code)))] : [] }
  const asked = q ? [await criteriaOfQuery(generation, q, notes)] : []
  // Facilities in no building answer to words, and stay out of plain lists of buildings.
  const hasTerms = [scope, ...filters].some(({ terms }) => terms.length > 0)
  const buildingsOnly = !q && hasTerms ? [{ terms: [anyOf([IS_BUILDING])] }] : []
  const criteria = combine([scope, ...asked, ...filters, ...buildingsOnly])

  const { hits, total } = await findHits(generation, criteria, q, input.page)
  const items = await Promise.all(hits.map((hit) => toSummary(generation, hit, q ? matcherFor(q) : undefined)))
  for (const item of items)
    if (criteria.near && item.location) item.distanceM = rounded(distanceM(item.location, criteria.near), 1)
  const lacking: MissingField[] = []
  for (const filter of filters) {
    const others = [...asked, ...filters.filter((other) => other !== filter)]
    lacking.push(await countLacking(generation, filter, scope, others, codes))
  }
  if (generation.isEmpty) notes.push('No source is loaded.')
  else if (total === 0 && codes?.length && (await placesOf(generation, codes)).length === 0) {
    notes.push('No buildings are loaded for that area.')
  }
  return {
    items,
    page: input.page,
    pageSize: PAGE_SIZE,
    total: Math.min(total, MOST_COUNTED),
    totalCapped: total > MOST_COUNTED,
    lacking,
    notes: [...notes, ...lacking.flatMap(noteOn)],
  }
}

export const searchAssets: Operation<'searchAssets'> = (input, { db }) =>
  readRegistry(db, (generation) => search(generation, input))
