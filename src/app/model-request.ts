import type { IncomingHttpHeaders } from 'node:http'
import { retryAfterSeconds } from '../../generated/runtime/retry-after.ts'
import { ModelError } from '../context/models.ts'

/** A model on a small machine of one's own can take minutes. Node's `fetch` would give up after five. */
const PATIENCE_MS = 600_000

/** Azure gives milliseconds in a header of its own. */
const waitAskedBy = (headers: IncomingHttpHeaders): number =>
  Number(headers['retry-after-ms']) || (retryAfterSeconds(headers['retry-after']) ?? 0) * 1000

/** Text that was cut to a length may end in half a character, which OpenAI refuses as bad JSON. */
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '') : value

/** Posts JSON, and gives the reply's. It never retries: callers do, and check first that the data may still be sent. */
export async function postToModel(
  url: string,
  key: string | undefined,
  request: { model: string },
  signal: AbortSignal,
): Promise<unknown> {
  const { got } = await import('got')
  const failure = (message: string, status?: number, waitMs?: number): ModelError =>
    new ModelError(`${request.model}: ${message.slice(0, 500)}`, status, waitMs)

  const { statusCode, headers, body } = await got
    .post(url, {
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(request, wellFormed),
      timeout: { request: PATIENCE_MS },
      retry: { limit: 0 },
      followRedirect: false,
      throwHttpErrors: false,
      signal,
    })
    .catch((error) => Promise.reject(failure(error.message)))
  if (statusCode >= 300) throw failure(`${statusCode} ${body}`, statusCode, waitAskedBy(headers))

  let reply: { error?: { code?: unknown } } | null
  try {
    reply = JSON.parse(body)
  } catch {
    throw failure('the reply is not JSON.')
  }
  // OpenRouter answers 200 before its provider has, and then gives that one's status as a code.
  if (reply?.error) throw failure(JSON.stringify(reply.error), Number(reply.error.code) || undefined)
  return reply
}
