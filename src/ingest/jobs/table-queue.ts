import { FETCHING_KINDS, type JobQueue, type Lane } from '../../context/jobs.ts'
import type { Database } from '../../storage/database.ts'
import { withLease } from '../../storage/lease.ts'

/** The jobs that are due, and wait for no earlier one of their resource. */
export const readyJobs = (db: Database) =>
  db
    .selectFrom('jobs')
    .where('dueAt', '<=', Date.now())
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('jobs as earlier')
            .whereRef('earlier.resourceId', '=', 'jobs.resourceId')
            .whereRef('earlier.number', '<', 'jobs.number')
            .where('earlier.dueAt', 'is not', null)
            .select('earlier.id'),
        ),
      ),
    )
    .select(['id', 'dueAt'])

/** One that was sent again meanwhile has another time, and stays due. */
export async function clearDue(db: Database, job: { id: string; dueAt: number | null }): Promise<void> {
  await db.updateTable('jobs').set({ dueAt: null }).where('id', '=', job.id).where('dueAt', '=', job.dueAt).execute()
}

/** The built-in queue, which is a column of the `jobs` table. A job stays due until it ends, so one that is cut short runs again. */
export function tableQueue(db: Database): JobQueue {
  const next = (lane: Lane) =>
    readyJobs(db)
      .where('kind', lane === 'fetching' ? 'in' : 'not in', FETCHING_KINDS)
      .orderBy('dueAt')
      .orderBy('number')
      .limit(1)
      .executeTakeFirst()

  return {
    async send(transaction, id, delayMs = 0) {
      await transaction
        .updateTable('jobs')
        .set({ dueAt: Date.now() + delayMs })
        .where('id', '=', id)
        .execute()
    },
    hasWork: async (lane = 'files') => (await next(lane)) !== undefined,
    work: (lane, run) =>
      withLease(db, `${lane} jobs`, async (lease) => {
        for (let job = await next(lane); job; job = await next(lane)) {
          await lease.confirm(db)
          await run(job.id)
          await clearDue(db, job)
        }
      }),
  }
}
