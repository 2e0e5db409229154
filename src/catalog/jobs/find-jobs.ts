import { setTimeout as sleep } from 'node:timers/promises'
import { NotFound } from '../../../generated/problems.ts'
import type { Job } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { organizationsOf } from '../../context/viewer.ts'
import { pageOf } from '../../storage/paging.ts'
import { slugOf } from '../../text/slug.ts'
import { namedOrIdentified } from '../datasets/named.ts'
import { requireUser } from '../rights.ts'

const POLL_MS = 100

/** A job is seen by the editors of its dataset or, once that is purged, of the organization that had it. */
function visibleJobs({ db, viewer }: Context) {
  const own = ['', ...organizationsOf(viewer, 'editor')]
  return db
    .selectFrom('jobs')
    .leftJoin('datasets', 'datasets.id', 'jobs.datasetId')
    .$if(!viewer.sysadmin, (jobs) =>
      jobs.where((eb) => eb(eb.fn.coalesce('datasets.organizationId', 'jobs.organizationId'), 'in', own)),
    )
    .select(['jobs.id', 'kind', 'status', 'progress', 'message', 'attempts', 'datasets.name as dataset'])
    .select(['resourceId', 'version', 'jobs.user', 'jobs.createdAt', 'jobs.updatedAt'])
    .orderBy('number', 'desc')
}

const toJob = (row: Omit<Job, 'progress'> & { progress: string | null }): Job => ({
  ...row,
  progress: JSON.parse(row.progress ?? 'null'),
})

export async function findJob(context: Context, id: string): Promise<Job> {
  requireUser(context.viewer)
  const row = await visibleJobs(context).where('jobs.id', '=', id.toLowerCase()).executeTakeFirst()
  if (!row) throw new NotFound(`No job ${id}.`)
  return toJob(row)
}

export async function latestJob(context: Context, resourceId: string): Promise<Job | null> {
  const row = await visibleJobs(context).where('resourceId', '=', resourceId).limit(1).executeTakeFirst()
  return row ? toJob(row) : null
}

export const getJob: Operation<'getJob'> = async ({ id, wait }, context) => {
  for (const deadline = performance.now() + wait * 1000; ; ) {
    const job = await findJob(context, id)
    if ((job.status !== 'queued' && job.status !== 'running') || performance.now() >= deadline) return job
    await sleep(POLL_MS, undefined, { signal: context.signal?.() })
  }
}

export const listJobs: Operation<'listJobs'> = async ({ dataset, resource, status, ...page }, context) => {
  requireUser(context.viewer)
  const jobs = visibleJobs(context)
    .$if(dataset !== undefined, (query) => query.where(namedOrIdentified(slugOf(dataset ?? ''))))
    .where((eb) => eb.and({ resourceId: resource?.toLowerCase(), status }))
  const { items, total } = await pageOf(context.db, jobs, page)
  return { items: items.map(toJob), total }
}
