import { Conflict } from '../../../generated/problems.ts'
import type { Database } from '../../storage/database.ts'
import { eraseRemnants } from '../../storage/erase.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { type Author, audit, editing } from '../editing.ts'
import { settleCurrentVersion } from '../resources/save-resource.ts'
import { removeEntries } from '../search/entries.ts'
import { discardUnusedFiles, writingCatalog } from '../writing.ts'
import { stateOf, subjectOf, type TargetIds } from './target.ts'

async function rememberPurged(db: Database, files: { sha256: string | null }[]): Promise<void> {
  for (const { sha256 } of files) {
    if (sha256 === null) continue
    await db
      .insertInto('purgedFiles')
      .values({ sha256 })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

async function removeVersion(db: Database, resourceId: string, version: number): Promise<void> {
  const removed = db.deleteFrom('versions').where('resourceId', '=', resourceId).where('number', '=', version)
  await rememberPurged(db, await removed.returning('sha256').execute())
  await db.deleteFrom('jobs').where('resourceId', '=', resourceId).where('version', '=', version).execute()
  await settleCurrentVersion(db, resourceId)
}

async function removeRows(db: Database, { datasetId, resourceId, version }: TargetIds): Promise<void> {
  if (resourceId !== undefined && version !== undefined) return removeVersion(db, resourceId, version)
  const resources = db
    .selectFrom('resources')
    .select('id')
    .where(resourceId === undefined ? 'datasetId' : 'id', '=', resourceId ?? datasetId)
  // An upload that failed, or has not been read yet, is held by its job.
  for (const table of ['versions', 'jobs'] as const)
    await rememberPurged(
      db,
      await db.deleteFrom(table).where('resourceId', 'in', resources).returning('sha256').execute(),
    )
  await db
    .updateTable('auditLog')
    .set({ changes: null })
    .where(resourceId === undefined ? 'datasetId' : 'resourceId', '=', resourceId ?? datasetId)
    .execute()

  for (const { id } of await resources.execute()) await removeEntries(db, id)
  await db.deleteFrom('resources').where('id', 'in', resources).execute()
  if (resourceId !== undefined) return
  await removeEntries(db, datasetId)
  await db.deleteFrom('datasets').where('id', '=', datasetId).execute()
}

/** Erases something with its files, tables and search entries. Bytes that another resource also has stay for that one. */
export async function purge(author: Author, target: TargetIds, { onlyWithdrawn = false } = {}): Promise<void> {
  await writingCatalog(author, async () => {
    await editing(author, async (db) => {
      await touchDataset(db, target.datasetId, author.now())
      const state = await stateOf(db, target)
      if (state === undefined) return
      if (onlyWithdrawn && state === 'active') throw new Conflict('It was reinstated meanwhile, so it is not purged.')
      await audit(db, { ...subjectOf(target), action: 'purge' })
      await removeRows(db, target)
    })
    // All of them, which finishes a purge that was cut short.
    const purged = await author.db.selectFrom('purgedFiles').select('sha256').execute()
    await discardUnusedFiles(
      author,
      purged.map((file) => file.sha256),
    )
  })
  await eraseRemnants(author.db, ['catalogText', 'passageText'])
}
