import { hash, randomBytes } from 'node:crypto'
import { TooManyRequests } from '../../generated/problems.ts'
import type { Exchange } from './env.ts'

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

/** Budgets for windows that open on the clock's minute. Addresses are kept only as salted hashes, for that minute. */
export class RateLimits {
  readonly #options: RateLimitOptions
  readonly #salt = randomBytes(16).toString('hex')
  readonly #spent = new Map<string, number>()
  #minute = 0

  constructor(options: RateLimitOptions) {
    this.#options = options
  }

  /** Counts one request against a token, or else against the caller's address. Throws `OverBudget`. */
  spend(c: Exchange, surface: Surface, tokenId: string | null = null): void {
    const limit = this.#options.budgets?.[surface]
    if (limit === undefined) return
    const seconds = Math.floor(this.#options.now().getTime() / 1000)
    const minute = Math.floor(seconds / 60)
    if (minute !== this.#minute) this.#spent.clear()
    this.#minute = minute

    const key = `${surface} ${tokenId ?? hash('sha256', this.#salt + this.#addressOf(c), 'base64')}`
    const spent = (this.#spent.get(key) ?? 0) + 1
    this.#spent.set(key, spent)
    if (spent > limit) throw new OverBudget(surface, limit, 60 - (seconds % 60))
    if (surface === 'api') {
      c.header('X-RateLimit-Limit', String(limit))
      c.header('X-RateLimit-Remaining', String(limit - spent))
    }
  }

  #addressOf(c: Exchange): string {
    // The proxy appends the address that it saw. Whatever stands before that, the caller wrote.
    const forwarded = this.#options.trustProxy ? c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined
    return forwarded || (c.env?.incoming?.socket.remoteAddress ?? '')
  }
}
