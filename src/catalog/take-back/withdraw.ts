import type { Stores } from '../../context/context.ts'
import type { State } from '../../storage/schema/catalog.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { settleCurrentVersion } from '../resources/save-resource.ts'
import type { Target } from './target.ts'

/** Withdraws something, or reinstates it. What is withdrawn is kept, and served to no one. */
export function setState(
  { db, now }: Stores,
  { datasetId, resourceId, version }: Omit<Target, 'label'>,
  state: State,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (resourceId === undefined) {
      await transaction.updateTable('datasets').set({ state }).where('id', '=', datasetId).execute()
    } else if (version === undefined) {
      await transaction.updateTable('resources').set({ state }).where('id', '=', resourceId).execute()
    } else {
      await transaction
        .updateTable('versions')
        .set({ state })
        .where('resourceId', '=', resourceId)
        .where('number', '=', version)
        .execute()
      await settleCurrentVersion(transaction, resourceId)
    }
    await touchDataset(transaction, datasetId, now())
  })
}
