import type { Fingerprint } from '../storage/blobs.ts'
import type { Database } from '../storage/database.ts'

/** What each kind of job is given. `src/ingest/jobs/kinds.ts` has the function that runs it. */
export interface JobInputs {
  /** Makes a stored file the next version of a resource. */
  version: Fingerprint & { resourceId: string; format: string }
  /** Reads the current version again, with the overrides that the resource has now, and perhaps in another format. */
  reread: { resourceId: string; format?: string }
  purge: { datasetId: string; resourceId?: string; version?: number }
  /** Brings the registry in line with the catalog. */
  registry: Record<string, never>
  /** Lends a worker to the registry's build in progress. Many run at once. */
  registryAreas: Record<string, never>
  /** Harvests a source again, as it was last asked for. */
  harvest: { location: string }
  /** Checks or fetches the links of these resources. */
  links: { resourceIds: string[] }
}

export type JobKind = keyof JobInputs

/** Jobs that wait on other people's servers have a lane of their own, so that no upload waits for them. */
export const LANES = ['fetching', 'files'] as const
export type Lane = (typeof LANES)[number]
export const FETCHING_KINDS: JobKind[] = ['harvest', 'links']

/** Hands jobs to a worker, at least once each. It carries only IDs: what a job is and how it went are in `jobs`. */
export interface JobQueue {
  /** Call it in the transaction that records the job, so that neither is kept without the other. */
  send(transaction: Database, id: string, delayMs?: number): Promise<void>
  /** In the lane `files`, unless another is named. */
  hasWork(lane?: Lane): Promise<boolean>
  /** Runs a lane's jobs that are due, those of one resource in order, and returns when none is left. */
  work(lane: Lane, run: (id: string) => Promise<void>): Promise<void>
}
