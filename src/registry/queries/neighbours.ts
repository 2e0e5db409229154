import { type Expression, sql } from 'kysely'
import type { AssetSummary, MapLocation, NearbyBuilding } from '../../../generated/types.ts'
import type { Slots } from '../../storage/prepared.ts'
import { bandOf } from '../../storage/spatial-index.ts'
import { selectAll } from '../build/batches.ts'
import { rounded } from '../fields/facts.ts'
import { around, distanceM, METRES_NORTH, metresEast } from '../geometry/box.ts'
import type { StoredUnplaced } from '../stored-building.ts'
import type { Generation } from './generation.ts'
import { prepared } from './prepared.ts'

export type Link = Omit<NearbyBuilding, 'distanceM'>

const MOST_NEARBY = 5
/** In a town, the first is nearly always far enough. */
const REACHES_M = [40, 250]

function squaredMetres(longitude: unknown, latitude: unknown, metresADegree: unknown): Expression<number> {
  const east = sql`((longitude - ${longitude}) * ${metresADegree})`
  const north = sql`((latitude - ${latitude}) * ${METRES_NORTH})`
  return sql`(${east} * ${east} + ${north} * ${north})`
}

/** The square of an entry's distance from a point, in metres. */
export const squaredDistance = ({ longitude, latitude }: MapLocation): Expression<number> =>
  squaredMetres(longitude, latitude, metresEast(latitude))

type Surroundings = Record<
  'longitude' | 'latitude' | 'metresADegree' | 'band' | 'west' | 'south' | 'east' | 'north',
  number
>

const SEARCHES = REACHES_M.map((reach) => ({
  reach,
  nearest: prepared(({ db, holds }, slot: Slots<Surroundings & { id: string }>) => {
    const steps = Array.from({ length: bandOf((2 * reach) / METRES_NORTH) + 2 }, (_, step) => sql.lit(step))
    const distance = squaredMetres(slot('longitude'), slot('latitude'), slot('metresADegree'))
    const rows = db
      .selectFrom('registryEntries')
      .select('row')
      .where(
        'band',
        'in',
        steps.map((step) => sql<number>`${slot('band')} + ${step}`),
      )
      .where((eb) => eb.between('longitude', slot('west'), slot('east')))
      .where((eb) => eb.between('latitude', slot('south'), slot('north')))
      .where(holds)
      .where('id', '!=', slot('id'))
      .orderBy(distance)
      .orderBy('id')
      .limit(sql.lit(MOST_NEARBY))
    return db
      .selectFrom('registryEntries')
      .select(['summary', 'longitude', 'latitude'])
      .where('row', 'in', rows)
      .orderBy(distance)
      .orderBy('id')
      .$narrowType<MapLocation>()
  }),
}))

function toLink(summary: string): Link {
  const { id, name, path } = JSON.parse(summary) as AssetSummary & Link
  return { id, name, path }
}

/** Looked up on each read, so that a change to one building does not rewrite all its neighbours. */
export async function nearbyBuildings(
  generation: Generation,
  id: string,
  location: MapLocation | null,
): Promise<NearbyBuilding[]> {
  let nearby: NearbyBuilding[] = []
  for (const { reach, nearest } of SEARCHES) {
    if (!location || nearby.length === MOST_NEARBY) break
    const { longitude, latitude } = location
    const [west, south, east, north] = around(location, reach)
    const [band, metresADegree] = [bandOf(south), metresEast(latitude)]
    const rows = await nearest(generation, { id, longitude, latitude, metresADegree, band, west, south, east, north })
    nearby = rows
      .map((row) => ({ ...toLink(row.summary), distanceM: rounded(distanceM(row, location), 1) }))
      .filter((building) => building.distanceM <= reach)
  }
  return nearby
}

/** Adds to each reference the building that its record leads. */
export async function followLeads<T extends { lead: string }>(
  { db, holds }: Generation,
  references: readonly T[],
): Promise<Array<Omit<T, 'lead'> & Link>> {
  if (references.length === 0) return []
  const entries = db.selectFrom('registryEntries').select(['lead', 'summary']).where(holds)
  const rows = await selectAll(
    references.map(({ lead }) => lead),
    (leads) => entries.where('lead', 'in', leads).execute(),
  )
  const links = new Map(rows.map(({ lead, summary }) => [lead, toLink(summary)]))
  return references.flatMap(({ lead, ...reference }) => {
    const link = links.get(lead)
    return link ? { ...reference, ...link } : []
  })
}

export const candidatesOf = (generation: Generation, { candidates }: StoredUnplaced): Promise<NearbyBuilding[]> =>
  followLeads(generation, candidates)
