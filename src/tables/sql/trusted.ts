// Runs in a child process. Only SQL that we wrote comes here, so one instance serves every page.
import { dirname } from 'node:path'
import type { ResultLimits } from '../../context/sql.ts'
import type { OpenDatabase } from '../duckdb.ts'
import { attach, MORE_THREADS, openInstance } from './instance.ts'
import { type PackedResult, readResult } from './result.ts'
import { SOURCE, type Statement } from './selection.ts'

let warm: Promise<OpenDatabase> | undefined

interface PageJob {
  path: string
  rows: Statement
  count?: Statement
  limits: ResultLimits
}

export async function page({ path, rows, count, limits }: PageJob): Promise<PackedResult & { total?: number }> {
  warm ??= openInstance()
  const { connection } = await warm
  // Attaching is quick, and a file that is not kept open can be purged.
  await connection.run(`${MORE_THREADS}; ${attach(path, SOURCE)}`)
  try {
    const counted = count && (await connection.runAndReadAll(count.sql, count.values))
    const result = await readResult(connection, rows, { ...limits, minRows: 1 })
    return { ...result, total: counted && Number(counted.value(0, 0)) }
  } finally {
    await connection.run(`DETACH ${SOURCE}`)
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
