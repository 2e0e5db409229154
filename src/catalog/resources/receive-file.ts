import { join } from 'node:path'
import { ContentTooLarge } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'
import { type Fingerprint, saveStream } from '../../storage/blobs.ts'
import type { Author } from '../editing.ts'
import { queueJob } from '../jobs/queue-job.ts'
import { discardIfUnused, holdingFiles } from '../writing.ts'
import { formatOf } from './summary.ts'

export const tooLargeToStore = (mostBytes: number): Error =>
  new ContentTooLarge(`The file is over this site's limit of ${mostBytes} bytes.`)

/** How much may arrive between two looks at the disk. */
const ROOM_STEP = 2 ** 20

async function* withinLimits(
  { blobs }: Stores,
  chunks: AsyncIterable<Uint8Array>,
  mostBytes: number,
): AsyncGenerator<Uint8Array> {
  let [size, cleared] = [0, 0]
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > mostBytes) throw tooLargeToStore(mostBytes)
    if (size > cleared) {
      await blobs.requireRoom(chunk.length + ROOM_STEP)
      cleared = size + ROOM_STEP
    }
    yield chunk
  }
}

/**
 * Streams a file to the blob store, then calls `claim`, which must give it to a job. Until then nothing can collect it,
 * and if `claim` throws it is not kept.
 */
export function receiveFile<T>(
  stores: Stores,
  chunks: AsyncIterable<Uint8Array>,
  mostBytes: number,
  claim: (file: Fingerprint) => Promise<T>,
): Promise<T> {
  return stores.blobs.withScratch(async (folder) => {
    const path = join(folder, 'file')
    const file = await saveStream(withinLimits(stores, chunks, mostBytes), path)
    await stores.blobs.requireRoom()
    // Sending it to S3 holds nothing, so that uploads need not take turns.
    const settle = await stores.blobs.shelves.stage('files', file.sha256, path)
    return holdingFiles(stores, async () => {
      const wasStored = await settle()
      try {
        return await claim(file)
      } catch (error) {
        // An import may be about to give a version to one that was there before.
        if (!wasStored) await discardIfUnused(stores, file.sha256)
        throw error
      }
    })
  })
}

/** Queues the job that makes a stored file the next version of a resource, in the resource's format by default. */
export async function queueVersion(
  author: Author,
  resourceId: string,
  { sha256, size, format }: Fingerprint & { format?: string },
): Promise<string> {
  // Its ETag changes now, so that of two uploads made against one version only the first is taken.
  const { datasetId, ...resource } = await author.db
    .updateTable('resources')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', resourceId)
    .returning(['datasetId', 'path', 'format'])
    .executeTakeFirstOrThrow()
  const input = { resourceId, sha256, size, format: format ?? formatOf(resource) }
  return queueJob(author, 'version', input, { datasetId, resourceId, sha256 })
}
