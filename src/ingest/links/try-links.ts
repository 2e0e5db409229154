import type { LinkScope } from '../../catalog/links/linked.ts'
import type { Site } from '../../context/context.ts'
import { JobRunner } from '../jobs/runner.ts'
import { askForLinks, type LinkOutcome, type LinkRequest, refreshLinks } from './refresh-links.ts'
import { guarded, Web } from './web.ts'

/** Files are read between two batches, so a long run has something to show early. */
const LINKS_AT_ONCE = 50

/** A file that was fetched, now or before, may have been unreadable. */
async function withReading({ db }: Site, outcome: LinkOutcome): Promise<LinkOutcome> {
  if (outcome.status !== 'fetched' && outcome.status !== 'unchanged') return outcome
  const job = await db
    .selectFrom('jobs')
    .select(['status', 'message'])
    .where((eb) => eb.and({ resourceId: outcome.resourceId, kind: 'version' }))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst()
  return job?.message && job.status !== 'done' ? { ...outcome, status: 'failed', message: job.message } : outcome
}

/** Checks or fetches links now, and returns when their files are ready. */
export async function tryLinks(
  site: Site,
  scope: LinkScope,
  request: LinkRequest & { onOutcome(outcome: LinkOutcome): void },
): Promise<void> {
  const approved = new Map(await askForLinks(site, scope, request))
  const ids = [...approved.keys()]
  const [open, closed, runner] = [new Web(request.web), new Web(guarded(request.web)), new JobRunner(site)]
  const webFor = ({ resourceId, url }: Pick<LinkOutcome, 'resourceId' | 'url'>): Web =>
    approved.get(resourceId) === url ? open : closed
  try {
    while (ids.length > 0) {
      const outcomes = await refreshLinks(site, ids.splice(0, LINKS_AT_ONCE), webFor, request.copy)
      if (request.copy) await runner.work(['files'])
      for (const outcome of outcomes) request.onOutcome(await withReading(site, outcome))
    }
  } finally {
    await runner.close()
  }
}
