import PQueue from 'p-queue'
import { type LinkScope, linkedResources } from '../../catalog/links/linked.ts'
import type { Stores } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { type Fetcher, type LinkResult, refreshLink } from './refresh-link.ts'
import { fetchingOf, type Repeating, scheduled } from './repeating.ts'
import { guarded, type Web } from './web.ts'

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

/** What is known of one URL says nothing of another. Nor did the operator allow it any host: an editor may have set it. */
async function followUrls(db: Database, scope: LinkScope): Promise<void> {
  const moved = await linkedResources(db, scope)
    .where('links.fetching', 'is not', null)
    .whereRef('links.url', 'is distinct from', 'resources.url')
    .select(['resources.id', 'resources.url', 'fetching'])
    .$narrowType<{ fetching: string }>()
    .execute()
  for (const { id, url, fetching } of moved) {
    await db
      .updateTable('links')
      .set({ url, health: null, etag: null, lastModified: null, sha256: null })
      .set({ fetching: fetchingOf(guarded(JSON.parse(fetching))) })
      .where('resourceId', '=', id)
      .execute()
  }
}

/** A harvest answers for the URLs that its source gave, and not for one that was put in their place or beside them. */
const isFromSource = (url: string | null, record: string | null): boolean =>
  Object.values(JSON.parse(record ?? '{}')).some((value) => typeof value === 'string' && value.trim() === url)

/**
 * Records that the operator wants these links tried. Returns their resources' IDs, each with the URL that may be on an
 * allowed host, or null.
 */
export async function askForLinks(
  { db, now }: Stores,
  scope: LinkScope,
  request: LinkRequest,
): Promise<[id: string, url: string | null][]> {
  await followUrls(db, scope)
  const linked = await linkedResources(db, scope)
    .leftJoin('resourceRecords', 'resourceRecords.resourceId', 'resources.id')
    .select(['resources.id', 'resources.url', 'record'])
    .orderBy('datasets.name')
    .orderBy('resources.sortKey')
    .execute()
  const approved = new Map(
    linked.map(({ id, url, record }) => [id, !scope.source || isFromSource(url, record) ? url : null]),
  )
  const copy = request.copy ? 1 : 0
  // Trying a link once leaves its schedule as it is.
  const schedule = request.later
    ? { dueAt: now().toISOString() }
    : request.everyMinutes !== undefined && scheduled(request, now())
  while (linked.length > 0) {
    const rows = linked.splice(0, ROWS_AT_ONCE).map(({ id, url }) => {
      const fetching = fetchingOf(approved.get(id) ? request.web : guarded(request.web))
      return { resourceId: id, url, copy, ...schedule, fetching } as const
    })
    await db
      .insertInto('links')
      .values(rows)
      .onConflict((conflict) =>
        schedule
          ? conflict
              .column('resourceId')
              .doUpdateSet((eb) => ({ copy, ...schedule, fetching: eb.ref('excluded.fetching') }))
          : conflict.doNothing(),
      )
      .execute()
  }
  return [...approved]
}

/** Tries links that were asked for. `copy` overrides what each is scheduled for. */
export async function refreshLinks(
  fetcher: Fetcher,
  resourceIds: string[],
  webFor: (link: { resourceId: string; url: string; fetching: string }) => Web,
  copy?: boolean,
): Promise<LinkOutcome[]> {
  const { db } = fetcher
  await followUrls(db, { resourceIds })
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
      const result = await refreshLink(fetcher, webFor(link), { ...link, copy: copy ?? link.copy === 1 })
      outcomes.push({ ...result, dataset, path, resourceId, url })
    }
  }
  const queue = new PQueue({ concurrency: HOSTS_AT_ONCE })
  await queue.addAll([...new Set(links.map(hostOf))].map((host) => () => visit(host))).finally(() => queue.onIdle())
  return outcomes
}
