import type { Stores } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { eraseRemnants } from '../../storage/erase.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { settleCurrentVersion } from '../resources/save-resource.ts'
import { removeEntries } from '../search/entries.ts'
import { discardUnusedFiles, writingCatalog } from '../writing.ts'
import type { Target } from './target.ts'

async function removeRows(db: Database, { datasetId, resourceId, version }: Target): Promise<void> {
  const resources = db
    .selectFrom('resources')
    .select('id')
    .where(resourceId === undefined ? 'datasetId' : 'id', '=', resourceId ?? datasetId)
  const removed = await db
    .deleteFrom('versions')
    .where('resourceId', 'in', resources)
    .where((eb) => eb.and(version === undefined ? {} : { number: version }))
    .returning('sha256')
    .execute()
  for (const file of removed)
    await db
      .insertInto('purgedFiles')
      .values(file)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  if (resourceId !== undefined && version !== undefined) return settleCurrentVersion(db, resourceId)

  for (const { id } of await resources.execute()) await removeEntries(db, id)
  await db.deleteFrom('resources').where('id', 'in', resources).execute()
  if (resourceId !== undefined) return
  await removeEntries(db, datasetId)
  await db.deleteFrom('datasets').where('id', '=', datasetId).execute()
}

/** Erases something with its files, tables and search entries. Bytes that another resource also has stay for that one. */
export async function purge(stores: Stores, target: Target): Promise<void> {
  const { db, now } = stores
  await writingCatalog(stores, async () => {
    await db.transaction().execute(async (transaction) => {
      await removeRows(transaction, target)
      await touchDataset(transaction, target.datasetId, now())
    })
    // All of them, which finishes a purge that was cut short.
    const purged = await db.selectFrom('purgedFiles').select('sha256').execute()
    await discardUnusedFiles(
      stores,
      purged.map((file) => file.sha256),
    )
  })
  await eraseRemnants(db, ['catalogText', 'passageText'])
}
