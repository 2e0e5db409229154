import { Hono } from 'hono'
import { sha256 } from 'hono/utils/crypto'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { type ApiProblemError, BadRequest, NotFound, NotImplemented } from '../../../generated/problems.ts'
import { getResourceSchemaPath, getResourceSchemaQuery } from '../../../generated/validators.ts'
import type { Env, Exchange } from '../../http/env.ts'
import { invalid, notAllowed } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'
import { jsonType, readDialect } from './dialect.ts'
import { type Feed, toFeed } from './feed.ts'
import { metadataDocument, serviceDocument } from './metadata.ts'
import { checkForOneRow, type Options, readOptions, readSkipToken } from './options.ts'
import { type FeedRequest, rowByKey, rowCollection, rowCount } from './rows.ts'

export const ODATA_PATH = '/odata/v1/resources'

/** The resource, perhaps a version and a sheet, and then the path inside the service. */
const SERVICE_PATH = new RegExp(`^${ODATA_PATH}/([^/]+)(?:/versions/([^/]+))?(?:/tables/([^/]+))?/?(.*?)/?$`)

const tableAddress = getResourceSchemaPath.and(getResourceSchemaQuery)

type Address = Record<'id' | 'version' | 'table', string | undefined>

function decoded(part: string): string {
  try {
    return decodeURIComponent(part)
  } catch {
    throw new BadRequest('A percent-escape in the path does not decode.')
  }
}

/** A client makes every other address from the root and drops the query, so the root names the version and the sheet. */
async function openFeed({ var: { context } }: Exchange, asked: Address, options: Options): Promise<Feed> {
  const { id, version = options.version, table = options.table } = asked
  const token = readSkipToken(options)
  const address = tableAddress.safeParse({ id, table, version: token?.version ?? version })
  if (!address.success) throw invalid('address', address.error)
  const part = (name: string, value?: string): string => (value ? `/${name}/${encodeURIComponent(value)}` : '')
  const root = `${context.baseUrl}${ODATA_PATH}/${id}${part('versions', version)}${part('tables', table)}`
  const feed = toFeed(root, await invoke('getResourceSchema', address.data, context))
  if (token && token.revision !== feed.revision) {
    throw new BadRequest('The table has been read again since the first page. Start from the first page.')
  }
  return feed
}

interface Representation {
  type: string
  body(): string | Promise<string | ReadableStream>
}

function resolve(path: string, request: FeedRequest): Representation {
  const { feed, options, dialect } = request
  const type = jsonType(dialect)
  if (path === '') return { type, body: () => serviceDocument(feed) }
  if (path === '$metadata') return { type: 'application/xml;charset=utf-8', body: () => metadataDocument(feed) }
  if (path === 'Rows' || path === 'Rows()') return { type, body: () => rowCollection(request) }
  if (path === 'Rows/$count') return { type: 'text/plain;charset=utf-8', body: () => rowCount(request) }
  const key = /^Rows\((.+)\)$/s.exec(path)?.[1]
  if (key) {
    checkForOneRow(options)
    return { type, body: () => rowByKey(request, key) }
  }
  if (/^(\$|Rows\/\$|Rows\(.+\)\/)/s.test(path))
    throw new NotImplemented('Only Rows, its count and one row are served.')
  throw new NotFound('This service has $metadata, Rows, Rows/$count and Rows(key).')
}

async function answer(c: Exchange): Promise<Response> {
  if (c.req.method !== 'GET' && c.req.method !== 'HEAD') throw notAllowed(c, 'GET, HEAD')
  const { pathname, searchParams } = new URL(c.req.url)
  const [id, version, table, path = ''] =
    SERVICE_PATH.exec(pathname)
      ?.slice(1)
      .map((part) => part && decoded(part)) ?? []
  const options = readOptions(searchParams)
  const dialect = readDialect(c, options, path)
  const feed = await openFeed(c, { id, version, table }, options)
  const { type, body } = resolve(path, { context: c.var.context, feed, options, dialect })

  // Stored rows never change, so the tag is known before any is read.
  const facts = [feed.root, feed.title, feed.address.version, feed.revision, path, options, dialect]
  const tag = `"${(await sha256(JSON.stringify(facts)))?.slice(0, 32)}"`
  const known = c.req.header('If-None-Match')
  const content = known === '*' || known?.includes(tag) ? null : await body()
  c.header('OData-Version', '4.0')
  c.header('ETag', `W/${tag}`)
  c.header('Vary', 'Accept, Prefer', { append: true })
  // Asked again each time, so that a table that is withdrawn is not served from a cache.
  if (!c.req.header('Authorization')) c.header('Cache-Control', 'no-cache')
  if (content === null) return c.body(null, 304)
  if (dialect.maxPageSize && path === 'Rows') c.header('Preference-Applied', `odata.maxpagesize=${dialect.maxPageSize}`)
  return c.body(content, 200, { 'Content-Type': type })
}

export function odataRoutes(): Hono<Env> {
  return new Hono<Env>().all(`${ODATA_PATH}/:id/*`, answer)
}

export function sendODataProblem(c: Exchange, { status, code, detail }: ApiProblemError): Response {
  const headers = { 'OData-Version': '4.0', 'Content-Language': 'en' }
  return c.json({ error: { code, message: detail } }, status as ContentfulStatusCode, headers)
}
