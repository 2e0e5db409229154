// Runs in a child process. Each statement runs in a locked DuckDB instance that holds the tables it was given, and no others.
import type { DuckDBConnection } from '@duckdb/node-api'
import type { ResultLimits, StoredTable } from '../../context/sql.ts'
import { quoteName, quoteText } from '../duckdb.ts'
import { openGate } from './gate.ts'
import { attach, MORE_THREADS, ROW_GROUP } from './instance.ts'
import { LockedInstances } from './locked-instances.ts'
import { type PackedResult, readResult } from './result.ts'

export interface SandboxJob {
  sql: string
  tables: (Omit<StoredTable, 'columns'> & { alias: string; width: number })[]
  limits: ResultLimits
}

/** With this many columns, it pays to bind a statement twice to learn how many it selects. */
const WIDE = 250

const instances = new LockedInstances()
const checkStatement = await openGate()

/** Exposes the tables, and then locks the instance. */
function setUp(tables: SandboxJob['tables']): string {
  const paths = [...new Set(tables.map(({ path }) => path))]
  return [
    ...paths.map((path, file) => attach(path, `file${file}`)),
    ...tables.map(({ alias, path, index }) => {
      return `CREATE VIEW ${quoteName(alias)} AS FROM file${paths.indexOf(path)}.t${index}`
    }),
    // With less than a whole group for each, a second thread adds more work than it takes over.
    ...(tables.some(({ rowCount }) => rowCount >= 2 * ROW_GROUP) ? [MORE_THREADS] : []),
    'SET enable_external_access = false',
    // Without this, a statement could still overwrite a file that is attached.
    "SET disabled_filesystems = 'LocalFileSystem'",
    'SET lock_configuration = true',
  ].join(';')
}

/** A result is built in memory before it is cut to size, so one of wide rows has to be short from the start. */
async function mostRows(connection: DuckDBConnection, select: string, { tables, limits }: SandboxJob): Promise<number> {
  if (tables.every(({ width }) => width < WIDE)) return limits.maxRows
  const prepared = await connection.prepare(select)
  const { columnCount } = prepared
  prepared.destroySync()
  // No cell takes less than a digit and a comma.
  return Math.min(limits.maxRows, Math.ceil(limits.maxBytes / (2 * columnCount)))
}

export async function query(job: SandboxJob): Promise<PackedResult> {
  const { sql, tables, limits } = job
  const aliases = tables.map(({ alias }) => alias)
  await checkStatement(sql, aliases)
  // `query` takes the statement as it stands, with any comment or semicolon at its end.
  const select = `FROM query(${quoteText(sql)})`
  return instances.use(setUp(tables), async (connection) => {
    const rows = await mostRows(connection, select, job)
    return readResult(connection, { sql: `${select} LIMIT ${rows + 1}` }, limits)
  })
}
