import { Conflict } from '../../../generated/problems.ts'
import type { Database } from '../../storage/database.ts'
import type { State } from '../../storage/schema/catalog.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { type Author, audit, editing } from '../editing.ts'
import { settleCurrentVersion } from '../resources/save-resource.ts'
import { subjectOf, type TargetIds } from './target.ts'

async function checkOrganizationStands(db: Database, datasetId: string): Promise<void> {
  const owner = await db
    .selectFrom('datasets')
    .innerJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where('datasets.id', '=', datasetId)
    .select(['organizations.name', 'organizations.state'])
    .executeTakeFirst()
  if (owner?.state === 'withdrawn')
    throw new Conflict(`Its organization, ${owner.name}, is deleted. Reinstate that first.`)
}

/** Withdraws something, or reinstates it. What is withdrawn is kept, and served to no one. */
export function setState(author: Author, target: TargetIds, state: State): Promise<void> {
  const { datasetId, resourceId, version } = target
  return editing(author, async (db) => {
    if (resourceId === undefined) {
      if (state === 'active') await checkOrganizationStands(db, datasetId)
      await db.updateTable('datasets').set({ state }).where('id', '=', datasetId).execute()
    } else if (version === undefined) {
      await db.updateTable('resources').set({ state }).where('id', '=', resourceId).execute()
    } else {
      await db
        .updateTable('versions')
        .set({ state })
        .where('resourceId', '=', resourceId)
        .where('number', '=', version)
        .execute()
      await settleCurrentVersion(db, resourceId)
    }
    await touchDataset(db, datasetId, author.now())
    await audit(db, { ...subjectOf(target), action: state === 'active' ? 'reinstate' : 'delete' })
  })
}
