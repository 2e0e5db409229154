import { createReadStream } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Selection } from '../../context/sql.ts'
import { openDuckDb, quoteText } from '../../tables/duckdb.ts'
import { exportOpening, exportStatement } from '../../tables/sql/export-formats.ts'
import { SOURCE } from '../../tables/sql/selection.ts'
import type { PublishedTable } from './tables.ts'

/** Turns `NAME.jsonl` in a folder into `NAME.csv` and `NAME.parquet`, written as the catalog's own exports are. */
export async function convertRows(folder: string, table: PublishedTable<never>): Promise<void> {
  const pathOf = (extension: string): string => join(folder, `${table.name}.${extension}`)
  const columns = table.columns.map(([name, type]) => ({ name, type }))
  const fields = columns.map((column, position) => ({ ...column, position }))
  const selection: Selection = { table: { path: '', index: 0, columns, rowCount: 0 }, fields, order: [] }
  const types = columns.map(({ name, type }) => `${quoteText(name)}: ${quoteText(type)}`).join()

  const { connection, close } = await openDuckDb(':memory:', { temp_directory: pathOf('spill') })
  try {
    await connection.run(`ATTACH ${quoteText(pathOf('duckdb'))} AS ${SOURCE}`)
    await connection.run(
      `CREATE TABLE ${SOURCE}.t0 AS FROM read_json(${quoteText(pathOf('jsonl'))}, format = 'newline_delimited', columns = {${types}}, hive_partitioning = false)`,
    )
    await connection.run(exportStatement(selection, 'parquet', pathOf('parquet')).sql)
    await connection.run(exportStatement(selection, 'csv', pathOf('rows')).sql)
  } finally {
    close()
  }
  await writeFile(pathOf('csv'), exportOpening(selection, 'csv'))
  await writeFile(pathOf('csv'), createReadStream(pathOf('rows'), { highWaterMark: 1 << 20 }), { flag: 'a' })
  for (const extension of ['jsonl', 'rows', 'duckdb']) await rm(pathOf(extension))
}
