import type { MiddlewareHandler } from 'hono'
import type { Env, Exchange } from './env.ts'

const EXPOSED =
  'Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, ETag, Content-Disposition, Content-Range, Accept-Ranges, Mcp-Session-Id, Mcp-Protocol-Version, OData-Version, Preference-Applied'

/** For a header that most replies have. Hono's `c.header` makes a `Headers`, which costs more than all of Node's own. */
export function setUsualHeader(c: Exchange, name: string, value: string): void {
  if (c.env?.outgoing) c.env.outgoing.setHeader(name, value)
  else c.header(name, value)
}

/**
 * The headers of every reply. Any page may read: no cookie is involved, and a page has a token only if it was given one.
 * Hono's `cors` would answer every OPTIONS, where one that is no preflight must get 405.
 */
export const commonHeaders: MiddlewareHandler<Env> = async (c, next) => {
  setUsualHeader(c, 'Access-Control-Allow-Origin', '*')
  setUsualHeader(c, 'X-Content-Type-Options', 'nosniff')
  if (c.req.header('Origin')) c.header('Access-Control-Expose-Headers', EXPOSED)
  if (c.req.method !== 'OPTIONS' || !c.req.header('Access-Control-Request-Method')) return next()
  return c.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
    'Access-Control-Allow-Headers': c.req.header('Access-Control-Request-Headers') ?? '',
    'Access-Control-Max-Age': '86400',
  })
}
