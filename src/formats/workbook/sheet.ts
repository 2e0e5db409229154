export interface SheetRow {
  /** As Excel numbers it, from 1. */
  number: number
  /** From column A to the last cell that holds something. A gap is ''. */
  cells: string[]
}

/** Rows are `SheetRow.number`s, and columns are indexes into `SheetRow.cells`. Both ends are included. */
export interface MergedRange {
  firstRow: number
  lastRow: number
  firstColumn: number
  lastColumn: number
}

export interface Sheet {
  name: string
  hidden: boolean
  /** The rows that hold something, from the top. Each loop over them reads the sheet afresh. */
  rows: AsyncIterable<SheetRow>
  /** Complete once the rows have been read to the end. */
  merges(): MergedRange[]
  /** How many formulas have no saved value, as when a program wrote an XLSX. Complete likewise. */
  uncalculated?(): number
  /** Text that is in no cell: text boxes and comments. */
  annotations(): Promise<string[]>
}

/** Puts a cell in its row, filling the gap before it. */
export function placeCell(cells: string[], column: number, text: string): void {
  if (text === '') return
  while (cells.length < column) cells.push('')
  cells[column] = text
}
