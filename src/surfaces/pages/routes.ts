import { Hono, type MiddlewareHandler } from 'hono'
import { ApiProblemError, BadRequest } from '../../../generated/problems.ts'
import type { Env } from '../../http/env.ts'
import { invoke } from '../../operations/invoke.ts'
import { assetRoutes } from './assets/files.ts'
import { catalogPages } from './catalog/routes.tsx'
import { discoveryRoutes } from './discovery/routes.ts'
import { homePages } from './home/routes.tsx'
import { tileRoutes } from './maps/routes.ts'
import { isPagePath } from './paths.ts'
import { publishingPages } from './publishing/routes.ts'
import { sessionViewer } from './publishing/sign-in/session-cookie.ts'
import { registryPages } from './registry/routes.tsx'
import { redirect } from './reply.ts'
import type { PageOptions } from './visit.ts'

/** A page repeats its URL in its links. Only the SQL console, which has few, takes all that the server does. */
const LONGEST_URL = 16 * 1024

const beforePage: MiddlewareHandler<Env> = async (c, next) => {
  if (!isPagePath(c.req.path)) return next()
  const { pathname, search } = new URL(c.req.url)
  if (c.req.url.length > LONGEST_URL && !/^\/resources\/[\w-]{36}\/sql(\.md)?$/.test(pathname)) {
    const detail = `A page's URL is limited to ${LONGEST_URL} bytes.`
    throw new ApiProblemError({ status: 414, title: 'URI Too Long', detail }, 'bad_request')
  }
  // Hono would pass on an escape that it cannot decode as if it were text.
  try {
    decodeURIComponent(pathname)
  } catch {
    throw new BadRequest('A percent-escape in the path does not decode.')
  }
  // With two slashes first, the target would be another host.
  if (/^\/[^/].*\/$/.test(pathname)) return redirect(c, pathname.replace(/(?<!\/)\/+$/, '') + search, 308)
  c.set('hasBuildings', (await invoke('listPrefectures', {}, c.var.context)).length > 0)
  await next()
}

/** Everything for people and crawlers. Mounted last, so that no other surface pays for its middleware. */
export function pageRoutes(options: PageOptions): Hono<Env> {
  const app = new Hono<Env>()
  app.use((c, next) => {
    c.set('pageOptions', options)
    return next()
  }, beforePage)
  app.use(sessionViewer)
  for (const routes of [
    assetRoutes,
    tileRoutes,
    discoveryRoutes,
    registryPages,
    homePages,
    catalogPages,
    publishingPages,
  ])
    app.route('/', routes())
  return app
}
