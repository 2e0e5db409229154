import { TooManyRequests } from '../../generated/problems.ts'
import type { Exchange } from './env.ts'
import { setUsualHeader } from './headers.ts'

/** The registry has the first three. */
export type Surface = 'api' | 'mcp' | 'page' | 'catalog'

export interface RateLimitOptions {
  /** Requests a minute, or null for no limits. */
  budgets: Record<Surface, number> | null
  trustProxy: boolean
  now(): Date
}

/** Each surface words this in its own format. */
export class OverBudget extends TooManyRequests {
  readonly surface: Surface
  readonly limit: number

  constructor(surface: Surface, limit: number, retryAfter: number) {
    super(`The ${surface} surface allows ${limit} requests per minute; retry after ${retryAfter}s.`, { retryAfter })
    this.surface = surface
    this.limit = limit
  }
}

export function addressOf(c: Exchange, trustProxy: boolean): string {
  // The proxy appends the address that it saw. Whatever stands before that, the caller wrote.
  const forwarded = trustProxy ? c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined
  return forwarded || (c.env?.incoming?.socket.remoteAddress ?? '')
}

/** Budgets for windows that open on the clock's minute. */
export class RateLimits {
  readonly #options: RateLimitOptions

  constructor(options: RateLimitOptions) {
    this.#options = options
  }

  /** Counts one request against a token, or else against the caller's address. Throws `OverBudget`. */
  async spend(c: Exchange, surface: Surface, tokenId: string | null = null): Promise<void> {
    const limit = this.#options.budgets?.[surface]
    if (limit === undefined) return
    const seconds = Math.floor(this.#options.now().getTime() / 1000)
    const caller = `${surface} ${tokenId ?? addressOf(c, this.#options.trustProxy)}`
    const spent = await c.get('context').traffic.count(caller, Math.floor(seconds / 60))
    if (spent > limit) throw new OverBudget(surface, limit, 60 - (seconds % 60))
    if (surface === 'api') {
      setUsualHeader(c, 'X-RateLimit-Limit', String(limit))
      setUsualHeader(c, 'X-RateLimit-Remaining', String(limit - spent))
    }
  }
}
