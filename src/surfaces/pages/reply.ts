import { hash } from 'node:crypto'
import type { Hono } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import type { Child } from 'hono/jsx'
import type { ContentfulStatusCode, RedirectStatusCode } from 'hono/utils/http-status'
import type { ZodType } from 'zod'
import { BadRequest, NotFound } from '../../../generated/problems.ts'
import { anonymous } from '../../context/viewer.ts'
import type { Env, Exchange } from '../../http/env.ts'
import { invalid } from '../../http/problems.ts'
import { compress, takesGzip } from './compression.ts'
import { isPagePath, rootOf, twinOf } from './paths.ts'
import { toHtml } from './render/html.ts'
import { toMarkdown } from './render/markdown.ts'
import { treeOf } from './render/tree.ts'
import { asLanguage, LANGUAGE_COOKIE, type PageOptions, visitOf } from './visit.ts'

const YEAR_SECONDS = 365 * 86_400
/** In characters. Less than this arrives in the first round trip anyway. */
const WORTH_PACKING = 4000
export const MARKDOWN = 'text/markdown; charset=utf-8'

function policyOf({ baseMap }: PageOptions): string {
  const tiles = baseMap ? ` ${new URL(baseMap).origin}` : ''
  return `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:${tiles}; connect-src 'self'${tiles}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`
}

/** Sends a body that a cache may keep, but must check before each use: what is withdrawn is gone at once. */
export async function sendCacheable(
  c: Exchange,
  body: string | Uint8Array<ArrayBuffer>,
  type: string,
): Promise<Response> {
  const tag = `"${hash('sha1', body, 'base64url')}"`
  const isPacked = takesGzip(c) && body.length > WORTH_PACKING
  c.header('ETag', isPacked ? `W/${tag}` : tag)
  c.header('Cache-Control', 'public, no-cache')
  if (c.req.header('If-None-Match')?.includes(tag)) return c.body(null, 304)
  if (!isPacked) return c.body(body, 200, { 'Content-Type': type })
  return c.body(await compress(body), 200, { 'Content-Type': type, 'Content-Encoding': 'gzip' })
}

/** Prints a page, as HTML or as Markdown, and sets the headers that every page has. */
function print(c: Exchange, content: Child, status: number): { body: string; type: string; setsCookie: boolean } {
  const visit = visitOf(c)
  const tree = treeOf(content, visit)
  const isHtml = visit.format === 'html'
  const body = isHtml ? `<!doctype html>${toHtml(tree, rootOf(visit.baseUrl))}` : toMarkdown(tree, visit.baseUrl)
  const type = isHtml ? 'text/html; charset=utf-8' : MARKDOWN
  c.header('Vary', 'Accept, Accept-Language, Authorization, Cookie')
  c.header('Content-Language', visit.language)
  c.header('Content-Security-Policy', policyOf(visit.options))
  c.header('Referrer-Policy', 'same-origin')
  if (!isHtml && status === 200)
    c.header('Link', `<${visit.baseUrl}${visit.path}${new URL(c.req.url).search}>; rel="canonical"`)

  const chosen = asLanguage(visit.query.get('lang'))
  const remembers = isHtml && chosen && chosen !== getCookie(c, LANGUAGE_COOKIE)
  if (remembers) setCookie(c, LANGUAGE_COOKIE, chosen, { maxAge: YEAR_SECONDS, sameSite: 'Lax', httpOnly: true })

  return { body, type, setsCookie: !!remembers }
}

const UNSHARED = { 'Cache-Control': 'private, no-store' }

/** Sends a page that no cache may keep. It is not compressed, since its size could then give away a secret in it. */
export function show(c: Exchange, content: Child, { status = 200 }: { status?: ContentfulStatusCode } = {}): Response {
  const { body, type } = print(c, content, status)
  return c.body(body, status, { 'Content-Type': type, ...UNSHARED })
}

function showToAnyone(c: Exchange, content: Child): Response | Promise<Response> {
  const { body, type, setsCookie } = print(c, content, 200)
  return setsCookie ? c.body(body, 200, { 'Content-Type': type, ...UNSHARED }) : sendCacheable(c, body, type)
}

/** Sends the visitor to a path of this site. One who asked for a twin gets the twin. */
export function redirect(c: Exchange, path: string, status: RedirectStatusCode = 303): Response {
  const target = new URL(c.req.url).pathname.endsWith('.md') ? twinOf(path) : path
  // A browser would keep a permanent redirect for ever, and a building may get its old name back.
  c.header('Cache-Control', 'private, no-cache')
  return c.redirect(rootOf(c.var.pageOptions.baseUrl ?? '') + target, status)
}

type Params<Pattern> = Pattern extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & Params<Rest>
  : Pattern extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown

function paramsOf(pattern: string, path: string): Record<string, string> {
  // No database takes a NUL, so no name has one.
  if (path.includes('%00')) throw new NotFound('No name holds a NUL.')
  const segments = path.split('/')
  return Object.fromEntries(
    pattern
      .split('/')
      .flatMap((part, index) => (part[0] === ':' ? [[part.slice(1), decodeURIComponent(segments[index] ?? '')]] : [])),
  )
}

/** Serves a page and its Markdown twin. `pattern` has plain segments and `:name` segments. */
export function addPage<Pattern extends string>(
  app: Hono<Env>,
  pattern: Pattern,
  answer: (c: Exchange, params: Params<Pattern>) => Child | Response | Promise<Child | Response>,
): void {
  app.on('GET', /:\w+$/.test(pattern) ? [pattern] : [pattern, twinOf(pattern)], async (c) => {
    if (!isPagePath(c.req.path)) return c.notFound()
    const content = await answer(c, paramsOf(pattern, visitOf(c).path) as Params<Pattern>)
    if (content instanceof Response) return content
    return c.var.context.viewer === anonymous ? showToAnyone(c, content) : show(c, content)
  })
}

/** The query string, checked by a validator such as those in generated/validators.ts. A field left empty is not given. */
export function queryOf<Input>(c: Exchange, validator: ZodType<Input>, overrides: object = {}): Input {
  if (c.req.url.includes('%00')) throw new BadRequest('Invalid query parameters. They hold a NUL.')
  const given = Object.entries(c.req.queries()).flatMap(([name, all]) => {
    const values = all.filter((value) => value.trim() !== '')
    return values.length === 0 ? [] : [[name, values.length === 1 ? values[0] : values]]
  })
  const input = validator.safeParse({ ...Object.fromEntries(given), ...overrides })
  if (!input.success) throw invalid('query parameters', input.error)
  return input.data
}
