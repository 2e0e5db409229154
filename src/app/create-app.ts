import { Hono } from 'hono'
import { TrieRouter } from 'hono/router/trie-router'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { type ApiProblemError, NotFound } from '../../generated/problems.ts'
import { mcpServers } from '../../generated/tools.ts'
import type { Site } from '../context/context.ts'
import { admission } from '../http/admission.ts'
import type { Env, Exchange } from '../http/env.ts'
import { commonHeaders } from '../http/headers.ts'
import { type Logger, requestLog } from '../http/logging.ts'
import { asProblem, setProblemHeaders } from '../http/problems.ts'
import { RateLimits } from '../http/rate-limits.ts'
import { readinessHandler } from '../http/readiness.ts'
import { CKAN_PATH, ckanRoutes, sendCkanProblem } from '../surfaces/ckan/routes.ts'
import { dcatRoutes } from '../surfaces/dcat/routes.ts'
import { feedRoutes } from '../surfaces/feed/routes.ts'
import { mcpRoutes, sendMcpProblem } from '../surfaces/mcp/http.ts'
import { ODATA_PATH, odataRoutes, sendODataProblem } from '../surfaces/odata/routes.ts'
import { isPagePath, rootOf } from '../surfaces/pages/paths.ts'
import { sendPageProblem } from '../surfaces/pages/problem-page.tsx'
import { pageRoutes } from '../surfaces/pages/routes.ts'
import { referencePage } from '../surfaces/rest/reference-page.ts'
import { restRoutes } from '../surfaces/rest/routes.ts'
import type { ServerSettings } from './settings.ts'

/** Each surface has its own format for a problem. */
function sendProblem(c: Exchange, problem: ApiProblemError, settings: ServerSettings): Response {
  setProblemHeaders(c, problem)
  if (mcpServers.some(({ path }) => c.req.path.startsWith(path))) return sendMcpProblem(c, problem)
  if (c.req.path.startsWith(ODATA_PATH)) return sendODataProblem(c, problem)
  if (CKAN_PATH.test(c.req.path)) return sendCkanProblem(c, problem)
  if (isPagePath(c.req.path)) return sendPageProblem(c, problem, settings)
  return c.json(problem.toJSON(), problem.status as ContentfulStatusCode)
}

function rateLimits(site: Site, settings: ServerSettings): RateLimits {
  const { apiRateLimit: api, mcpRateLimit: mcp, pageRateLimit: page, catalogRateLimit: catalog, trustProxy } = settings
  return new RateLimits({
    budgets: settings.rateLimit === 'on' ? { api, mcp, page, catalog } : null,
    trustProxy,
    now: site.now,
  })
}

/** Every surface of a site, as one Hono app. */
export function createApp(site: Site, settings: ServerSettings, log: Logger): Hono<Env> {
  const limits = rateLimits(site, settings)
  const body = { bytes: settings.bodyBytes, seconds: settings.bodySeconds }
  const sessions = { most: settings.mcpSessions, minutes: settings.mcpSessionMinutes }

  // Hono would first build its RegExp router, find that the pages' paths do not fit it, and then take this one.
  const app = new Hono<Env>({ router: new TrieRouter() })
  app.get('/healthz', async (c) => {
    await site.db.selectFrom('leases').select('name').limit(1).execute()
    return c.json({ status: 'ok' })
  })
  app.get('/readyz', readinessHandler(site))
  app.use(requestLog(log), commonHeaders, admission(site, limits, settings.baseUrl))
  app.use('/japan/*', async (c, next) => {
    if (!c.req.path.endsWith('/')) return next()
    const { pathname, search } = new URL(c.req.url)
    return c.redirect(rootOf(c.var.context.baseUrl) + pathname.replace(/(?<!\/)\/+$/, '') + search, 308)
  })
  app.route('/', mcpRoutes({ callers: settings, body, sessions, concurrency: settings.mcpConcurrency, limits, log }))
  app.route('/', restRoutes(body))
  app.route('/', odataRoutes())
  app.route('/', ckanRoutes(body))
  app.route('/', dcatRoutes())
  app.route('/', feedRoutes())
  app.route('/', referencePage())
  app.route('/', pageRoutes(settings))
  app.notFound((c) => sendProblem(c, new NotFound('No endpoint has this path. /openapi.json lists them.'), settings))
  app.onError((error, c) => sendProblem(c, asProblem(error, log), settings))
  return app
}
