import { mkdtemp, rm, stat } from 'node:fs/promises'
import type { TableOverrides, TableProfile } from '../../generated/types.ts'
import { UnreadableFile } from '../formats/unreadable.ts'
import { openDuckDb } from './duckdb.ts'
import type { GridReader } from './grid.ts'
import { fileTooLarge, MAX_FILE_BYTES } from './limits.ts'
import { loadGrid } from './load-grid.ts'
import { loadParquet } from './load-parquet.ts'
import { Overrides } from './overrides.ts'
import { profileTable } from './profile/profile-table.ts'
import { type LoadedTable, TableStore } from './table-store.ts'

/** Part of the key of a table's DuckDB file. Raise it when the same file would give another table. */
export const TABLE_READER_VERSION = 2

export interface TableFile {
  path: string
  /** The file's extension, in lower case. */
  format: string
  /** The DuckDB file to create. Table i is stored in it as `t<i>`, in the file's row order. */
  target: string
  overrides?: TableOverrides
  fileName?: string
}

// Each reader brings its own libraries, which only the files of its format should wait for.
const delimited = async (): Promise<GridReader> => (await import('./formats/delimited.ts')).delimitedGrids
const json = async (): Promise<GridReader> => (await import('./formats/json.ts')).jsonGrids
const workbook = async (): Promise<GridReader> => (await import('./formats/workbook.ts')).workbookGrids

const gridReaders = new Map([
  ['csv', delimited],
  ['tsv', delimited],
  ['json', json],
  ['jsonl', json],
  ['ndjson', json],
  ['geojson', json],
  ['xlsx', workbook],
  ['xlsm', workbook],
  ['xls', workbook],
])

export function isTableFormat(format: string): boolean {
  return format === 'parquet' || gridReaders.has(format)
}

/** Stores and describes a file's tables. A file that is sound but no table has none; a broken one throws `UnreadableFile`. */
export async function readTables(file: TableFile): Promise<TableProfile[]> {
  const { size } = await stat(file.path)
  if (size === 0) throw new UnreadableFile('The file is empty. Check that it was saved and copied whole.')
  if (size > MAX_FILE_BYTES) throw fileTooLarge('The file')
  const overrides = new Overrides(file.overrides)
  const scratch = await mkdtemp(`${file.target}.scratch-`)
  const { connection, close } = await openDuckDb(':memory:', { temp_directory: scratch })
  let isWhole = false
  try {
    const store = new TableStore(connection, file.target, scratch)
    const profiles: TableProfile[] = []
    for await (const table of loadTables(file, overrides, store)) {
      profiles.push(await profileTable(connection, table, overrides))
    }
    if (profiles.length > 0) overrides.checkApplied(profiles)
    await store.finish()
    isWhole = true
    return profiles
  } finally {
    close()
    const leftovers = isWhole ? [scratch] : [scratch, file.target]
    await Promise.all(leftovers.map((path) => rm(path, { recursive: true, force: true })))
  }
}

async function* loadTables(
  { path, format, overrides: given }: TableFile,
  overrides: Overrides,
  store: TableStore,
): AsyncIterable<LoadedTable> {
  if (format === 'parquet') yield await loadParquet(path, overrides, store)
  const readGrids = await gridReaders.get(format)?.()
  for await (const grid of readGrids?.({ path, format, encoding: given?.encoding, scratch: store.scratch }) ?? []) {
    yield* loadGrid(grid, overrides, store)
  }
}
