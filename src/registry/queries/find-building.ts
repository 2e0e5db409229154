import type { Slots } from '../../storage/prepared.ts'
import type { Lineage, StoredBuilding } from '../stored-building.ts'
import type { Generation } from './generation.ts'
import { prepared } from './prepared.ts'

export interface Found {
  /** The survivor's, if the ID that was asked for has been merged. */
  id: string
  row: number
  building: StoredBuilding
}

const ledgerRows = prepared(({ db, holds }, slot: Slots<{ id: string }>) =>
  db
    .selectFrom('registryLedger')
    .select(['row', 'retired', 'successor', 'building'])
    .where(holds)
    .where('id', '=', slot('id')),
)

/** Follows merges to the building that now answers for an ID, or says why none does. */
export async function findBuilding(generation: Generation, asked: string): Promise<Found | { absence: string }> {
  for (let id = asked; ; ) {
    const [row] = await ledgerRows(generation, { id })
    if (!row) return { absence: `No building recorded for ${asked}.` }
    if (!row.retired) return { id, row: row.row, building: JSON.parse(row.building) }
    if (row.successor === null) {
      const day = (JSON.parse(row.building) as Lineage).history.at(-1)?.at.slice(0, 10)
      const subject = id === asked ? id : `${asked} became ${id}, which`
      return { absence: `${subject} was retired on ${day} and has no successor.` }
    }
    id = row.successor
  }
}
