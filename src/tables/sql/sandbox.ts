// Runs in a child process. Each caller's statement gets a DuckDB instance that no one else has used or will use.
import type { ResultLimits, StoredTable } from '../../context/sql.ts'
import { type OpenDatabase, quoteName, quoteText } from '../duckdb.ts'
import { checkStatement, listSystemViews } from './gate.ts'
import { attach, openInstance } from './instance.ts'
import { type PackedResult, readResult } from './result.ts'

export interface SandboxJob {
  sql: string
  tables: (Pick<StoredTable, 'path' | 'index'> & { alias: string })[]
  limits: ResultLimits
}

// Without the second setting, a statement could still overwrite a file that is attached.
const LOCK_DOWN = [
  'SET enable_external_access = false',
  "SET disabled_filesystems = 'LocalFileSystem'",
  'SET lock_configuration = true',
]

// Opening an instance takes longer than most queries, so it is done ahead.
let spare = openInstance()
const systemViews = await listSystemViews((await spare).connection)

function takeInstance(): Promise<OpenDatabase> {
  const taken = spare
  spare = openInstance()
  return taken
}

function exposing(tables: SandboxJob['tables']): string[] {
  const paths = [...new Set(tables.map(({ path }) => path))]
  return [
    ...paths.map((path, file) => attach(path, `file${file}`)),
    ...tables.map(({ alias, path, index }) => {
      return `CREATE VIEW ${quoteName(alias)} AS FROM file${paths.indexOf(path)}.t${index}`
    }),
  ]
}

export async function query({ sql, tables, limits }: SandboxJob): Promise<PackedResult> {
  const { connection, close } = await takeInstance()
  try {
    await connection.run([...exposing(tables), ...LOCK_DOWN].join(';'))
    const aliases = tables.map(({ alias }) => alias)
    await checkStatement(connection, sql, aliases, systemViews)
    // `query` takes the statement as it stands, with any comment or semicolon at its end.
    return await readResult(connection, { sql: `FROM query(${quoteText(sql)}) LIMIT ${limits.maxRows + 1}` }, limits)
  } finally {
    setImmediate(close)
  }
}
