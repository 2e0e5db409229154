import type { MiddlewareHandler } from 'hono'
import { BadRequest } from '../../generated/problems.ts'
import { viewerOfToken } from '../catalog/accounts/tokens.ts'
import type { Site } from '../context/context.ts'
import { anonymous, type Viewer } from '../context/viewer.ts'
import { isStoreFault } from '../storage/faults.ts'
import type { Env, Exchange } from './env.ts'
import type { RateLimits, Surface } from './rate-limits.ts'

/** A host's name has up to 253 characters. Links are made from it, and some are kept. */
const LONGEST_ADDRESS = 300

export function surfaceOf(path: string): Surface {
  if (!/^\/japan(\/|\.md$|$)/.test(path)) return 'catalog'
  if (/^\/japan\/api(\/|$)/.test(path)) return 'api'
  return /^\/japan\/mcp(\/|$)/.test(path) ? 'mcp' : 'page'
}

/** CKAN's clients send a bare token, in either of two headers. */
function authorizationOf({ req }: Exchange): string | undefined {
  if (!/^\/api\/(3\/)?action\//.test(req.path)) return req.header('Authorization')
  const token = req.header('Authorization') || req.header('X-CKAN-API-Key')
  return token ? token.replace(/^(Bearer +)?/i, 'Bearer ') : undefined
}

/** Works out who is asking, counts the request against their budget, and makes the query functions' context. */
export function admission(site: Site, limits: RateLimits, baseUrl: string | undefined): MiddlewareHandler<Env> {
  async function identify(c: Exchange, authorization: string): Promise<Viewer> {
    c.header('Cache-Control', 'private, no-store')
    try {
      return await viewerOfToken(site.db, /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '', site.now())
    } catch (error) {
      if (!isStoreFault(error)) await limits.spend(c, 'catalog')
      throw error
    }
  }

  return async (c, next) => {
    const surface = surfaceOf(c.req.path)
    // The registry is keyless, so a token sent to it is not looked at.
    const authorization = surface === 'catalog' ? authorizationOf(c) : undefined
    const { url } = c.req
    const ownAddress = url.slice(0, url.indexOf('/', 'https://'.length))
    const context = { viewer: anonymous, baseUrl: baseUrl ?? ownAddress, signal: () => c.req.raw.signal, ...site }
    c.set('context', context)
    if (ownAddress.length > LONGEST_ADDRESS) throw new BadRequest('The Host header is longer than any host name.')
    if (authorization !== undefined) context.viewer = await identify(c, authorization)
    await limits.spend(c, surface, context.viewer.tokenId)
    await next()
  }
}
