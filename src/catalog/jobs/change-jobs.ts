import { Conflict } from '../../../generated/problems.ts'
import type { Job } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { audit } from '../editing.ts'
import { changing, requireRole } from '../rights.ts'
import { findJob } from './find-jobs.ts'
import { cancelJobs } from './queue-job.ts'

function changeJob(outer: Context, id: string, change: (job: Job, context: Context) => Promise<void>): Promise<Job> {
  return changing(outer, async (context) => {
    const { db, viewer } = context
    const before = await findJob(context, id)
    const { organizationId, datasetId, resourceId } = await db
      .selectFrom('jobs')
      .selectAll()
      .where('id', '=', before.id)
      .executeTakeFirstOrThrow()
    if (before.kind === 'purge') requireRole(viewer, organizationId, 'admin')
    await change(before, context)
    const after = await findJob(context, id)
    const changes = { status: { from: before.status, to: after.status } }
    await audit(db, { subject: 'job', action: 'update', name: before.id, datasetId, resourceId, changes })
    return after
  })
}

export const retryJob: Operation<'retryJob'> = (input, outer) =>
  changeJob(outer, input.id, async ({ id, status }, { db, jobs, now }) => {
    if (status !== 'failed') throw new Conflict(`The job is ${status}. Only one that failed can be tried again.`)
    await db
      .updateTable('jobs')
      .set({ status: 'queued', message: null, attempts: 0, updatedAt: now().toISOString() })
      .where('id', '=', id)
      .execute()
    await jobs.send(db, id)
  })

export const cancelJob: Operation<'cancelJob'> = (input, outer) =>
  changeJob(outer, input.id, async ({ id, status }, context) => {
    if ((await cancelJobs(context, 'It was cancelled.', (eb) => eb('id', '=', id))) === 0)
      throw new Conflict(`The job is ${status}. Only one that is waiting or has failed can be cancelled.`)
  })
