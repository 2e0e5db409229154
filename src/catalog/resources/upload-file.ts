import { Conflict } from '../../../generated/problems.ts'
import type { Upload } from '../../../generated/runtime/upload.ts'
import type { Job } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import type { ResourceTable } from '../../storage/schema/catalog.ts'
import { findJob } from '../jobs/find-jobs.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, datasetToChange, resourceToChange } from '../rights.ts'
import { wasPurged } from '../take-back/purged.ts'
import { pathOf, resourceAt } from './paths.ts'
import { queueVersion, receiveFile, tooLargeToStore } from './receive-file.ts'
import { newDetails, saveResource } from './save-resource.ts'

/**
 * `find` checks that the file is wanted: before any of it is read, and again once all of it is, which may be hours later.
 * `claim` then names its resource.
 */
async function receive<Place>(
  outer: Context,
  { file, format }: { file: Upload; format?: string },
  find: (context: Context) => Promise<Place>,
  claim: (place: Place, context: Context, sha256: string) => Promise<string> | string,
): Promise<Job> {
  await find(outer)
  if ((file.size ?? 0) > outer.uploadBytes) throw tooLargeToStore(outer.uploadBytes)
  await outer.blobs.requireRoom(file.size)
  return receiveFile(outer, file.chunks, outer.uploadBytes, (stored) =>
    changing(outer, async (context) => {
      const resourceId = await claim(await find(context), context, stored.sha256)
      return findJob(context, await queueVersion(context, resourceId, { ...stored, format: format?.toLowerCase() }))
    }),
  )
}

async function checkNotTakenBack(db: Database, datasetId: string, sha256: string): Promise<void> {
  if (await wasPurged(db, sha256)) throw new Conflict('These bytes were purged, and are left out.')
  const holders = await db
    .selectFrom('versions')
    .innerJoin('resources', 'resources.id', 'versions.resourceId')
    .where('datasetId', '=', datasetId)
    .where('sha256', '=', sha256)
    .select(['resources.state', 'versions.state as versionState'])
    .execute()
  if (holders.length > 0 && holders.every(({ state, versionState }) => state !== 'active' || versionState !== 'active'))
    throw new Conflict('These bytes were deleted from the dataset, and stay so until they are reinstated.')
}

async function checkNotSuperseded(db: Database, resource: ResourceTable | undefined, sha256: string): Promise<void> {
  if (resource?.originSha256 !== sha256) return
  const same = await db
    .selectFrom('versions')
    .where((eb) => eb.and({ resourceId: resource.id, sha256, state: 'active' }))
    .select('number')
    .orderBy('number', 'desc')
    .executeTakeFirst()
  if (same && same.number !== resource.currentVersion)
    throw new Conflict(`These bytes are version ${same.number}. A later one was made on the site, and it stays.`)
}

export const replaceFile: Operation<'replaceFile'> = (input, outer) =>
  receive(
    outer,
    input,
    async (context) => {
      const resource = await resourceToChange(context, input.id)
      checkUnchanged(resource, input.ifMatch)
      return resource
    },
    ({ id }) => id,
  )

export const uploadFile: Operation<'uploadFile'> = (input, outer) =>
  receive(
    outer,
    input,
    async (context) => {
      const { id: datasetId } = await datasetToChange(context, input.nameOrId)
      const path = pathOf([...(input.section ?? []), input.fileName])
      const resource = await resourceAt(context.db, datasetId, path)
      checkUnchanged(resource, input.ifMatch)
      return { datasetId, path, resource }
    },
    async ({ datasetId, path, resource }, { db }, sha256) => {
      const id = resource?.id ?? (await saveResource(db, datasetId, { ...newDetails(path), format: input.format }))
      if (!input.repeat) return id
      await checkNotTakenBack(db, datasetId, sha256)
      await checkNotSuperseded(db, resource, sha256)
      await db.updateTable('resources').set({ originSha256: sha256 }).where('id', '=', id).execute()
      return id
    },
  )
