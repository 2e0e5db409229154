import type { Updateable } from 'kysely'
import { ApiProblemError } from '../../../generated/problems.ts'
import { discardUnusedFiles, writingCatalog } from '../../catalog/writing.ts'
import type { Site } from '../../context/context.ts'
import { FETCHING_KINDS, type JobKind, LANES, type Lane } from '../../context/jobs.ts'
import type { Database } from '../../storage/database.ts'
import { namingFullDisk, StoreUnavailable } from '../../storage/faults.ts'
import type { JobTable } from '../../storage/schema/catalog.ts'
import { isFaultOfFile, Readers } from '../readers.ts'
import type { JobFunction } from './job.ts'
import { jobKinds } from './kinds.ts'

/** The pause after each failure that is not the job's own fault. After the last, the job has failed. */
const RETRY_PAUSES_MS = [2_000, 30_000, 300_000]

const KEPT_MS = 30 * 86_400_000

/** What the operator's log is told of each attempt, as it starts and as it ends. */
export interface JobEvent {
  job: string
  kind: string
  status: JobTable['status']
  ms: number
  /** The stack of an error that is the server's fault. */
  cause?: string
}

type Ending = Pick<JobTable, 'status' | 'message'> & { pauseMs?: number; cause?: string }

function endingAfter(error: unknown, attempts: number): Ending {
  const isProblem = error instanceof ApiProblemError
  if (isProblem ? error.status < 500 : isFaultOfFile(error))
    return { status: 'failed', message: (error as Error).message }
  // An outage ends, however long it is, and nobody should have to find its jobs afterwards.
  const pauseMs =
    RETRY_PAUSES_MS[attempts - 1] ?? (error instanceof StoreUnavailable ? RETRY_PAUSES_MS.at(-1) : undefined)
  return {
    status: pauseMs === undefined ? 'failed' : 'queued',
    // Any other message may hold a path on the server.
    message: isProblem ? error.detail : 'The server failed to do it. The fault is in its log.',
    pauseMs,
    cause: String((error as Error).stack ?? error),
  }
}

/** Runs a site's jobs in this process, and records how each went. */
export class JobRunner {
  readonly #site: Site
  readonly #readers: Readers

  constructor(site: Site) {
    this.#site = site
    this.#readers = new Readers(site)
  }

  /** Runs the jobs that are due in each lane in turn. */
  async work(lanes: readonly Lane[] = LANES, onEvent: (event: JobEvent) => unknown = () => {}): Promise<void> {
    const { db, jobs, now } = this.#site
    for (const lane of lanes) {
      await jobs.work(lane, async (id) => {
        const event = await this.#attempt(id, onEvent)
        await this.#releaseFile(id)
        if (event) await onEvent(event)
      })
    }
    // Any other job that failed waits to be tried again. A schedule has done that for these.
    await db
      .deleteFrom('jobs')
      .where((eb) =>
        eb('status', 'in', ['done', 'cancelled']).or(eb('status', '=', 'failed').and('kind', 'in', FETCHING_KINDS)),
      )
      .where('sha256', 'is', null)
      .where('updatedAt', '<', new Date(now().getTime() - KEPT_MS).toISOString())
      .execute()
  }

  close(): Promise<void> {
    return this.#readers.close()
  }

  #change(id: string, db: Database = this.#site.db) {
    return db.updateTable('jobs').set({ updatedAt: this.#site.now().toISOString() }).where('id', '=', id)
  }

  async #attempt(id: string, onStart: (event: JobEvent) => unknown): Promise<JobEvent | undefined> {
    const site = this.#site
    // One that is still marked as running was cut short by a crash.
    const job = await this.#change(id)
      .set((eb) => ({ status: 'running', progress: null, attempts: eb('attempts', '+', 1) }))
      .where('status', 'in', ['queued', 'running'])
      .returning(['kind', 'input', 'user', 'attempts'])
      .executeTakeFirst()
    if (!job) return undefined
    await onStart({ job: id, kind: job.kind, status: 'running', ms: 0 })

    const start = performance.now()
    const run = jobKinds[job.kind as JobKind] as JobFunction<JobKind>
    const { pauseMs, cause, ...ending } = await run(JSON.parse(job.input), {
      ...site,
      jobId: id,
      viewer: { user: job.user, tokenId: null },
      readers: this.#readers,
      report: async (progress) => {
        await this.#change(id).set('progress', JSON.stringify(progress)).execute()
      },
    }).then(
      (message): Ending => ({ status: 'done', message: message ?? null }),
      (error) => endingAfter(namingFullDisk(error), job.attempts),
    )
    const columns: Updateable<JobTable> = {
      ...ending,
      progress: null,
      ...(ending.status === 'done' && { sha256: null }),
    }
    await site.db.transaction().execute(async (db) => {
      await this.#change(id, db).set(columns).execute()
      if (pauseMs !== undefined) await site.jobs.send(db, id, pauseMs)
    })
    return { job: id, kind: job.kind, status: ending.status, ms: Math.round(performance.now() - start), cause }
  }

  /** A failed job keeps its file, to be tried again. A cancelled one comes here to give it up. */
  async #releaseFile(id: string): Promise<void> {
    const site = this.#site
    const cancelled = site.db.selectFrom('jobs').where('id', '=', id).where('status', '=', 'cancelled')
    const { sha256 } = (await cancelled.select('sha256').executeTakeFirst()) ?? {}
    if (!sha256) return
    await writingCatalog(site, () => discardUnusedFiles(site, [sha256]))
    await this.#change(id).set({ sha256: null }).execute()
  }
}
