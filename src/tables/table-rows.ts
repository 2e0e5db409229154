import { openDuckDb, streamTable } from './duckdb.ts'
import { toCell } from './sql/cells.ts'

export type TableRow = Record<string, string | number | boolean | null>

/** A stored table's rows, in the file's order. Dates are ISO text, and numbers that a double would round are digits. */
export async function* tableRows(duckdbPath: string, tableIndex: number): AsyncIterable<TableRow> {
  const { connection, close } = await openDuckDb(duckdbPath, { access_mode: 'READ_ONLY' })
  try {
    const names = (await connection.run(`FROM t${tableIndex} LIMIT 0`)).columnNames()
    for await (const chunk of streamTable(connection, `t${tableIndex}`)) {
      // Stored tables have no nested types, so every cell is a scalar.
      for (const row of chunk.convertRows(toCell))
        yield Object.fromEntries(names.map((name, at) => [name, row[at]])) as TableRow
    }
  } finally {
    close()
  }
}
