import type { MergedRange } from '../../formats/workbook.ts'
import { parseDate } from '../../text/dates.ts'
import type { Row } from '../grid.ts'
import { cellKind } from './cells.ts'

/** Gives a label that is merged down several data rows to each of them. A figure stays in one, so that sums hold. */
export class MergedLabels {
  filled = 0
  private readonly byFirstRow = new Map<number, MergedRange[]>()
  private readonly open = new Map<number, { label: string; lastRow: number }>()

  constructor(merges: MergedRange[]) {
    for (const merge of merges.filter(({ firstRow, lastRow }) => lastRow > firstRow)) {
      this.byFirstRow.set(merge.firstRow, [...(this.byFirstRow.get(merge.firstRow) ?? []), merge])
    }
  }

  fill(row: Row): string[] {
    if (this.byFirstRow.size === 0) return row.cells
    const cells = [...row.cells]
    for (const [column, { label, lastRow }] of this.open) {
      if (lastRow < row.number) this.open.delete(column)
      else if (!cells[column]) {
        cells[column] = label
        this.filled++
      }
    }
    for (const { firstColumn, lastRow } of this.byFirstRow.get(row.number) ?? []) {
      const label = cells[firstColumn] ?? ''
      if (cellKind(label) === 'text' || parseDate(label) || /^0\d+$/.test(label))
        this.open.set(firstColumn, { label, lastRow })
    }
    return cells
  }
}
