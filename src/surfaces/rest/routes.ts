import { OpenAPIHono } from '@hono/zod-openapi'
import { BadRequest } from '../../../generated/problems.ts'
import { addRoutes, allowedMethods } from '../../../generated/routes.ts'
import { type BodyLimits, readBody, streamBody } from '../../http/body.ts'
import type { Env } from '../../http/env.ts'
import { invalid, notAllowed } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'

const PARTS: Record<string, string> = { param: 'path parameters', query: 'query parameters', json: 'body' }

const ESCAPED_NUL = /(?<!\\)(?:\\\\)*\\u0000/

/** A publisher's body may hold a long description, or the order of thousands of files. */
const PUBLISHERS_FACTOR = 16

/** `extras` may be any JSON, and what is stored must be printable by recursion. */
const MAX_DEPTH = 64

const nestsPast = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => nestsPast(inner, depth - 1)))

/** Hono passes on an escape that it cannot decode as if it were text. No database takes a NUL. */
function checkEscapes(url: string): void {
  const queryStart = url.includes('?') ? url.indexOf('?') : url.length
  try {
    decodeURIComponent(url.slice(0, queryStart))
  } catch {
    throw new BadRequest('Invalid path parameters. A percent-escape does not decode.')
  }
  if (url.includes('%00'))
    throw new BadRequest(`Invalid ${PARTS[url.indexOf('%00') < queryStart ? 'param' : 'query']}. They hold a NUL.`)
}

export function restRoutes(bodyLimits: BodyLimits): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (!result.success) throw invalid(PARTS[result.target] ?? result.target, result.error)
    },
  })
  for (const [path, allow] of Object.entries(allowedMethods)) {
    const methods = allow.split(', ')
    app.use(path, async (c, next) => {
      if (!methods.includes(c.req.method)) throw notAllowed(c, allow)
      if (c.req.url.includes('%')) checkEscapes(c.req.url)
      await next()
    })
  }
  addRoutes(app, (id, input, c) => invoke(id, input, c.var.context), {
    async json(c, next) {
      const bytes = bodyLimits.bytes * (c.var.context.viewer.user === null ? 1 : PUBLISHERS_FACTOR)
      if (ESCAPED_NUL.test(await readBody(c, { ...bodyLimits, bytes })))
        throw new BadRequest('Invalid body. It holds a NUL.')
      // One that is not JSON is left for the validator to refuse.
      if (nestsPast(await c.req.json().catch(() => null), MAX_DEPTH))
        throw new BadRequest(`Invalid body. It nests past the limit of ${MAX_DEPTH} levels.`)
      await next()
    },
    file: (c) => streamBody(c, bodyLimits),
  })
  app.on(['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'], '/japan/api/v1/*', (c) => {
    throw notAllowed(c, 'GET, HEAD')
  })
  return app
}
