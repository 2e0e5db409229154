import { InsufficientStorage, ServiceUnavailable } from '../../generated/problems.ts'

/** PostgreSQL or S3 cannot be reached. Callers are told only that; the operator is shown the cause too. */
export class StoreUnavailable extends ServiceUnavailable {
  constructor(store: 'database' | 'file store', cause: unknown) {
    super(`The ${store} is not answering. Try again shortly.`, { retryAfter: 5 })
    this.cause = cause
  }
}

export class DiskFull extends InsufficientStorage {
  constructor(reason = 'The disk is full') {
    super(`${reason}, so this was not stored. What was stored before is safe. Free some space and try again.`)
  }
}

const FULL_CODES = new Set(['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100'])

/** From DuckDB, and from a child process, only the message arrives. */
const saysFull = ({ code = '', message }: NodeJS.ErrnoException): boolean =>
  FULL_CODES.has(code) || /no space left on device|disk quota exceeded/i.test(message)

/** The same error, unless it is one of the ways in which a full disk is reported. */
export const namingFullDisk = (error: unknown): unknown =>
  error instanceof Error && saysFull(error) ? new DiskFull() : error

/** Whether work failed through no fault of its input, and can succeed later. */
export const isStoreFault = (error: unknown): error is StoreUnavailable | DiskFull =>
  error instanceof StoreUnavailable || error instanceof DiskFull

const rootCause = (error: Error): Error => (error.cause instanceof Error ? rootCause(error.cause) : error)

/** An error as the operator should read it. */
export function describeError(error: unknown): string {
  const { syscall, path, code: fault = '' } = Object(error) as NodeJS.ErrnoException
  if (syscall === 'mkdir' && ['EEXIST', 'ENOTDIR'].includes(fault))
    return `${path} cannot be a folder: a file is in its way.`
  if (!(error instanceof StoreUnavailable)) return (namingFullDisk(error) as Error).message
  const { message, code } = rootCause(error) as NodeJS.ErrnoException
  return `${error.message} (${message || code})`
}
