import type { MiddlewareHandler } from 'hono'
import type { Env } from './env.ts'

const EXPOSED =
  'Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, ETag, Content-Disposition, Content-Range, Accept-Ranges, Mcp-Session-Id, Mcp-Protocol-Version, OData-Version, Preference-Applied'

/**
 * The headers of every reply. Any page may read: no cookie is involved, and a page has a token only if it was given one.
 * Hono's `cors` would answer every OPTIONS, where one that is no preflight must get 405.
 */
export const commonHeaders: MiddlewareHandler<Env> = async (c, next) => {
  c.header('Access-Control-Allow-Origin', '*')
  c.header('X-Content-Type-Options', 'nosniff')
  if (c.req.header('Origin')) c.header('Access-Control-Expose-Headers', EXPOSED)
  if (c.req.method !== 'OPTIONS' || !c.req.header('Access-Control-Request-Method')) return next()
  return c.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
    'Access-Control-Allow-Headers': c.req.header('Access-Control-Request-Headers') ?? '',
    'Access-Control-Max-Age': '86400',
  })
}
