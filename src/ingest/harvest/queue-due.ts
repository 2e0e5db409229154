import { editing } from '../../catalog/editing.ts'
import { queueJob } from '../../catalog/jobs/queue-job.ts'
import type { Stores } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { nextDue } from '../links/repeating.ts'

/** A harvest waits for the job that is running, so each is kept short. */
const LINKS_IN_A_JOB = 25

/** Nothing is due while a job of its kind is unfinished, so a slow host never fills the queue. */
async function findDue(db: Database, now: string) {
  const isIdle = async (kind: string): Promise<boolean> =>
    !(await db
      .selectFrom('jobs')
      .select('id')
      .where('kind', '=', kind)
      .where('status', 'in', ['queued', 'running'])
      .limit(1)
      .executeTakeFirst())
  const sources = await db
    .selectFrom('harvestSources')
    .select(['location', 'everyMinutes'])
    .where('dueAt', '<=', now)
    .execute()
  const links = await db
    .selectFrom('links')
    .select(['resourceId', 'everyMinutes'])
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .limit(LINKS_IN_A_JOB)
    .execute()
  return {
    sources: sources.length > 0 && (await isIdle('harvest')) ? sources : [],
    links: links.length > 0 && (await isIdle('links')) ? links : [],
  }
}

/** Queues jobs for the harvests and links whose time has come. Any number of processes may call it. */
export async function queueDue(stores: Stores): Promise<void> {
  const now = stores.now()
  const seen = await findDue(stores.db, now.toISOString())
  if (seen.sources.length + seen.links.length === 0) return
  await editing(stores, async (db) => {
    const { sources, links } = await findDue(db, now.toISOString())
    for (const { location, everyMinutes } of sources) {
      await db
        .updateTable('harvestSources')
        .set({ dueAt: nextDue(everyMinutes, now) })
        .where('location', '=', location)
        .execute()
      await queueJob({ ...stores, db }, 'harvest', { location })
    }
    for (const { resourceId, everyMinutes } of links)
      await db
        .updateTable('links')
        .set({ dueAt: nextDue(everyMinutes, now) })
        .where('resourceId', '=', resourceId)
        .execute()
    if (links.length > 0)
      await queueJob({ ...stores, db }, 'links', { resourceIds: links.map((link) => link.resourceId) })
  })
}
