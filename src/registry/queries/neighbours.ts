import { type Expression, sql } from 'kysely'
import type { AssetSummary, MapLocation, NearbyBuilding } from '../../../generated/types.ts'
import { indexedWithin } from '../../storage/spatial-index.ts'
import { selectAll } from '../build/batches.ts'
import { rounded } from '../fields/facts.ts'
import { around, distanceM, METRES_NORTH, metresEast } from '../geometry/box.ts'
import type { StoredUnplaced } from '../stored-building.ts'
import type { Generation } from './generation.ts'

export type Link = Omit<NearbyBuilding, 'distanceM'>

const MOST_NEARBY = 5
/** In a town, the first is nearly always far enough. */
const REACHES_M = [40, 250]

/** The square of an entry's distance from a point, in metres. */
export function squaredDistance({ longitude, latitude }: MapLocation): Expression<number> {
  const east = sql`((longitude - ${longitude}) * ${metresEast(latitude)})`
  const north = sql`((latitude - ${latitude}) * ${METRES_NORTH})`
  return sql`(${east} * ${east} + ${north} * ${north})`
}

function toLink(summary: string): Link {
  const { id, name, path } = JSON.parse(summary) as AssetSummary & Link
  return { id, name, path }
}

/** Looked up on each read, so that a change to one building does not rewrite all its neighbours. */
export async function nearbyBuildings(
  { db, holds }: Generation,
  id: string,
  location: MapLocation | null,
): Promise<NearbyBuilding[]> {
  let nearby: NearbyBuilding[] = []
  for (const reach of REACHES_M) {
    if (!location || nearby.length === MOST_NEARBY) break
    const rows = await db
      .selectFrom('registryEntries')
      .select(['summary', 'longitude', 'latitude'])
      .where(indexedWithin(around(location, reach)))
      .where(holds)
      .where('id', '!=', id)
      .orderBy(squaredDistance(location))
      .orderBy('id')
      .limit(MOST_NEARBY)
      .$narrowType<MapLocation>()
      .execute()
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
