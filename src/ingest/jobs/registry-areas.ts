import { queueJob } from '../../catalog/jobs/queue-job.ts'
import type { Stores } from '../../context/context.ts'
import { helpRebuild } from '../../registry/index.ts'
import { isSqlite } from '../../storage/dialect.ts'
import type { JobFunction } from './job.ts'

const AREAS_A_WORKER = 4
const MOST_WORKERS = 8
/** A job then goes to the back of the queue, so that a long build keeps no upload waiting. */
const SHIFT_MS = 60_000

/** Asks the site's workers to share a build. The build does not wait for them. SQLite has only the one. */
export async function callWorkers(stores: Stores, areas: number): Promise<void> {
  const wanted = isSqlite(stores.db) ? 0 : Math.min(Math.floor(areas / AREAS_A_WORKER), MOST_WORKERS)
  for (let called = 0; called < wanted; called++) await queueJob(stores, 'registryAreas', {})
}

export const buildAreas: JobFunction<'registryAreas'> = async (input, context) => {
  let built = 0
  const hasMore = await helpRebuild(context.db, { until: Date.now() + SHIFT_MS, onArea: () => built++ })
  if (hasMore) await queueJob(context, 'registryAreas', input)
  return `Areas built: ${built}.`
}
