// Written by `npm run generate` from spec/. Do not edit.
import type { Context } from 'hono'
import type { Download } from './download.ts'

export function sendJson(c: Context, body: unknown): Response {
  return c.body(JSON.stringify(body), 200, { 'Content-Type': 'application/json' })
}

export async function sendDownload(c: Context, { body, headers }: Download): Promise<Response> {
  for (const [name, value] of Object.entries(headers)) c.header(name, value)
  if (c.req.method !== 'HEAD') return c.body(body)
  // Hono drops the body of a HEAD reply without closing it.
  await body.cancel()
  return c.body(null)
}
