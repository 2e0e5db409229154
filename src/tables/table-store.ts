import type { DuckDBConnection } from '@duckdb/node-api'
import type { ColumnConversion, TableProfile } from '../../generated/types.ts'
import { quoteText } from './duckdb.ts'

/** A stored table, with what only its reader knows. */
export interface LoadedTable extends Pick<TableProfile, 'name' | 'notes' | 'warnings' | 'reading'> {
  sqlName: string
  columns: LoadedColumn[]
}

export interface LoadedColumn {
  name: string
  type: string
  conversions?: ColumnConversion[]
  note?: string
}

export interface TableSize {
  bytes: number
  rows: number
  columns: number
}

const [VECTOR_ROWS, DEFAULT_GROUP_ROWS] = [2048, 122_880]
const GROUP_BYTES = 32 * 1024 ** 2
const SMALL_BYTES = 16 * 1024 ** 2
/**
 * Later releases of DuckDB read this format, and naming it keeps one of them from writing files that a server not yet
 * upgraded cannot. A file that was cut short is thrown away, so it needs no log to recover from.
 */
const FILE_OPTIONS = "TYPE duckdb, STORAGE_VERSION 'v1.0.0', RECOVERY_MODE no_wal_writes"

/** The DuckDB file being written. It is created with its first table. */
export class TableStore {
  readonly connection: DuckDBConnection
  readonly scratch: string
  private readonly path: string
  private count = 0

  constructor(connection: DuckDBConnection, path: string, scratch: string) {
    this.connection = connection
    this.path = path
    this.scratch = scratch
  }

  /** Stores a query's rows as the next table, and returns its name. */
  async create(query: string, size: TableSize): Promise<string> {
    const name = `store.t${this.count++}`
    await this.attach(size)
    await this.connection.run(`CREATE TABLE ${name} AS ${query}`)
    return name
  }

  async finish(): Promise<void> {
    if (this.count === 0) await this.attach({ bytes: 0, rows: 0, columns: 0 })
    await this.connection.run('CHECKPOINT store; DETACH store')
  }

  private async attach({ bytes, rows, columns }: TableSize): Promise<void> {
    // DuckDB holds a whole row group in memory, at 16 bytes a cell and more, so wide rows go in shorter groups.
    const rowBytes = bytes / Math.max(1, rows) + columns * 16 + 1
    const vectors = Math.max(1, Math.floor(GROUP_BYTES / rowBytes / VECTOR_ROWS))
    const groupRows = Math.min(DEFAULT_GROUP_ROWS, vectors * VECTOR_ROWS)
    // With the usual blocks, the smallest file takes half a megabyte. The first table decides for the file.
    const isSmall = bytes < SMALL_BYTES || columns > 200
    const blocks = this.count <= 1 && isSmall ? ', BLOCK_SIZE 16384' : ''
    await this.connection.run(
      `DETACH DATABASE IF EXISTS store; ATTACH ${quoteText(this.path)} AS store (${FILE_OPTIONS}, ROW_GROUP_SIZE ${groupRows}${blocks})`,
    )
  }
}
