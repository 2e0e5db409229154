// Runs in a child process. Only SQL that we wrote comes here, so one instance serves every page.
import { dirname } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { ResultLimits } from '../../context/sql.ts'
import type { OpenDatabase } from '../duckdb.ts'
import { attach, MORE_THREADS, openInstance } from './instance.ts'
import { type PackedResult, readResult } from './result.ts'
import { SOURCE, type Statement } from './selection.ts'

/** A file stays open this long after a page, for the next one. No longer, so that a purge frees its bytes. */
const LINGER_MS = 500

let warm: Promise<OpenDatabase> | undefined
let attached: string | undefined
let lingering: NodeJS.Timeout | undefined
let detaching: Promise<unknown> | undefined

async function openWarm(): Promise<OpenDatabase> {
  const database = await openInstance()
  await database.connection.run(MORE_THREADS)
  return database
}

function detach(connection: DuckDBConnection): void {
  attached = undefined
  detaching = connection.run(`DETACH ${SOURCE}`).catch(discard)
}

/** DuckDB refuses all further work after some errors, so the next page gets a new instance. */
function discard(): void {
  warm?.then(
    ({ close }) => close(),
    () => {},
  )
  warm = attached = undefined
}

async function connectionTo(path: string): Promise<DuckDBConnection> {
  clearTimeout(lingering)
  await detaching
  warm ??= openWarm()
  const { connection } = await warm
  if (attached === path) return connection
  await connection.run(`DETACH DATABASE IF EXISTS ${SOURCE}; ${attach(path, SOURCE)}`)
  attached = path
  return connection
}

interface PageJob {
  path: string
  rows: Statement
  count?: Statement
  offset: number
  limits: ResultLimits
}

export async function page({ path, rows, count, offset, limits }: PageJob): Promise<PackedResult & { total?: number }> {
  try {
    const connection = await connectionTo(path)
    const result = await readResult(connection, rows, { ...limits, minRows: 1 })
    // A page that ends early has counted the matches already, unless it lies past them all.
    const isLast = !result.cutBy && result.rowCount < limits.maxRows && (result.rowCount > 0 || offset === 0)
    const counted = count && !isLast && (await connection.runAndReadAll(count.sql, count.values))
    lingering = setTimeout(detach, LINGER_MS, connection)
    return { ...result, total: counted ? Number(counted.value(0, 0)) : count && offset + result.rowCount }
  } catch (error) {
    discard()
    throw error
  }
}

/** Runs a COPY statement that writes `target`. A large sort spills beside that file. */
export async function copy({ path, target, sql, values }: Statement & { path: string; target: string }): Promise<void> {
  const { connection, close } = await openInstance(dirname(target))
  try {
    await connection.run(`${MORE_THREADS}; ${attach(path, SOURCE)}`)
    await connection.run(sql, values)
  } finally {
    close()
  }
}
