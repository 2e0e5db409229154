import { sql } from 'kysely'
import PQueue from 'p-queue'
import { type LinkScope, linkedResources } from '../../catalog/links/linked.ts'
import type { Stores } from '../../context/context.ts'
import { type Fetcher, type LinkResult, refreshLink } from './refresh-link.ts'
import { fetchingOf, type Repeating, scheduled } from './repeating.ts'
import type { Web } from './web.ts'

/** Each host is asked for one thing at a time. */
const HOSTS_AT_ONCE = 4
const ROWS_AT_ONCE = 500

export interface LinkOutcome extends Omit<LinkResult, 'status'> {
  status: LinkResult['status'] | 'failed'
  dataset: string
  path: string
  resourceId: string
  url: string
}

export interface LinkRequest extends Repeating {
  copy: boolean
  /** Leave them for a server or a worker to do as soon as it can. */
  later?: boolean
}

/** Records that the operator wants these links tried, and returns their resources' IDs. */
export async function askForLinks({ db, now }: Stores, scope: LinkScope, request: LinkRequest): Promise<string[]> {
  const linked = linkedResources(db, scope).select('resources.id').orderBy('datasets.name').orderBy('resources.sortKey')
  const ids = (await linked.execute()).map(({ id }) => id)
  const always = { copy: request.copy ? 1 : 0, fetching: fetchingOf(request.web) } as const
  // Trying a link once leaves its schedule as it is.
  const changes = request.later
    ? { ...always, dueAt: now().toISOString() }
    : request.everyMinutes !== undefined && { ...always, ...scheduled(request, now()) }
  for (let start = 0; start < ids.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto('links')
      .values(ids.slice(start, start + ROWS_AT_ONCE).map((resourceId) => ({ resourceId, ...always, ...changes })))
      .onConflict((conflict) => (changes ? conflict.column('resourceId').doUpdateSet(changes) : conflict.doNothing()))
      .execute()
  }
  return ids
}

/** Tries links that were asked for. `copy` overrides what each is scheduled for. */
export async function refreshLinks(
  fetcher: Fetcher,
  resourceIds: string[],
  webFor: (fetching: string) => Web,
  copy?: boolean,
): Promise<LinkOutcome[]> {
  const { db } = fetcher
  // What is known of another URL says nothing of this one.
  const present = sql<string>`(select url from resources where id = links."resourceId")`
  await db
    .updateTable('links')
    .set({ url: present, health: null, etag: null, lastModified: null, sha256: null })
    .where('resourceId', 'in', resourceIds)
    .where('url', 'is distinct from', present)
    .execute()
  const links = await linkedResources(db, { resourceIds })
    .select(['resources.id as resourceId', 'datasets.name as dataset', 'path', 'links.url', 'resources.format'])
    .select(['health', 'etag', 'lastModified', 'links.sha256', 'copy', 'fetching'])
    .orderBy('datasets.name')
    .orderBy('resources.sortKey')
    .$narrowType<{ url: string; fetching: string }>()
    .where('links.url', 'is not', null)
    .execute()

  const hostOf = ({ url }: { url: string }) => URL.parse(url)?.host
  const outcomes: LinkOutcome[] = []
  async function visit(host: string | undefined): Promise<void> {
    for (const link of links.filter((link) => hostOf(link) === host)) {
      const { dataset, path, resourceId, url } = link
      const result = await refreshLink(fetcher, webFor(link.fetching), { ...link, copy: copy ?? link.copy === 1 })
      outcomes.push({ ...result, dataset, path, resourceId, url })
    }
  }
  const queue = new PQueue({ concurrency: HOSTS_AT_ONCE })
  await queue.addAll([...new Set(links.map(hostOf))].map((host) => () => visit(host))).finally(() => queue.onIdle())
  return outcomes
}
