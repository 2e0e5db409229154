import { DuckDBDecimalValue, type DuckDBValue } from '@duckdb/node-api'
import { openDuckDb } from './duckdb.ts'

export type TableRow = Record<string, string | number | boolean | null>

/** A stored table's rows, in the file's order. Dates are ISO text, and so are numbers that a double would round. */
export async function* tableRows(duckdbPath: string, tableIndex: number): AsyncIterable<TableRow> {
  const { connection, close } = await openDuckDb(duckdbPath, { access_mode: 'READ_ONLY' })
  try {
    const result = await connection.stream(`FROM t${tableIndex}`)
    const names = result.columnNames()
    for await (const rows of result.yieldRows()) {
      for (const row of rows) yield Object.fromEntries(names.map((name, index) => [name, plain(row[index] ?? null)]))
    }
  } finally {
    close()
  }
}

function plain(value: DuckDBValue): TableRow[string] {
  if (value === null || typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
    return value
  }
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  if (value instanceof DuckDBDecimalValue && Number.isSafeInteger(Number(value.value))) return Number(String(value))
  return String(value)
}
