import type { DuckDBConnection, DuckDBDataChunk } from '@duckdb/node-api'

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`
export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`
/** A path for `read_csv` and its kin, which take it as a pattern. */
export const quotePath = (path: string): string => quoteText(path.replace(/[*?[]/g, '[$&]'))

export interface OpenDatabase {
  connection: DuckDBConnection
  /** Another connection, which its taker closes. */
  connect(): Promise<DuckDBConnection>
  close(): void
}

/** Opens a DuckDB file for SQL that we wrote. Work that does not fit in memory spills beside the file. */
export async function openDuckDb(path: string, options: Record<string, string> = {}): Promise<OpenDatabase> {
  // The serving process writes SQL and runs none, so it is spared loading the engine.
  const { DuckDBInstance } = await import('@duckdb/node-api')
  const instance = await DuckDBInstance.create(path, {
    memory_limit: '400MB',
    threads: '2',
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    allow_community_extensions: 'false',
    allow_persistent_secrets: 'false',
    ...options,
  })
  const connection = await instance.connect()
  // Both follow the machine by default: under a Thai locale, the year of a time with a zone is Buddhist.
  await connection.run("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'")
  return {
    connection,
    connect: () => instance.connect(),
    close() {
      connection.closeSync()
      instance.closeSync()
    },
  }
}

/** A query's rows, with each cell as text. */
export async function selectText(connection: DuckDBConnection, sql: string): Promise<(string | undefined)[][]> {
  const result = await connection.runAndReadAll(sql)
  return result.getRows().map((row) => row.map((cell) => (cell === null ? undefined : String(cell))))
}

/** A table's rows in order, a chunk at a time. A DuckDB stream that fails midway just ends, so the rows are counted. */
export async function* streamTable(connection: DuckDBConnection, table: string): AsyncIterable<DuckDBDataChunk> {
  const [[count] = []] = await selectText(connection, `SELECT count(*) FROM ${table}`)
  let streamed = 0
  for await (const chunk of await connection.stream(`FROM ${table}`)) {
    streamed += chunk.rowCount
    yield chunk
  }
  if (streamed !== Number(count)) throw new Error(`Reading ${table} stopped after ${streamed} of ${count} rows.`)
}
