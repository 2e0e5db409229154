export type Cell = null | boolean | number | string | Cell[] | { [key: string]: Cell }

export interface Column {
  name: string
  /** The DuckDB type. */
  type: string
}

/** Table `t<index>` of an immutable DuckDB file. */
export interface StoredTable {
  path: string
  index: number
  columns: (Column & { maxLength?: number; min?: string; max?: string })[]
  rowCount: number
}

export interface ResultLimits {
  maxRows: number
  /** Of the columns and rows as JSON. */
  maxBytes: number
}

export interface Result {
  columns: Column[]
  rows: Cell[][]
  /** The limit that ended the rows early, if one did. */
  cutBy?: keyof ResultLimits
}

/** A column by its position, or a row's place in the file, counted from 1. */
export type Field = Column & { position: number | 'row' }

export type LiteralKind = 'null' | 'boolean' | 'integer' | 'decimal' | 'double' | 'text' | 'date' | 'timestamp' | 'time'

/** Operators and functions have OData's names and meanings: `eq`, `and`, `add`, `contains`. */
export type Expression = { field: Field } | { literal: string; kind: LiteralKind } | { apply: string; to: Expression[] }

export interface Ordering {
  by: Expression
  descending: boolean
}

/** Some rows and columns of a table. Rows that tie in `order` stay in the file's order. */
export interface Selection {
  table: StoredTable
  fields: Field[]
  filter?: Expression
  order: Ordering[]
}

export type ExportFormat = 'csv' | 'plain-csv' | 'json' | 'parquet'

/** Each call runs in another process, and fails with an API problem that is safe to show. */
export interface SqlEngine {
  /** Runs a caller's own statement, which sees `tables` under their keys and nothing else. */
  query(sql: string, tables: Record<string, StoredTable>, limits: ResultLimits, signal?: AbortSignal): Promise<Result>
  /** One page, which has a row whenever one is left, with the number of rows that match. */
  page(selection: Selection, window: ResultLimits & { offset: number }, signal?: AbortSignal): Promise<Page>
  /** Resolves once the file has begun. The caller reads the stream to its end or cancels it. */
  export(selection: Selection, format: ExportFormat): Promise<ReadableStream<Uint8Array>>
}

export interface Page extends Result {
  total: number
}
