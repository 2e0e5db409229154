import { STATUS_CODES } from 'node:http'
import { isGeneratorObject } from 'node:util/types'
import { Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { ZodError } from 'zod'
import { type ApiProblemError, BadRequest } from '../../../generated/problems.ts'
import type { Fields } from '../../catalog/portal/entry.ts'
import { type BodyLimits, readBody } from '../../http/body.ts'
import type { Env, Exchange } from '../../http/env.ts'
import { notAllowed } from '../../http/problems.ts'
import { isFields } from '../../ingest/harvest/values.ts'
import { streamOf } from '../json-stream.ts'
import { actions } from './actions.ts'
import { SearchQueryError } from './search-fields.ts'

export const CKAN_PATH = /^\/api\/(3\/)?action\//

/** A request that names no action, or whose body cannot be read. */
class Unintelligible extends BadRequest {}

const helpOf = (c: Exchange): string => `${c.var.context?.baseUrl ?? ''}/docs`

const sendError = (c: Exchange, status: number, error: Fields): Response =>
  c.json({ help: helpOf(c), success: false, error }, status as ContentfulStatusCode)

export function sendCkanProblem(c: Exchange, problem: ApiProblemError): Response {
  const { status, message } = problem
  const send = (status: number, __type: string, text = message) => sendError(c, status, { __type, message: text })
  // CKAN answers these with a bare string.
  if (problem instanceof Unintelligible) return c.json(`Bad request - ${message}`, 400)
  if (problem instanceof SearchQueryError) return send(400, 'Search Query Error', `Search Query is invalid: ${message}`)
  if (status === 400) return send(409, 'Validation Error')
  if (status === 401 || status === 403) return send(403, 'Authorization Error', `Access denied: ${message}`)
  if (status === 404) return send(404, 'Not Found Error', `Not found: ${message}`)
  return send(status, STATUS_CODES[status] ?? 'Error')
}

/** A name that is repeated has a list. */
function formFields(form: URLSearchParams | FormData): Fields {
  return Object.fromEntries(
    [...new Set(form.keys())].map((name) => [name, form.getAll(name).length > 1 ? form.getAll(name) : form.get(name)]),
  )
}

/** `curl -d` and older clients send JSON as a form, some of them as the name of a field whose value is 1. */
function bodyFields(body: string): Fields {
  const form = new URLSearchParams(body)
  const [name = ''] = form.keys()
  const json = [body, name].find((text) => /^\s*[[{]/.test(text))
  if (json === undefined) return formFields(form)
  try {
    const fields = JSON.parse(json.replace(/=1$/, ''))
    if (isFields(fields)) return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
  } catch {}
  throw new Unintelligible('JSON Error: The body must be a JSON object.')
}

async function postedFields(c: Exchange, limits: BodyLimits): Promise<Fields> {
  const [body, type = ''] = [await readBody(c, limits), c.req.header('Content-Type')]
  if (!/^multipart\//i.test(type)) return bodyFields(body)
  const form = await new Response(body, { headers: { 'Content-Type': type } }).formData().catch(() => {
    throw new Unintelligible('The form cannot be read.')
  })
  return formFields(form)
}

const opening = (c: Exchange): string => `{"help":${JSON.stringify(helpOf(c))},"success":true,"result":`

async function* enveloped(c: Exchange, result: AsyncIterable<Buffer>): AsyncGenerator<string | Buffer> {
  yield opening(c)
  yield* result
  yield '}'
}

function sendResult(c: Exchange, result: unknown): Response {
  const headers = { 'Content-Type': 'application/json' }
  if (isGeneratorObject(result))
    return c.body(streamOf(enveloped(c, result as Generator & AsyncIterable<Buffer>)), 200, headers)
  return c.body(`${opening(c)}${Buffer.isBuffer(result) ? result : JSON.stringify(result)}}`, 200, headers)
}

/** CKAN's read actions. */
export function ckanRoutes(limits: BodyLimits): Hono<Env> {
  async function answer(c: Exchange): Promise<Response> {
    const name = c.req.param('name') ?? ''
    if (!['GET', 'HEAD', 'POST'].includes(c.req.method)) throw notAllowed(c, 'GET, HEAD, POST')
    const run = Object.hasOwn(actions, name) ? actions[name] : undefined
    if (!run) throw new Unintelligible(`Action name not known: ${name}`)
    const posted = c.req.method === 'POST' ? await postedFields(c, limits) : {}
    try {
      return sendResult(c, await run({ ...formFields(new URL(c.req.url).searchParams), ...posted }, c.var.context))
    } catch (error) {
      if (!(error instanceof ZodError)) throw error
      const faults = error.issues.map(({ path, message }) => [path[0], [message]])
      return sendError(c, 409, { ...Object.fromEntries(faults), __type: 'Validation Error' })
    }
  }
  return new Hono<Env>()
    .all('/api/3/action/:name', answer)
    .all('/api/action/:name', answer)
    .get('/api/3', (c) => c.json({ version: 3 }))
}
