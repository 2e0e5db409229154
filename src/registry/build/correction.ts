import type { Database } from '../../storage/database.ts'
import type { Box } from '../geometry/box.ts'

/** The records that a correction concerns, as they were when it was made. It holds for them in every later edition. */
export interface Subject {
  keys: string[]
  areas: string[]
  boxes: Box[]
}

export type Correction =
  | ({ kind: 'merge' } & Subject)
  | ({ kind: 'retire'; id: string; into: string | null } & Subject)
  | { kind: 'erase'; sourceId: string }

export type Ruling = Exclude<Correction, { kind: 'erase' }>

export async function loadCorrections(db: Database): Promise<Array<Correction & { applied: boolean }>> {
  const rows = await db.selectFrom('registryCorrections').selectAll().orderBy('id').execute()
  return rows.map(({ correction, applied }) => ({ ...JSON.parse(correction), applied: applied === 1 }))
}

export async function addCorrection(transaction: Database, correction: Correction): Promise<void> {
  await transaction
    .insertInto('registryCorrections')
    .values({ correction: JSON.stringify(correction), applied: 0 })
    .execute()
}
