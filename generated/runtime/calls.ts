// Written by `npm run generate` from spec/. Do not edit.
import type { ClientOptions as HttpOptions } from 'openapi-fetch'
import { ApiProblemError, type ProblemClass } from './problem.ts'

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

/** `Retry-After` is a number of seconds, or from some proxies a date. */
function retryAfter(response: Response): number | undefined {
  const header = response.headers.get('Retry-After') ?? ''
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000)
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0)
}

function wait(seconds: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, seconds * 1000)
    signal.addEventListener('abort', () => {
      clearTimeout(timer)
      reject(signal.reason)
    })
  })
}

export function httpOptions({
  baseUrl,
  token,
  retries = 3,
  fetch: send = (request) => fetch(request),
}: ClientOptions): HttpOptions {
  async function patientFetch(request: Request): Promise<Response> {
    for (let attempt = 0; ; attempt++) {
      const response = await send(request.body ? request.clone() : request)
      const seconds = response.status === 429 || response.status === 503 ? retryAfter(response) : undefined
      if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt >= retries) return response
      await response.body?.cancel()
      await wait(seconds, request.signal)
    }
  }
  return { baseUrl, fetch: patientFetch, headers: token ? { Authorization: `Bearer ${token}` } : {} }
}

/** Passes a successful outcome through, and throws a failed one as its problem. */
export function succeeded<Outcome extends { response: Response; error?: unknown }>(
  outcome: Outcome,
  classes: Record<number, ProblemClass | undefined>,
): Outcome {
  const { response, error } = outcome
  if (response.ok) return outcome
  const { status, statusText: title } = response
  // A proxy's error page is not a problem body.
  const detail = (error as { detail?: string } | undefined)?.detail ?? `The server answered ${status}.`
  const options = { retryAfter: retryAfter(response) }
  const Problem = classes[status]
  throw Problem ? new Problem(detail, options) : new ApiProblemError({ status, title, detail }, 'unexpected', options)
}
