// Written by `npm run generate` from spec/. Do not edit.
import { ApiProblemError, type ProblemClass, type ProblemOptions } from './runtime/problem.ts'

export { ApiProblemError }

/** The request does not match the schema, or asks for something that cannot be done. */
export class BadRequest extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 400, title: 'Bad Request', detail }, 'bad_request', options)
  }
}

/** The token is not valid, or one is needed. Leave it out for the public view. */
export class Unauthorized extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 401, title: 'Unauthorized', detail }, 'unauthorized', options)
  }
}

/** The caller's role does not allow it. */
export class Forbidden extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 403, title: 'Forbidden', detail }, 'forbidden', options)
  }
}

/** Nothing is there, or nothing that the caller may see. */
export class NotFound extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 404, title: 'Not Found', detail }, 'not_found', options)
  }
}

/** The path does not take this method. */
export class MethodNotAllowed extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 405, title: 'Method Not Allowed', detail }, 'method_not_allowed', options)
  }
}

/** The request, or the work that it asked for, took too long. */
export class RequestTimeout extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 408, title: 'Request Timeout', detail }, 'request_timeout', options)
  }
}

/** It clashes with how things stand, as a name that is taken does. */
export class Conflict extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 409, title: 'Conflict', detail }, 'conflict', options)
  }
}

/** It has changed since the ETag in If-Match was read. */
export class PreconditionFailed extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 412, title: 'Precondition Failed', detail }, 'precondition_failed', options)
  }
}

/** The body is over the limit. */
export class ContentTooLarge extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 413, title: 'Content Too Large', detail }, 'content_too_large', options)
  }
}

/** The body is not JSON, or is a form where a file's own bytes belong. */
export class UnsupportedMediaType extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 415, title: 'Unsupported Media Type', detail }, 'unsupported_media_type', options)
  }
}

/** The range starts beyond the end of the file. */
export class RangeNotSatisfiable extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 416, title: 'Range Not Satisfiable', detail }, 'range_not_satisfiable', options)
  }
}

/** A rate limit or a queue is full. Wait for Retry-After seconds. */
export class TooManyRequests extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 429, title: 'Too Many Requests', detail }, 'too_many_requests', options)
  }
}

/** A fault of the server, never of the request. */
export class InternalServerError extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 500, title: 'Internal Server Error', detail }, 'internal_server_error', options)
  }
}

/** A part of a protocol that this server does not support. */
export class NotImplemented extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 501, title: 'Not Implemented', detail }, 'not_implemented', options)
  }
}

/** The server cannot take the request now. Wait for Retry-After seconds. */
export class ServiceUnavailable extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 503, title: 'Service Unavailable', detail }, 'service_unavailable', options)
  }
}

/** The server's disk is too full to take it. Nothing was changed. */
export class InsufficientStorage extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: 507, title: 'Insufficient Storage', detail }, 'insufficient_storage', options)
  }
}

export const problemClasses: Record<number, ProblemClass | undefined> = {
  400: BadRequest,
  401: Unauthorized,
  403: Forbidden,
  404: NotFound,
  405: MethodNotAllowed,
  408: RequestTimeout,
  409: Conflict,
  412: PreconditionFailed,
  413: ContentTooLarge,
  415: UnsupportedMediaType,
  416: RangeNotSatisfiable,
  429: TooManyRequests,
  500: InternalServerError,
  501: NotImplemented,
  503: ServiceUnavailable,
  507: InsufficientStorage,
}
