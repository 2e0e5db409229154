import type { Author } from '../../catalog/editing.ts'
import type { TargetIds } from '../../catalog/take-back/target.ts'
import type { Stores } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'

/** The audit log's name for a harvest. No user can have it. */
const HARVESTER = '(harvest)'

export const asHarvester = (stores: Stores): Author => ({ ...stores, viewer: { user: HARVESTER, tokenId: null } })

/** A harvest brings back only what a harvest withdrew, and no one has withdrawn since. */
export async function wasWithdrawnByHarvest(db: Database, { datasetId, resourceId }: TargetIds): Promise<boolean> {
  const last = await db
    .selectFrom('auditLog')
    .select('user')
    .where((eb) => eb.and({ datasetId, resourceId, action: 'delete', subject: resourceId ? 'resource' : 'dataset' }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst()
  return last?.user === HARVESTER
}
