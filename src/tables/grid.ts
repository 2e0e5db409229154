import type { MergedRange } from '../formats/workbook.ts'

export interface Row {
  /** From 1, with empty rows counted. */
  number: number
  /** Trimmed text. An empty cell is ''. */
  cells: string[]
  /** In delimited text, the line that the row starts on. */
  line?: number
}

/** Rows of text, as every format but Parquet gives them. Finding the table in them is the same for all. */
export interface Grid {
  name: string
  /** The rows that hold something, from the top. May be called again. */
  batches(): AsyncIterable<Row[]>
  /** Where a row is, to begin a message: `Line 12`. */
  place(row: Row): string
  /** Given by formats that name their columns. Every row is then a data row. */
  headings?: string[]
  merges?: MergedRange[]
  notes?: string[]
  warnings?: string[]
  encoding?: string
  separator?: string
}

/** The part of a grid from row `start` to just above row `end`. */
export function rowsBetween(grid: Grid, start: number, end = Number.POSITIVE_INFINITY): Grid {
  async function* batches(): AsyncIterable<Row[]> {
    for await (const rows of grid.batches()) {
      yield rows.filter(({ number }) => number >= start && number < end)
      if (rows.some(({ number }) => number >= end)) return
    }
  }
  return { ...grid, batches }
}

/** The cells from column `start` to just before column `end`, of the rows that have any there. */
export function sliceRows(rows: Row[], start: number, end?: number): Row[] {
  return rows.flatMap((row) => {
    const cells = row.cells.slice(start, end)
    // A row that ends at the edge of this part is not short.
    while (end !== undefined && cells.length < end - start) cells.push('')
    return cells.some(Boolean) ? { ...row, cells } : []
  })
}

export function sliceMerges(merges: MergedRange[], start: number, end = Number.POSITIVE_INFINITY): MergedRange[] {
  return merges
    .filter(({ firstColumn }) => firstColumn >= start && firstColumn < end)
    .map((merge) => ({
      ...merge,
      firstColumn: merge.firstColumn - start,
      lastColumn: Math.min(merge.lastColumn, end - 1) - start,
    }))
}

export function columnsBetween(grid: Grid, start: number, end?: number): Grid {
  async function* batches(): AsyncIterable<Row[]> {
    for await (const rows of grid.batches()) yield sliceRows(rows, start, end)
  }
  return { ...grid, batches, merges: sliceMerges(grid.merges ?? [], start, end) }
}

export interface GridFile {
  path: string
  format: string
  encoding?: string
  /** A folder for working files. */
  scratch: string
}

export type GridReader = (file: GridFile) => AsyncIterable<Grid>
