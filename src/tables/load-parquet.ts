import type { DuckDBConnection } from '@duckdb/node-api'
import { UnreadableFile } from '../formats/unreadable.ts'
import { quoteName, quotePath, selectText } from './duckdb.ts'
import { uniqueNames } from './layout/column-names.ts'
import { fileTooLarge, MAX_COLUMNS, MAX_FILE_BYTES, tooManyColumns } from './limits.ts'
import type { Overrides } from './overrides.ts'
import type { LoadedTable, TableStore } from './table-store.ts'

/** Stores a Parquet file's table with its own types, narrowed to those that every surface can serve. */
export async function loadParquet(path: string, overrides: Overrides, store: TableStore): Promise<LoadedTable> {
  try {
    return await copyTable(path, overrides, store)
  } catch (error) {
    if (error instanceof UnreadableFile || !(error instanceof Error)) throw error
    const cause = (error.message.split('\n')[0] ?? '').replaceAll(path, 'the file')
    const fix = cause.startsWith('Conversion')
      ? "Change the column's type."
      : 'Check that it was saved and copied whole.'
    throw new UnreadableFile(`The Parquet file cannot be read (${cause}). ${fix}`)
  }
}

async function copyTable(path: string, overrides: Overrides, store: TableStore): Promise<LoadedTable> {
  const { connection } = store
  const source = `read_parquet(${quotePath(path)}, hive_partitioning = false)`
  const found = (await connection.runAndReadAll(`DESCRIBE FROM ${source}`)).getRowObjectsJson()
  if (found.length > MAX_COLUMNS) throw tooManyColumns('The file')
  const [size] = (
    await connection.runAndReadAll(`SELECT sum(total_uncompressed_size) AS bytes, (SELECT count(*) FROM ${source}) AS rows
      FROM parquet_metadata(${quotePath(path)})`)
  ).getRowObjectsJson()
  if (Number(size?.bytes) > MAX_FILE_BYTES) throw fileTooLarge('Unpacked, the file')

  const columns = uniqueNames(found.map((column) => String(column.column_name))).map((name, index) => {
    const stored = storedAs(`#${index + 1}`, String(found[index]?.column_type))
    const given = overrides.type('data', name)?.sqlType
    return given ? { name, type: given, sql: stored.sql } : { name, ...stored }
  })
  for (const column of columns.filter(({ name }) => overrides.type('data', name)))
    await checkFit(connection, source, column)
  const selected = columns.map(({ name, type, sql }) => `CAST(${sql} AS ${type}) AS ${quoteName(name)}`)
  const sqlName = await store.create(`SELECT ${selected.join(', ')} FROM ${source}`, {
    bytes: Number(size?.bytes),
    rows: Number(size?.rows),
    columns: columns.length,
  })
  return { sqlName, name: 'data', columns, notes: [], warnings: [], reading: { headerRows: [], emptyRows: 0 } }
}

/** A cast drops a fraction or a time of day without complaint. */
async function checkFit(
  connection: DuckDBConnection,
  source: string,
  { name, type, sql }: StoredColumn & { name: string },
): Promise<void> {
  const finer = { BIGINT: 'DOUBLE', DATE: 'TIMESTAMP' }[type]
  if (!finer) return
  const [lost] = await selectText(
    connection,
    `SELECT ${sql} FROM ${source} WHERE ${sql}::${type}::${finer} <> ${sql}::${finer} LIMIT 1`,
  )
  if (lost) throw new UnreadableFile(`Column "${name}" does not fit the type ${type}: it holds ${lost[0]}.`)
}

interface StoredColumn {
  type: string
  sql: string
  note?: string
}

function storedAs(column: string, type: string): StoredColumn {
  if (/^(?:STRUCT|MAP|UNION)|\]$/.test(type)) return { type: 'VARCHAR', sql: `to_json(${column})` }
  if (/^(?:DECIMAL|DOUBLE|DATE|BOOLEAN)/.test(type)) return { type, sql: column }
  if (/^(?:U?(?:TINYINT|SMALLINT|INTEGER)|BIGINT)$/.test(type)) return { type: 'BIGINT', sql: column }
  if (type === 'UBIGINT') return { type: 'DECIMAL(20,0)', sql: column }
  // Through text, 0.1 stays 0.1 and does not become 0.10000000149.
  if (type === 'FLOAT') return { type: 'DOUBLE', sql: `CAST(${column} AS VARCHAR)` }
  if (type === 'TIMESTAMP WITH TIME ZONE')
    return { type: 'TIMESTAMP', sql: `make_timestamp(epoch_us(${column}))`, note: 'Times are in UTC.' }
  if (type === 'TIMESTAMP_NS') return { type: 'TIMESTAMP', sql: column, note: 'Times are kept to the microsecond.' }
  if (type.startsWith('TIMESTAMP')) return { type: 'TIMESTAMP', sql: column }
  if (type === 'BLOB') return { type: 'VARCHAR', sql: `to_base64(${column})`, note: 'Binary values, in Base64.' }
  return { type: 'VARCHAR', sql: column }
}
