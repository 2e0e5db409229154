import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { UnreadableFile } from '../formats/unreadable.ts'
import { quoteName, quoteText } from './duckdb.ts'
import type { Grid, Row } from './grid.ts'
import { rowText } from './layout/cells.ts'
import type { Overrides } from './overrides.ts'
import { type Scan, scanGrid } from './scan-grid.ts'
import type { LoadedTable, TableStore } from './table-store.ts'

/** Stores the table that is in a grid, if there is one. */
export async function loadGrid(grid: Grid, overrides: Overrides, store: TableStore): Promise<LoadedTable | undefined> {
  const csvPath = join(store.scratch, 'rows.csv')
  const scan = await scanGrid(grid, overrides, csvPath)
  const columns = scan?.columns.filter(({ isBlank }) => !isBlank) ?? []
  if (!scan || columns.length === 0) return undefined
  if (!overrides.headerRows(grid.name)) refuseShiftedRows(grid, scan)

  const { layout, body, staging } = scan
  const selected = scan.columns.flatMap(({ name, isBlank }, index) =>
    isBlank ? [] : `c${index} AS ${quoteName(name)}`,
  )
  const bytes = (await stat(csvPath)).size
  const sqlName = await store.create(`SELECT ${selected.join(', ')} FROM ${readCsv(csvPath, scan)}`, {
    bytes,
    rows: staging.rowCount,
    columns: columns.length,
  })
  await rm(csvPath)
  const titles = layout.preamble.map(rowText).map((text) => text.replace(/^#+\s*/, ''))
  return {
    sqlName,
    name: grid.name,
    columns,
    notes: [...(grid.notes ?? []), ...titles, ...body.notes].filter((note) => !/^(?:sep=.?|```\w*|)$/i.test(note)),
    warnings: [...(grid.warnings ?? []), ...layoutWarnings(grid, scan)],
    reading: {
      encoding: grid.encoding,
      separator: grid.separator,
      headerRows: layout.header.map(({ number }) => number),
      emptyRows: body.emptyRows,
    },
  }
}

function readCsv(path: string, { columns, staging }: Scan): string {
  const types = [...columns.map(({ type }) => type), 'VARCHAR'].map((type, index) => `c${index}: ${quoteText(type)}`)
  // A UTF-16 code unit is at most three bytes of UTF-8.
  const lineBytes = Math.max(staging.longestRow * 3 + 16, 1024 ** 2)
  return `read_csv(${quoteText(path)}, columns = {${types.join(', ')}}, auto_detect = false, header = false,
    delim = ',', quote = '"', escape = '"', new_line = '\\n', hive_partitioning = false,
    max_line_size = ${lineBytes}, buffer_size = ${Math.max(lineBytes + 1, 4 * 1024 ** 2)})`
}

/** Where most rows are wider than the header, it lacks headings. Where few are, a separator has split a cell. */
function refuseShiftedRows(grid: Grid, { layout, staging }: Scan): void {
  const { count, first } = staging.wideRows
  if (!first || count * 2 > staging.rowCount) return
  const headerWidth = Math.max(...layout.header.map(({ cells }) => cells.length))
  throw new UnreadableFile(
    `${grid.place(first)} has ${first.cells.length} cells, but the header has ${headerWidth}. Put quotes around the ` +
      `cell that holds ${JSON.stringify(grid.separator)}. If the extra cells are a column with no heading, import with ` +
      `--header-rows ${layout.header.map(({ number }) => number).join(',')}.`,
  )
}

function layoutWarnings(grid: Grid, { layout, body, staging }: Scan): string[] {
  const { wideRows, shortRows, merged } = staging
  const from = (row: Row): string => grid.place(row).replace(/^./, (initial) => initial.toLowerCase())
  return [
    !grid.headings && layout.header.length === 0 && 'The file has no header row, so the columns are numbered.',
    wideRows.first &&
      `Rows with more cells than the header: ${wideRows.count}, from ${from(wideRows.first)}. The extra cells are in ` +
        'numbered columns, and the headings may not be over the cells that they name.',
    shortRows.first &&
      `Rows with fewer cells than the header: ${shortRows.count}, from ${from(shortRows.first)}. Their last columns are null.`,
    body.repeatedHeaderRows > 0 && `Rows that repeat the header, and are left out: ${body.repeatedHeaderRows}.`,
    merged.filled > 0 && `Cells that were given the label merged down over them: ${merged.filled}.`,
    body.closingTotal &&
      `${grid.place(body.closingTotal)} is a closing total that does not fit the columns. It is in the notes, not the rows.`,
    body.secondHeader &&
      `${grid.place(body.secondHeader)} looks like the header of another table. It and the rows below it are in this one.`,
  ].filter((warning) => typeof warning === 'string')
}
