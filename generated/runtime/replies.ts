// Written by `npm run generate` from spec/. Do not edit.
import type { Context } from 'hono'
import type { Download } from './download.ts'

/** A body's `etag` is its `ETag` header too. */
export function sendJson(c: Context, body: object, status: 200 | 201 | 202): Response {
  if ('etag' in body) c.header('ETag', String(body.etag))
  return c.body(JSON.stringify(body), status, { 'Content-Type': 'application/json' })
}

export async function sendDownload(c: Context, { body, headers, status = 200 }: Download): Promise<Response> {
  for (const [name, value] of Object.entries(headers)) c.header(name, value)
  if (c.req.method !== 'HEAD' && status !== 304) return c.body(body, status)
  // Hono drops the body of a HEAD reply without closing it.
  await body.cancel()
  return c.body(null, status)
}
