import type { DuckDBConnection } from '@duckdb/node-api'
import type { Result, ResultLimits } from '../../context/sql.ts'
import { cellAt } from './cells.ts'

/** Rows cross between processes as JSON, which the serving thread reads faster than a structured clone. */
export type PackedResult = Omit<Result, 'rows'> & { rowsJson: string; rowCount: number }

/** Runs a statement that has its own LIMIT, and keeps the rows that fit, or else the first `minRows`. */
export async function readResult(
  connection: DuckDBConnection,
  { sql, values }: { sql: string; values?: string[] },
  { maxRows, maxBytes, minRows = 0 }: ResultLimits & { minRows?: number },
): Promise<PackedResult> {
  // Not streamed: the driver ends a stream that fails midway as if it were complete.
  const result = await connection.run(sql, values)
  const columns = result.columnNames().map((name, index) => {
    const type = result.columnType(index)
    return { name, type: type.alias ?? String(type) }
  })
  const rows: string[] = []
  const packed = (cutBy?: Result['cutBy']): PackedResult => ({
    columns,
    rowsJson: `[${rows.join()}]`,
    rowCount: rows.length,
    cutBy,
  })
  let bytes = Buffer.byteLength(JSON.stringify(columns))
  for (let chunkIndex = 0; chunkIndex < result.chunkCount; chunkIndex++) {
    const chunk = result.getChunk(chunkIndex)
    const vectors = columns.map((_, column) => chunk.getColumnVector(column))
    for (let index = 0, count = chunk.rowCount; index < count; index++) {
      if (rows.length === maxRows) return packed('maxRows')
      const row = JSON.stringify(vectors.map((vector) => cellAt(vector, index)))
      bytes += Buffer.byteLength(row) + 1
      if (bytes > maxBytes && rows.length >= minRows) return packed('maxBytes')
      rows.push(row)
    }
  }
  return packed()
}
