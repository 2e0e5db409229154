import type { TableOverrides, TableProfile } from '../../generated/types.ts'

/** Part of the key of a table's DuckDB file. Raise it when the same file would give another table. */
export const TABLE_READER_VERSION = 1

export interface TableFile {
  path: string
  format: string
  target: string
  overrides?: TableOverrides
  fileName: string
}

export function isTableFormat(format: string): boolean {
  return ['csv', 'tsv', 'json', 'jsonl', 'ndjson', 'geojson', 'xlsx', 'xls', 'parquet'].includes(format)
}

export async function readTables(_file: TableFile): Promise<TableProfile[]> {
  return []
}
