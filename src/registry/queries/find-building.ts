import type { Lineage, StoredBuilding } from '../stored-building.ts'
import type { Generation } from './generation.ts'

export interface Found {
  /** The survivor's, if the ID that was asked for has been merged. */
  id: string
  row: number
  building: StoredBuilding
}

/** Follows merges to the building that now answers for an ID, or says why none does. */
export async function findBuilding({ db, holds }: Generation, asked: string): Promise<Found | { absence: string }> {
  const ledger = db.selectFrom('registryLedger').select(['row', 'retired', 'successor', 'building']).where(holds)
  for (let id = asked; ; ) {
    const row = await ledger.where('id', '=', id).executeTakeFirst()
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
