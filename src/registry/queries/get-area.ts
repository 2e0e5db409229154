import { NotFound } from '../../../generated/problems.ts'
import type { AreaPage, AreaSummary } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import { JAPAN } from '../build/places.ts'
import { areaPath } from '../identity/paths.ts'
import { facet, IS_BUILDING } from '../search/facets.ts'
import { anyOf, Hits, PAGE_SIZE } from '../search/hits.ts'
import { type Generation, readRegistry } from './generation.ts'
import { toSummary } from './summaries.ts'
import { keptPlacesIn, type Place, placesIn } from './tallies.ts'

const LEVELS = ['prefecture', 'ward', 'machiAza'] as const

const childrenOf = (generation: Generation, parents: readonly Place[]): Promise<Place[]> =>
  (parents.length < 2 ? keptPlacesIn : placesIn)(generation, parents.at(-1)?.place ?? JAPAN)

function summarise(parents: readonly Place[], { code, slug, name, kana, buildings }: Place): AreaSummary {
  const path = areaPath(...parents.map((parent) => parent.slug), slug)
  return { level: LEVELS[parents.length] ?? 'machiAza', code, slug, name, kana, path, buildingCount: buildings }
}

/** The places that some slugs name, from the prefecture down. A town is also found by any slug that it once had. */
export async function findPlaces(generation: Generation, slugs: readonly string[]): Promise<Place[] | undefined> {
  const places: Place[] = []
  for (const slug of slugs) {
    const children = await childrenOf(generation, places)
    const former = await generation.db
      .selectFrom('registrySlugs')
      .select('place')
      .where('parent', '=', places.at(-1)?.place ?? JAPAN)
      .where('slug', '=', slug)
      .executeTakeFirst()
    const found = children.find((child) => child.slug === slug || child.place === former?.place)
    if (!found) return undefined
    places.push(found)
  }
  return places
}

async function areaPage(generation: Generation, slugs: string[], page = 1): Promise<AreaPage> {
  const places = (await findPlaces(generation, slugs)) ?? []
  const parents = places.map((place, depth) => summarise(places.slice(0, depth), place))
  const area = parents.pop()
  if (!area) throw new NotFound(`No buildings are published for the area ${slugs.join('/')}.`)
  if (area.level !== 'machiAza') {
    const children = (await childrenOf(generation, places)).map((child) => summarise(places, child))
    const bySlug = (a: AreaSummary, b: AreaSummary): number => a.slug.localeCompare(b.slug, 'en', { numeric: true })
    return { ...area, parents, children: area.level === 'ward' ? children.sort(bySlug) : children, items: [], page }
  }
  const terms = [IS_BUILDING, facet('in', parents[1]?.code ?? ''), facet('at', area.slug)].map((word) => anyOf([word]))
  const offset = Math.min((page - 1) * PAGE_SIZE, area.buildingCount)
  const rows = await new Hits(generation, { terms, conditions: [] }).list(offset, PAGE_SIZE)
  return {
    ...area,
    parents,
    children: [],
    items: await Promise.all(rows.map((row) => toSummary(generation, row))),
    page,
  }
}

export const listPrefectures: Operation<'listPrefectures'> = (_, { db }) =>
  readRegistry(db, async (generation) => (await keptPlacesIn(generation)).map((place) => summarise([], place)))

export const getPrefecture: Operation<'getPrefecture'> = ({ slug }, { db }) =>
  readRegistry(db, (generation) => areaPage(generation, [slug]))

export const getWard: Operation<'getWard'> = ({ slug, ward }, { db }) =>
  readRegistry(db, (generation) => areaPage(generation, [slug, ward]))

export const getMachiAza: Operation<'getMachiAza'> = ({ slug, ward, machiAza, page }, { db }) =>
  readRegistry(db, (generation) => areaPage(generation, [slug, ward, machiAza], page))
