// Written by `npm run generate` from spec/. Do not edit.
import type { ClientOptions as HttpOptions } from 'openapi-fetch'
import { ApiProblemError, type ProblemClass } from './problem.ts'
import { retryAfterSeconds } from './retry-after.ts'

export interface ClientOptions {
  /** The site's address, such as `http://127.0.0.1:3000`. */
  baseUrl: string
  token?: string
  fetch?: (request: Request) => Promise<Response>
  /** How often to wait out `Retry-After` before throwing. Default 3. */
  retries?: number
}

export interface CallOptions {
  signal?: AbortSignal
}

const LONGEST_WAIT_SECONDS = 120

function wait(seconds: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted()
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer)
      reject(signal?.reason)
    }
    const timer = setTimeout(() => resolve(signal?.removeEventListener('abort', abort)), seconds * 1000)
    signal?.addEventListener('abort', abort)
  })
}

export function httpOptions({ baseUrl, token, fetch: send = (request) => fetch(request) }: ClientOptions): HttpOptions {
  return { baseUrl, fetch: send, headers: token ? { Authorization: `Bearer ${token}` } : {} }
}

export type FileBody = Blob | ReadableStream<Uint8Array> | Uint8Array | string

/** Sends a file as it is. To be able to follow a redirect, `fetch` would keep a copy of all of it in memory. */
export const asFile = (body: FileBody) =>
  ({
    body,
    bodySerializer: () => body,
    headers: { 'Content-Type': 'application/octet-stream' },
    duplex: 'half',
    redirect: 'error',
    window: null,
  }) as const

interface Outcome {
  response: Response
  error?: unknown
}

type ProblemClasses = Record<number, ProblemClass | undefined>

function problemOf({ response, error }: Outcome, classes: ProblemClasses): ApiProblemError {
  const { status, statusText: title } = response
  // A proxy's error page is not a problem body.
  const detail = (error as { detail?: string } | undefined)?.detail ?? `The server answered ${status}.`
  const options = { retryAfter: retryAfterSeconds(response.headers.get('Retry-After')) }
  const Problem = classes[status]
  return Problem ? new Problem(detail, options) : new ApiProblemError({ status, title, detail }, 'unexpected', options)
}

/** Makes a call, again after each `Retry-After`, and throws a failed one as its problem. A stream can be sent only once. */
export function caller({ retries = 3 }: ClientOptions, classes: ProblemClasses) {
  return async <Sent extends Outcome>(send: () => Promise<Sent>, options?: CallOptions, file?: FileBody) => {
    for (let left = file instanceof ReadableStream ? 0 : retries; ; left--) {
      const outcome = await send()
      if (outcome.response.ok || outcome.response.status === 304) return outcome
      const problem = problemOf(outcome, classes)
      const seconds = problem.status === 429 || problem.status === 503 ? problem.retryAfter : undefined
      if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || left <= 0) throw problem
      await wait(seconds, options?.signal)
    }
  }
}
