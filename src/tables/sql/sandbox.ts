// Runs in a child process. Each statement runs in a locked DuckDB instance that holds the tables it was given, and no others.
import type { ResultLimits, StoredTable } from '../../context/sql.ts'
import { quoteName, quoteText } from '../duckdb.ts'
import { openGate } from './gate.ts'
import { attach, MORE_THREADS, ROW_GROUP } from './instance.ts'
import { LockedInstances } from './locked-instances.ts'
import { type PackedResult, readResult } from './result.ts'

export interface SandboxJob {
  sql: string
  tables: (Omit<StoredTable, 'columns'> & { alias: string })[]
  limits: ResultLimits
}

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

export async function query({ sql, tables, limits }: SandboxJob): Promise<PackedResult> {
  const aliases = tables.map(({ alias }) => alias)
  await checkStatement(sql, aliases)
  // `query` takes the statement as it stands, with any comment or semicolon at its end.
  const limited = `FROM query(${quoteText(sql)}) LIMIT ${limits.maxRows + 1}`
  return instances.use(setUp(tables), (connection) => readResult(connection, { sql: limited }, limits))
}
