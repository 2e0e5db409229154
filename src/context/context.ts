import type { OperationId, QueryFunction } from '../../generated/operations.ts'
import type { Blobs } from '../storage/blobs.ts'
import type { Database } from '../storage/database.ts'
import type { Traffic } from '../storage/traffic.ts'
import type { JobQueue } from './jobs.ts'
import type { Models } from './models.ts'
import type { SqlEngine } from './sql.ts'
import type { Viewer } from './viewer.ts'

/** Where a site keeps things, and its clock. Code that writes takes this. */
export interface Stores {
  db: Database
  blobs: Blobs
  jobs: JobQueue
  now(): Date
}

/** What lives as long as the process. */
export interface Site extends Stores {
  sql: SqlEngine
  models: Models
  traffic: Traffic
  /** The largest file that can be uploaded. */
  uploadBytes: number
}

/** What a query function is given, beside its input. */
export interface Context extends Site {
  viewer: Viewer
  /** The site's public address, with no trailing slash. */
  baseUrl: string
  /** Aborts when the caller has gone away. Asking for it costs a little, so only slow work does. */
  signal?(): AbortSignal
}

export type Operation<Id extends OperationId> = QueryFunction<Id, Context>
