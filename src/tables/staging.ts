import { UnreadableFile } from '../formats/unreadable.ts'
import type { Grid, Row } from './grid.ts'
import type { RowSink } from './layout/body.ts'
import { MergedLabels } from './layout/merged-cells.ts'
import { MAX_COLUMNS, tooManyColumns } from './limits.ts'
import { type ColumnPlan, ColumnReader } from './typing/column-reader.ts'
import type { GivenType } from './typing/given-types.ts'

export interface StagedColumn {
  name: string
  plan: ColumnPlan
  given?: GivenType
}

/** Rows of one odd shape: how many, and the first. */
export interface OddRows {
  count: number
  first?: Row
}

const NEEDS_QUOTES = /[",\r\n]/

const isDitto = (cell: string): boolean => cell.length <= 2 && (cell === '〃' || cell === '同上')

/** Writes data rows as CSV so regular that DuckDB has nothing to guess, and gathers the evidence for their types. */
export class Staging implements RowSink {
  readonly readers: ColumnReader[]
  readonly merged: MergedLabels
  readonly wideRows: OddRows = { count: 0 }
  readonly shortRows: OddRows = { count: 0 }
  rowCount = 0
  dittos = 0
  longestRow = 0
  private readonly grid: Grid
  private readonly columns: StagedColumn[]
  private readonly headerWidth: number
  private text = ''
  private above: string[] = []

  /** `headerWidth` is the number of cells that a row of delimited text should have, or 0. */
  constructor(grid: Grid, columns: StagedColumn[], headerWidth: number) {
    this.grid = grid
    this.columns = columns
    this.headerWidth = headerWidth
    this.readers = columns.map(({ plan, given }) => new ColumnReader(plan, given?.readings))
    this.merged = new MergedLabels(grid.merges ?? [])
  }

  add(row: Row): void {
    const cells = this.withoutDittos(this.merged.fill(row))
    this.above = cells
    if (cells.length > this.readers.length) this.widen(row, cells)
    if (this.headerWidth && cells.length !== this.headerWidth) this.countOdd(row)
    let line = ''
    let column = 0
    for (const reader of this.readers) {
      const cell = cells[column]
      if (cell) line += reader.take(cell) ?? this.asText(cell, row, column)
      line += ','
      column++
    }
    this.rowCount++
    if (line.length > this.longestRow) this.longestRow = line.length
    this.text += `${line}\n`
  }

  filledShare(column: number): number {
    return (this.readers[column]?.filledCount ?? 0) / this.rowCount
  }

  /** The CSV of the rows added since the last call. Each line ends with an empty cell, so that none is blank. */
  drain(): string {
    const { text } = this
    this.text = ''
    return text
  }

  private withoutDittos(cells: string[]): string[] {
    if (!cells.some(isDitto)) return cells
    return cells.map((cell, column) => {
      const above = this.above[column]
      if (!isDitto(cell) || !above || isDitto(above)) return cell
      this.dittos++
      return above
    })
  }

  private asText(cell: string, row: Row, column: number): string {
    const staged = this.columns[column]
    if (staged?.given?.readings.length && this.readers[column]?.readings.length === 0) {
      throw new UnreadableFile(
        `${this.grid.place(row)} has "${cell.slice(0, 50)}" in column "${staged.name}", which is not ` +
          `${staged.given.name}. Correct the cell, or change the column's type.`,
      )
    }
    return NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell
  }

  private widen(row: Row, cells: string[]): void {
    const width = cells.findLastIndex(Boolean) + 1
    if (width > MAX_COLUMNS) throw tooManyColumns(this.grid.place(row))
    while (this.readers.length < width) this.readers.push(new ColumnReader({}))
  }

  private countOdd(row: Row): void {
    const isShort = row.cells.length < this.headerWidth
    if (!isShort && row.cells.findLastIndex(Boolean) < this.headerWidth) return
    const odd = isShort ? this.shortRows : this.wideRows
    odd.count++
    odd.first ??= row
  }
}
