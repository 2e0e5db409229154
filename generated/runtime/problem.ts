// Written by `npm run generate` from spec/. Do not edit.
interface ProblemBody {
  status: number
  title: string
  detail: string
}

export interface ProblemOptions {
  /** Seconds to wait before trying again. */
  retryAfter?: number
  /** Headers that belong to it, as `Content-Range` does to a 416. */
  headers?: Record<string, string>
}

export type ProblemClass = new (detail: string, options?: ProblemOptions) => ApiProblemError

/** A problem, as a query function throws it and as the client throws it again. */
export class ApiProblemError extends Error {
  readonly status: number
  readonly title: string
  readonly detail: string
  /** How a tool error's text starts, such as `not_found`. */
  readonly code: string
  readonly retryAfter: number | undefined
  readonly headers: Record<string, string>

  constructor({ status, title, detail }: ProblemBody, code: string, options: ProblemOptions = {}) {
    super(detail)
    this.name = new.target.name
    this.status = status
    this.title = title
    this.detail = detail
    this.code = code
    this.retryAfter = options.retryAfter
    this.headers = options.headers ?? {}
  }

  toJSON(): ProblemBody {
    return { status: this.status, title: this.title, detail: this.detail }
  }
}
