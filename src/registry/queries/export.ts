import type { BuildingRecord, BuildingVenue, NearbyBuilding } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import { RegistryError } from '../registry-error.ts'
import { UNPLACED_ROWS } from '../search/entries.ts'
import type { StoredUnplaced } from '../stored-building.ts'
import { type Generation, isStillCurrent, readRegistry } from './generation.ts'
import { candidatesOf } from './neighbours.ts'
import { toRecord, toVenue } from './record.ts'

const BATCH = 1000

export type UnplacedVenue = BuildingVenue & { candidates: NearbyBuilding[] }

async function confirmed<T>(generation: Generation, batch: T[]): Promise<T[]> {
  if (await isStillCurrent(generation)) return batch
  throw new RegistryError('The registry was rebuilt while it was being read. Try again.')
}

/** Every building of the current generation, in order of ID. It fails rather than mix two generations. */
export async function* allBuildings(db: Database): AsyncGenerator<BuildingRecord[]> {
  const generation = await readRegistry(db, async (current) => current)
  const ledger = db
    .selectFrom('registryLedger')
    .select(['id', 'building'])
    .where('retired', '=', 0)
    .where(generation.holds)
  for (let after: string | undefined = ''; after !== undefined; ) {
    const found: Array<{ id: string; building: string }> = await ledger
      .where('id', '>', after)
      .orderBy('id')
      .limit(BATCH)
      .execute()
    const rows = await confirmed(generation, found)
    if (rows.length > 0)
      yield rows.map(({ id, building }) => toRecord({ id, building: JSON.parse(building) }, generation))
    after = rows.at(-1)?.id
  }
}

/** Every venue and site that is in no building. */
export async function* allUnplaced(db: Database): AsyncGenerator<UnplacedVenue[]> {
  const generation = await readRegistry(db, async (current) => current)
  const entries = db
    .selectFrom('registryEntries')
    .select(['row', 'summary'])
    .where('row', '<', UNPLACED_ROWS.end)
    .where(generation.holds)
  for (let after: number | undefined = UNPLACED_ROWS.start; after !== undefined; ) {
    const rows: Array<{ row: number; summary: string }> = await entries
      .where('row', '>', after)
      .orderBy('row')
      .limit(BATCH)
      .execute()
    const venues: UnplacedVenue[] = []
    for (const { summary } of rows) {
      const unplaced: StoredUnplaced = JSON.parse(summary)
      venues.push({ ...toVenue(unplaced.venue, generation), candidates: await candidatesOf(generation, unplaced) })
    }
    if ((await confirmed(generation, venues)).length > 0) yield venues
    after = rows.at(-1)?.row
  }
}
