import type { Row } from '../grid.ts'
import { cellKind, filledCount, isUnit, opensNote, rowText } from './cells.ts'
import { type Layout, repeatsHeader } from './header.ts'
import type { Sample } from './sample.ts'

/** A title, a unit or a note fills no more cells than this. */
const SPARSE_FILL = 3
const MAX_ROWS_BETWEEN = 40

const unspaced = (cell = ''): string => cell.replace(/\s/g, '')

/** Watches the rows of a table for another below it: headings of its own, after an empty row or a title. */
export class NextTable {
  /** The first row of the next table's title or header, once a row is seen to follow its headings. */
  start: Row | undefined
  private readonly layout: Layout
  private readonly sample: Sample
  /** The rows since the last data row. */
  private between: Row[] = []
  private hasHeadings = false
  private lastDataNumber = 0
  private previousNumber = 0

  constructor(layout: Layout, sample: Sample) {
    this.layout = layout
    this.sample = sample
  }

  add(row: Row): void {
    if (this.start || row.number <= this.layout.end) return
    const isSetApart = row.number > this.previousNumber + 1 || this.between.length > 0
    const fill = filledCount(row)
    this.previousNumber = row.number
    if (this.hasHeadings) {
      if (fill > 1) this.start = this.between.find((other) => !opensNote(rowText(other)))
    } else if (this.lastDataNumber > 0 && isSetApart && this.isHeadings(row)) {
      this.between.push(row)
      this.hasHeadings = true
    } else if (this.between.length < MAX_ROWS_BETWEEN && this.holdsNoData(row, fill)) this.between.push(row)
    else {
      this.between.length = 0
      this.lastDataNumber = row.number
    }
  }

  private holdsNoData(row: Row, fill: number): boolean {
    const isSparse = fill <= SPARSE_FILL && fill < this.sample.usualFill
    return (isSparse && this.sample.count(row, 'value') === 0) || repeatsHeader(row, this.layout)
  }

  /** Either the row opens with this table's first heading, or it has different words where this table has figures. */
  private isHeadings(row: Row): boolean {
    const { layout, sample } = this
    if (filledCount(row) < 2 || opensNote(rowText(row)) || repeatsHeader(row, layout)) return false
    const first = row.cells.findIndex(Boolean)
    const opensAlike = layout.header.some(({ cells }) => unspaced(cells[first]) === unspaced(row.cells[first]))
    if (opensAlike && cellKind(row.cells[first]) === 'text') return true
    const labels = sample.valueColumns.flatMap((column) => row.cells[column] || [])
    // One word in place of a lone figure is often data, such as 不詳. Below a gap and a title it is a heading.
    const isTitled = (this.between[0]?.number ?? 0) > this.lastDataNumber + 1
    const areSeveral = new Set(labels).size > (isTitled && sample.valueColumns.length === 1 ? 0 : 1)
    return areSeveral && labels.every((label) => cellKind(label) === 'text') && !labels.every(isUnit)
  }
}
