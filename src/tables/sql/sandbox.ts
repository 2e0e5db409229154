// Runs in a child process. Each caller's statement gets a DuckDB instance that no one else has used or will use.
import type { ResultLimits, StoredTable } from '../../context/sql.ts'
import { quoteName, quoteText } from '../duckdb.ts'
import { openGate } from './gate.ts'
import { attach, MORE_THREADS, ROW_GROUP } from './instance.ts'
import { type PackedResult, readResult } from './result.ts'
import { SpareInstances } from './spare-instances.ts'

export interface SandboxJob {
  sql: string
  tables: (Omit<StoredTable, 'columns'> & { alias: string })[]
  limits: ResultLimits
}

const spares = new SpareInstances()
const checkStatement = await openGate()

/** Exposes the tables, and then locks the instance. */
function setUp(tables: SandboxJob['tables']): string {
  const paths = [...new Set(tables.map(({ path }) => path))]
  return [
    ...paths.map((path, file) => attach(path, `file${file}`)),
    ...tables.map(({ alias, path, index }) => {
      return `CREATE VIEW ${quoteName(alias)} AS FROM file${paths.indexOf(path)}.t${index}`
    }),
    ...(tables.some(({ rowCount }) => rowCount > ROW_GROUP) ? [MORE_THREADS] : []),
    'SET enable_external_access = false',
    // Without this, a statement could still overwrite a file that is attached.
    "SET disabled_filesystems = 'LocalFileSystem'",
    'SET lock_configuration = true',
  ].join(';')
}

export async function query({ sql, tables, limits }: SandboxJob): Promise<PackedResult> {
  const aliases = tables.map(({ alias }) => alias)
  await checkStatement(sql, aliases)
  const { connection, close } = await spares.take(setUp(tables))
  try {
    // `query` takes the statement as it stands, with any comment or semicolon at its end.
    return await readResult(connection, { sql: `FROM query(${quoteText(sql)}) LIMIT ${limits.maxRows + 1}` }, limits)
  } finally {
    // After the answer has gone out, so as not to compete with it.
    setTimeout(() => {
      spares.restock()
      close()
    })
  }
}
