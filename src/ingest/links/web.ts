import { once } from 'node:events'
import { Agent as HttpAgent, type IncomingHttpHeaders } from 'node:http'
import { Agent as HttpsAgent } from 'node:https'
import type { LookupFunction } from 'node:net'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import got, { type Agents, type Response } from 'got'
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent'
import spec from '../../../generated/openapi.json' with { type: 'json' }
import { retryAfterSeconds } from '../../../generated/runtime/retry-after.ts'

const ATTEMPTS = 3
const LONGEST_WAIT_MS = 60_000
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504])
const PASSING_FAULTS = new Set(['ECONNRESET', 'ETIMEDOUT', 'EAI_AGAIN'])
const TIMEOUT = { lookup: 15_000, connect: 15_000, socket: 60_000, request: 3_600_000 }

export interface FetchSettings {
  /** Each is `host` or `host:port`. These may have private addresses. */
  allowHosts: string[]
  /** The least time between two requests to one host, and the first pause after a failure. */
  fetchPauseMs: number
}

export interface WebOptions extends FetchSettings {
  lookup?: LookupFunction
  signal?: AbortSignal
}

export interface Reply {
  status: number
  headers: IncomingHttpHeaders
  /** Read it or destroy it. */
  body: Readable
}

/** The address guard turned a request down, and nothing was sent. */
export class RefusedAddress extends Error {}

/** The host has asked for a longer rest than is worth waiting for, and nothing was sent. */
export class RestingHost extends Error {}

/** The name under which a URL's host and port are allowed. */
export const hostAndPort = ({ protocol, hostname, port }: URL): string =>
  `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`

/** The same, with no host allowed. */
export const guarded = <Settings extends FetchSettings>(settings: Settings): Settings => ({
  ...settings,
  allowHosts: [],
})

/** Whether a request may reach a private address. One that has been to any other host may not: that host chose where it goes. */
export const isAllowed = (allowHosts: string[], visited: URL[]): boolean =>
  visited.every((url) => allowHosts.some((host) => [url.hostname, hostAndPort(url)].includes(host.toLowerCase())))

/** The only way in which a harvest or a link reaches the network. */
export class Web {
  readonly #options: WebOptions
  readonly #open: Agents
  readonly #guarded: Agents
  readonly #restsUntil = new Map<string, number>()
  readonly #nextTurn = new Map<string, number>()

  constructor(options: WebOptions) {
    const { lookup } = options
    this.#options = options
    const shared = lookup ? { lookup } : {}
    this.#open = { http: new HttpAgent(shared), https: new HttpsAgent(shared) }
    // These check the address that a socket is about to connect to, so a name cannot resolve differently in between.
    this.#guarded = { http: new RequestFilteringHttpAgent(shared), https: new RequestFilteringHttpsAgent(shared) }
  }

  /** Follows redirects, and tries again after a fault that may pass. A reply of any status is returned. */
  async get(url: URL, headers: Record<string, string | undefined> = {}): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      await this.#takeTurn(url.host)
      let wait = this.#options.fetchPauseMs * 4 ** attempt
      try {
        const reply = await this.#send(url, headers)
        if (!PASSING_STATUSES.has(reply.status)) return reply
        wait = Math.max(wait, (retryAfterSeconds(reply.headers['retry-after']) ?? 0) * 1000)
        if (wait > LONGEST_WAIT_MS) this.#restsUntil.set(url.host, Date.now() + wait)
        if (attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) return reply
        reply.body.destroy()
      } catch (error) {
        if (attempt === ATTEMPTS || !PASSING_FAULTS.has((error as NodeJS.ErrnoException).code ?? '')) throw error
      }
      this.#nextTurn.set(url.host, Date.now() + wait)
    }
  }

  async #takeTurn(host: string): Promise<void> {
    if ((this.#restsUntil.get(host) ?? 0) > Date.now())
      throw new RestingHost(`${host} has asked to be left alone for a while.`)
    const turn = Math.max(this.#nextTurn.get(host) ?? 0, Date.now())
    this.#nextTurn.set(host, turn + this.#options.fetchPauseMs)
    await sleep(Math.max(turn - Date.now(), 0), undefined, { signal: this.#options.signal })
  }

  #agentsFor(visited: URL[]): Agents {
    if (!visited.every(({ protocol }) => /^https?:$/.test(protocol)))
      throw new RefusedAddress('Only http and https addresses are fetched.')
    return isAllowed(this.#options.allowHosts, visited) ? this.#open : this.#guarded
  }

  async #send(url: URL, headers: Record<string, string | undefined>): Promise<Reply> {
    const visited = [url]
    const body = got.stream(url, {
      agent: this.#agentsFor(visited),
      headers: { 'user-agent': `Daicho/${spec.info.version}`, ...headers },
      timeout: TIMEOUT,
      throwHttpErrors: false,
      signal: this.#options.signal,
      hooks: {
        beforeRedirect: [
          (options) => {
            visited.push(new URL(String(options.url)))
            options.agent = this.#agentsFor(visited)
          },
        ],
      },
    })
    // Whoever reads the body is told of a fault in it. One that is never read must not end the process.
    body.on('error', () => {})
    try {
      const [response] = (await once(body, 'response')) as [Response]
      return { status: response.statusCode, headers: response.headers, body }
    } catch (error) {
      if (!/^DNS lookup .* is not allowed/.test((error as Error).message)) throw error
      const hosts = [...new Set(visited.map(({ host }) => host))].join()
      throw new RefusedAddress(
        `${visited.at(-1)?.host} is not a public address. To fetch from it, give --allow-hosts ${hosts}.`,
      )
    }
  }
}
