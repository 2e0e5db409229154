import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api'

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`
export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`

export interface OpenDatabase {
  connection: DuckDBConnection
  close(): void
}

/** Opens a DuckDB file for SQL that we wrote. Work that does not fit in memory spills beside the file. */
export async function openDuckDb(path: string, options: Record<string, string> = {}): Promise<OpenDatabase> {
  const instance = await DuckDBInstance.create(path, {
    memory_limit: '400MB',
    threads: '2',
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    ...options,
  })
  const connection = await instance.connect()
  return {
    connection,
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
