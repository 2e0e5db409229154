import type { Task, WorkerUtilsOptions } from 'graphile-worker'
import { sql } from 'kysely'
import { FETCHING_KINDS, type JobQueue, type Lane } from '../../context/jobs.ts'
import type { Database } from '../../storage/database.ts'
import { withLease } from '../../storage/lease.ts'
import { Connections } from '../../storage/postgres/connections.ts'
import { clearDue, readyJobs, tableQueue } from './table-queue.ts'

/** How long a job that must follow another waits before it is offered again. */
const WAIT_MS = 500

const TASKS: Record<Lane, string> = { files: 'job', fetching: 'fetch' }

/** A worker holds an advisory lock on its name for as long as its connection lasts, so a dead one's lock is free. */
const abandoned = sql`locked_by is not null and pg_try_advisory_xact_lock_shared(hashtextextended(locked_by, 0))`

/** The job's own row counts its attempts, so the queue never gives up on it. */
async function offer(db: Database, id: string, delayMs: number): Promise<void> {
  const task = sql`case when exists (select from jobs where id = ${id} and kind in (${sql.join(FETCHING_KINDS)}))
    then ${TASKS.fetching} else ${TASKS.files} end`
  await sql`select graphile_worker.add_job(${task}, ${JSON.stringify(id)}, max_attempts => 32767,
    run_at => clock_timestamp() + ${delayMs} * interval '1 millisecond')`.execute(db)
}

async function withGraphile<T>(
  url: string,
  work: (
    graphile: typeof import('graphile-worker'),
    options: WorkerUtilsOptions,
    connections: Connections,
  ) => Promise<T>,
): Promise<T> {
  const graphile = await import('graphile-worker')
  const connections = new Connections(url, 2)
  const logger = new graphile.Logger(() => () => {})
  try {
    return await work(graphile, { pgPool: connections.pool, logger }, connections)
  } finally {
    await connections.close()
  }
}

/** Deals jobs out to any number of workers, through Graphile Worker. `dueAt` is kept too, since a backup carries that. */
export async function postgresQueue(db: Database, url: string): Promise<JobQueue> {
  const exists = async (query: ReturnType<typeof sql>): Promise<boolean> =>
    (await db.selectNoFrom(sql<boolean>`exists (${query})`.as('found')).executeTakeFirstOrThrow()).found
  const migrate = (): Promise<void> =>
    withLease(db, 'queue', () => withGraphile(url, (graphile, options) => graphile.runMigrations(options)))
  // The schema appears with the first of its migrations, so it is whole only once that lease has gone.
  const installed = sql`select where to_regnamespace('graphile_worker') is not null
    and not exists (select from leases where name = 'queue')`
  if (!(await exists(installed))) await migrate()
  let migrated = false

  // The lease is for a worker that lost its connection but is still at work.
  const runInTurn = (id: string, run: (id: string) => Promise<void>): Promise<void> =>
    withLease(db, `job ${id}`, async () => {
      const ready = await readyJobs(db).where('id', '=', id).executeTakeFirst()
      if (ready) return run(id).then(() => clearDue(db, ready))
      if (await exists(sql`select from jobs where id = ${id} and "dueAt" is not null`)) await offer(db, id, WAIT_MS)
    })

  return {
    async send(transaction, id, delayMs = 0) {
      await tableQueue(db).send(transaction, id, delayMs)
      await offer(transaction, id, delayMs)
    },
    hasWork: (lane = 'files') =>
      exists(sql`select from graphile_worker.jobs where task_identifier = ${TASKS[lane]}
        and ((locked_by is null and run_at <= now()) or (${abandoned}))`),
    async work(lane, run) {
      if (!migrated) await migrate()
      migrated = true
      await withGraphile(url, async (graphile, options, { pool }) => {
        await sql`select graphile_worker.force_unlock_workers(
          array(select locked_by from graphile_worker.jobs where ${abandoned}))`.execute(db)
        const client = await pool.connect()
        const failures: unknown[] = []
        const job: Task = (id) =>
          runInTurn(String(id), run).catch((error) => {
            failures.push(error)
            throw error
          })
        try {
          const worker = graphile.runTaskListOnce({ ...options, noHandleSignals: true }, { [TASKS[lane]]: job }, client)
          // Queries on a connection run in order, so this comes before the worker takes a job.
          const named = client.query('select pg_advisory_lock(hashtextextended($1, 0))', [worker.id])
          const [ending] = await Promise.allSettled([worker.promise, named])
          if (ending.status === 'rejected') failures.push(ending.reason)
        } finally {
          client.release(true)
        }
        if (failures.length > 0) throw failures[0]
      })
    },
  }
}
