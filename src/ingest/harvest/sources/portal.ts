import { buffer } from 'node:stream/consumers'
import type { Fields } from '../../../catalog/portal/entry.ts'
import type { Web } from '../../links/web.ts'
import { isFields, textOf, timeOf } from '../values.ts'
import { documentSource } from './dump.ts'
import { decode, listingOf, parseJson, refuseLarge, resultOf } from './listing.ts'
import type { Found, Source } from './source.ts'

const LISTED_AT_ONCE = 1000
/** Their IDs go in a URL, which some proxies cut off at 2 KB. */
const FETCHED_AT_ONCE = 35
/** After this many failures in a row the portal is down, and is left alone. */
const MOST_FAILURES = 5

/** The time at which each dataset that is here was last modified at its source, by its ID there. */
export type Held = ReadonlyMap<string, string | null>

class HttpError extends Error {
  /** CKAN itself says that the thing is not there for us. A proxy's 403 or 404 has no envelope, and says nothing. */
  readonly isAbsence: boolean

  constructor(status: number, text: string) {
    super(`The server answered with HTTP ${status}.`)
    this.isAbsence = [403, 404, 410].includes(status) && text.includes('"success"')
  }
}

async function fetchText(web: Web, url: URL): Promise<string> {
  const { status, body } = await web.get(url, { accept: 'application/json' })
  async function* limited(): AsyncGenerator<Buffer> {
    let size = 0
    for await (const chunk of body) {
      size += chunk.length
      refuseLarge(size)
      yield chunk
    }
  }
  const bytes = await buffer(limited())
  if (status !== 200) throw new HttpError(status, bytes.toString())
  return decode(bytes)
}

const isWhole = (record: Fields): boolean => Array.isArray(record.resources)

/**
 * Lists every dataset's ID and time, and fetches those that differ from what is held. There is no cursor, so a run that
 * was cut short is finished by the next, and a change that is dated in the past is not missed.
 */
class CkanPortal implements Source {
  readonly #web: Web
  readonly #root: string
  readonly #held: Held
  readonly #listed = new Set<string>()
  #isListed = false
  #failures = 0

  constructor(web: Web, root: string, held: Held) {
    this.#web = web
    this.#root = root
    this.#held = held
  }

  async *found(): AsyncGenerator<Found> {
    let [total, lostPages] = [1, 0]
    for (let start = 0, size = LISTED_AT_ONCE; start < total && this.#failures < MOST_FAILURES; start += size) {
      const page = { fl: 'id,metadata_modified', sort: 'id asc', rows: `${LISTED_AT_ONCE}`, start: `${start}` }
      try {
        const listing = await this.#search(page)
        const fresh = listing.records.filter((record) => !this.#listed.has(textOf(record.id)))
        if (fresh.length === 0) throw new Error('The page lists no datasets, or only those of earlier pages.')
        total = listing.total ?? Number.POSITIVE_INFINITY
        // A portal may give fewer rows than were asked for.
        size = listing.records.length
        this.#failures = 0
        yield* this.#update(fresh)
      } catch (error) {
        lostPages++
        yield this.#failure(`package_search from row ${start}`, error)
      }
    }
    this.#isListed = lostPages === 0 && this.#failures < MOST_FAILURES
  }

  /** Rows shift between pages when a dataset is added or deleted, so the portal is asked about each one that is missing. */
  async dropped(remoteIds: string[]): Promise<string[]> {
    const dropped: string[] = []
    for (const id of this.#isListed ? remoteIds.filter((id) => !this.#listed.has(id)) : []) {
      const isGone = await this.#call('package_show', { id }).then(
        (record) => isFields(record) && (record.private === true || (record.state ?? 'active') !== 'active'),
        (error) => error instanceof HttpError && error.isAbsence,
      )
      if (isGone) dropped.push(id)
    }
    return dropped
  }

  async *#update(listed: Fields[]): AsyncGenerator<Found> {
    const stale: string[] = []
    for (const record of listed) {
      const [id, modifiedAt] = [textOf(record.id), timeOf(record.metadata_modified)]
      this.#listed.add(id)
      // A portal that ignores `fl` has sent all of it.
      if (isWhole(record)) yield { where: id, dialect: 'ckan', record }
      else if (modifiedAt && this.#held.get(id) === modifiedAt) yield { unchanged: id }
      else stale.push(id)
    }
    while (stale.length > 0) yield* this.#fetch(stale.splice(0, FETCHED_AT_ONCE))
  }

  /** In one search, and then one by one whatever that did not bring. */
  async *#fetch(ids: string[]): AsyncGenerator<Found> {
    if (this.#failures >= MOST_FAILURES) return
    const fq = `id:(${ids.map((id) => JSON.stringify(id)).join(' OR ')})`
    const { records } = await this.#search({ fq, rows: `${ids.length}` }).catch(() => ({ records: [] }))
    for (const id of ids) {
      if (this.#failures >= MOST_FAILURES) return
      try {
        const record =
          records.find((one) => one.id === id && isWhole(one)) ?? (await this.#call('package_show', { id }))
        this.#failures = 0
        yield { where: id, dialect: 'ckan', record }
      } catch (error) {
        yield this.#failure(`package_show of ${id}`, error)
      }
    }
  }

  #failure(request: string, error: unknown): Found {
    const stop = ++this.#failures === MOST_FAILURES ? ' The harvest stops here. Run it again to go on.' : ''
    return { where: `${this.#root} ${request}`, problem: (error as Error).message + stop }
  }

  async #search(parameters: Record<string, string>): Promise<{ records: Fields[]; total?: number }> {
    const { records, total } = listingOf(await this.#call('package_search', parameters))
    return { records: records.filter(isFields), total }
  }

  async #call(action: string, parameters: Record<string, string>): Promise<unknown> {
    const url = new URL(`${this.#root}/api/3/action/${action}?${new URLSearchParams(parameters)}`)
    return resultOf(parseJson(await fetchText(this.#web, url)))
  }
}

const isDocument = ({ pathname }: URL): boolean => /\.(json|jsonld)$/i.test(pathname)

/** One spelling for a source. People paste a portal's home page, its list of datasets or its API. */
export function portalLocation(address: string): string {
  const url = new URL(address)
  url.hash = ''
  if (isDocument(url)) return url.href
  if (url.search || /\/(dataset|organization|group)\/[^/]/.test(url.pathname))
    throw new Error(
      'A portal is harvested whole. Give its home page, or save the reply that you want and harvest the file.',
    )
  return url.origin + url.pathname.replace(/(\/api(\/3)?(\/action(\/\w*)?)?|\/datasets?)?\/*$/, '')
}

/** A CKAN portal, or a `data.json` at a URL. */
export function portalSource(web: Web, location: string, held: Held): Source {
  const url = new URL(location)
  if (!isDocument(url)) return new CkanPortal(web, location, held)
  return documentSource(location, false, [{ where: location, text: () => fetchText(web, url) }])
}
