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
  detaching = connection.run(`DETACH ${SOURCE}`)
}

async function connectionTo(path: string): Promise<DuckDBConnection> {
  clearTimeout(lingering)
  warm ??= openWarm()
  const { connection } = await warm
  if (attached === path) return connection
  if (attached) detach(connection)
  await detaching
  await connection.run(attach(path, SOURCE))
  attached = path
  return connection
}

interface PageJob {
  path: string
  rows: Statement
  count?: Statement
  limits: ResultLimits
}

export async function page({ path, rows, count, limits }: PageJob): Promise<PackedResult & { total?: number }> {
  const connection = await connectionTo(path)
  try {
    const counted = count && (await connection.runAndReadAll(count.sql, count.values))
    const result = await readResult(connection, rows, { ...limits, minRows: 1 })
    return { ...result, total: counted && Number(counted.value(0, 0)) }
  } finally {
    lingering = setTimeout(detach, LINGER_MS, connection)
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
