import type { Upload } from '../../../generated/runtime/upload.ts'
import type { Job } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { findJob } from '../jobs/find-jobs.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, datasetToChange, resourceToChange } from '../rights.ts'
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
  claim: (place: Place, context: Context) => Promise<string> | string,
): Promise<Job> {
  await find(outer)
  if ((file.size ?? 0) > outer.uploadBytes) throw tooLargeToStore(outer.uploadBytes)
  await outer.blobs.requireRoom(file.size)
  return receiveFile(outer, file.chunks, outer.uploadBytes, (stored) =>
    changing(outer, async (context) => {
      const resourceId = await claim(await find(context), context)
      return findJob(context, await queueVersion(context, resourceId, { ...stored, format: format?.toLowerCase() }))
    }),
  )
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
    ({ datasetId, path, resource }, { db }) =>
      resource?.id ?? saveResource(db, datasetId, { ...newDetails(path), format: input.format }),
  )
