import { HTTPException } from 'hono/http-exception'
import type { ZodError } from 'zod'
import {
  ApiProblemError,
  BadRequest,
  InternalServerError,
  MethodNotAllowed,
  UnsupportedMediaType,
} from '../../generated/problems.ts'
import { describeError, isStoreFault } from '../storage/faults.ts'
import type { Exchange } from './env.ts'
import type { Logger } from './logging.ts'

/** Names what failed and why, without repeating the caller's values. */
export function invalid(part: string, { issues }: ZodError): BadRequest {
  const faults = issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  return new BadRequest(`Invalid ${part}. ${faults.join('; ')}.`)
}

/** Work ends with its signal's reason when the caller goes away. The one that Hono's server gives is a string. */
const isAbort = (error: unknown): boolean =>
  typeof error === 'string' || (error as Error | undefined)?.name === 'AbortError'

/** What a caller may be told of an error. One that is our fault is logged, and says nothing of its cause. */
export function asProblem(error: unknown, log: Logger): ApiProblemError {
  if (isStoreFault(error)) log.error({ cause: describeError(error) }, 'a store failed')
  if (error instanceof ApiProblemError) return error
  if (error instanceof HTTPException && error.status === 415)
    return new UnsupportedMediaType('Send the body as application/json.')
  if (error instanceof HTTPException && error.status === 400) return new BadRequest('Invalid body. It is not JSON.')
  if (!isAbort(error)) log.error({ err: error }, 'unexpected error')
  return new InternalServerError('The server failed to answer. The fault is in its log.')
}

export function setProblemHeaders(c: Exchange, { status, retryAfter, headers }: ApiProblemError): void {
  for (const [name, value] of Object.entries(headers)) c.header(name, value)
  if (retryAfter !== undefined) c.header('Retry-After', String(retryAfter))
  // RFC 6750 names an error only to a caller who sent a token.
  if (status === 401)
    c.header(
      'WWW-Authenticate',
      `Bearer realm="daicho"${c.req.header('Authorization') ? ', error="invalid_token"' : ''}`,
    )
}

export function notAllowed(c: Exchange, allow: string): MethodNotAllowed {
  c.header('Allow', allow)
  return new MethodNotAllowed(`This path takes ${allow}.`)
}
