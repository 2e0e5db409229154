import { BadRequest, RequestTimeout, ServiceUnavailable, TooManyRequests } from '../../../generated/problems.ts'
import type { StoredTable } from '../../context/sql.ts'
import { IsolationError } from '../../isolation/isolation-error.ts'
import { noSuchColumn } from './nearest.ts'

/** The kinds of DuckDB error that are about the statement alone. Others can name files, and are never shown. */
const ABOUT_THE_STATEMENT =
  /^(Binder|Catalog|Parser|Syntax|Conversion|Invalid Input|Invalid type|Out of Range|Mismatch Type|Divide by Zero|Decimal|Not implemented|Parameter Not (Allowed|Resolved)) Error: /i

const MISSING_COLUMN =
  /^Binder Error: (?:(?:Referenced column|Column) "(.*?)" (?:not found|in \w+ list not found|does not exist)|.* does not have a column named "(.*?)"$)/m

const MAX_DETAIL = 1000

export const busy = (): Error => new TooManyRequests('Too many queries are waiting. Try again soon.', { retryAfter: 2 })

const tooMuchMemory = (): Error =>
  new BadRequest('The query needed more memory than it may use. Filter, aggregate or select fewer columns.')

function stopped({ reason, message }: IsolationError): Error | undefined {
  if (reason === 'busy') return busy()
  if (reason === 'memory') return tooMuchMemory()
  if (reason === 'deadline') return new RequestTimeout(`The query was stopped at its time limit. ${message}`)
  if (reason === 'closed') return new ServiceUnavailable(message, { retryAfter: 5 })
}

function explain(message: string, tables: StoredTable[]): string {
  const missing = MISSING_COLUMN.exec(message)
  // What follows LINE quotes our wrapping of the statement, and extensions cannot be installed here.
  const [fault = ''] = message.split(/\n+(?:LINE \d+:|Please try installing|\tCandidate functions)/)
  if (!missing) return fault.replace(/\nDid you mean "(file\d|pg_|duckdb_|sqlite_).*/, '')
  const inScope = [...(fault.split('Candidate bindings:')[1] ?? '').matchAll(/"(.+?)"/g)].map(([, name = '']) => name)
  const stored = tables.flatMap(({ columns }) => columns.map(({ name }) => name))
  const wrong = missing[1] ?? missing[2] ?? ''
  // A real column in the wrong place, such as outside the subquery that has it, is better told in DuckDB's words.
  return stored.includes(wrong) ? fault : noSuchColumn(wrong, [...stored, ...inScope])
}

/** The problem to answer a failed query with. A fault of the server is returned as it is, to be logged. */
export function toProblem(error: unknown, tables: StoredTable[]): unknown {
  if (error instanceof IsolationError) return stopped(error) ?? error
  if (!(error instanceof Error)) return error
  const message = error.message.replace(/^Failed to [\w ]+: /, '')
  if (error.name === 'Refusal') return new BadRequest(message.slice(0, MAX_DETAIL))
  if (/^(Out of Memory Error|Invalid string length|Cannot create a string longer)/.test(message)) return tooMuchMemory()
  if (message.startsWith('Unexpected type id'))
    return new BadRequest('A column has a type that JSON cannot hold. Cast it to VARCHAR.')
  if (/^(Permission|Missing Extension|Extension Autoloading) Error/.test(message)) {
    return new BadRequest('A query cannot use files, the network or extensions.')
  }
  if (!ABOUT_THE_STATEMENT.test(message) || tables.some(({ path }) => message.includes(path))) return error
  return new BadRequest(explain(message, tables).slice(0, MAX_DETAIL))
}
