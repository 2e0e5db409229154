import { readWorkbook } from '../../formats/workbook.ts'
import type { Grid, GridFile } from '../grid.ts'
import { MAX_COLUMNS, tooManyColumns } from '../limits.ts'
import { RowSpool } from './row-spool.ts'

/** Hidden sheets come last, since a query that names no table reads the first. */
export async function* workbookGrids({ path, scratch }: GridFile): AsyncIterable<Grid> {
  const hidden: Grid[] = []
  for await (const sheet of readWorkbook(path)) {
    const place = ({ number }: { number: number }): string => `Sheet "${sheet.name}" row ${number}`
    const spool = new RowSpool(scratch)
    for await (const row of sheet.rows) {
      if (row.cells.length > MAX_COLUMNS) throw tooManyColumns(place(row))
      const cells = row.cells.map((cell) => cell.replace(/\r\n?/g, '\n').trim())
      if (cells.some(Boolean)) spool.add({ number: row.number, cells })
    }
    const uncalculated = sheet.uncalculated?.()
    const grid: Grid = {
      name: sheet.name,
      batches: () => spool.batches(),
      place,
      merges: sheet.merges(),
      warnings: [
        ...(sheet.hidden ? ['This sheet is hidden in the workbook.'] : []),
        ...(uncalculated
          ? [
              `Formulas with no saved value, read as null: ${uncalculated}. Open the workbook in Excel, save it, and add that.`,
            ]
          : []),
      ],
    }
    if (sheet.hidden) hidden.push(grid)
    else yield grid
  }
  yield* hidden
}
