import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { UnreadableFile } from '../formats/unreadable.ts'
import { quoteName, quotePath, quoteText } from './duckdb.ts'
import { type Grid, type Row, rowsBetween } from './grid.ts'
import { rowText } from './layout/cells.ts'
import { repeatedBlock } from './layout/column-names.ts'
import { unfold } from './layout/folded.ts'
import { findBeside } from './layout/side-by-side.ts'
import type { Overrides } from './overrides.ts'
import { readHead, type Scan, scanGrid } from './scan-grid.ts'
import type { LoadedTable, TableStore } from './table-store.ts'

const MAX_TABLES = 30

/** A part of a grid, and where it lies from the part before. */
interface Part {
  grid: Grid
  lies?: 'below' | 'beside'
}

type Found = { parts: Part[] } | { scan: Scan; doubt?: string }

/** Scans a grid that is one table, or else gives the parts to look at in its place. */
async function examine(grid: Grid, overrides: Overrides, csvPath: string, hasRoom: boolean): Promise<Found> {
  const headerRows = overrides.headerRows(grid.name)
  const { head, isWhole } = await readHead(grid, headerRows)
  if (head.length === 0) return { parts: [] }
  // A publisher who names the header rows has said where the table is.
  const maySplit = hasRoom && !headerRows && !grid.headings
  const scan = await scanGrid(grid, head, overrides, csvPath, maySplit)
  if (!maySplit) return { scan }
  const unfolded = isWhole && !scan.nextTable && unfold(grid, head, scan.layout)
  if (unfolded) return { parts: [{ grid: unfolded }] }
  const { parts, doubt } = findBeside(grid, head)
  const end = scan.nextTable?.number
  // This comes first, since the headings of a table to the right can pass for the start of one below.
  if (parts) return { parts: [{ grid: parts[0] }, { grid: parts[1], lies: 'beside' }] }
  if (end) return { parts: [{ grid: rowsBetween(grid, 0, end) }, { grid: rowsBetween(grid, end), lies: 'below' }] }
  return { scan, doubt }
}

/** Stores the tables that are in a grid, from the top left. Those after the first are numbered: `Sheet1 [2]`. */
export async function* loadGrid(whole: Grid, overrides: Overrides, store: TableStore): AsyncIterable<LoadedTable> {
  const csvPath = join(store.scratch, 'rows.csv')
  // Excel allows no brackets in a sheet's name, so this is no other sheet's.
  const nameOf = (number: number): string => (number === 1 ? whole.name : `${whole.name} [${number}]`)
  const pending: Part[] = [{ grid: whole }]
  let number = 1
  for (let part = pending.shift(); part; part = pending.shift()) {
    const grid = { ...part.grid, name: nameOf(number) }
    const found = await examine(grid, overrides, csvPath, number + pending.length < MAX_TABLES)
    if ('parts' in found) {
      pending.unshift(...found.parts)
      continue
    }
    const table = await storeTable(grid, found.scan, { overrides, store, csvPath })
    if (!table) continue
    number++
    if (found.doubt) table.warnings.push(found.doubt)
    if (pending[0])
      table.warnings.push(`Another table begins ${pending[0].lies} this one. It is the table "${nameOf(number)}".`)
    yield table
  }
}

async function storeTable(
  grid: Grid,
  scan: Scan,
  { overrides, store, csvPath }: { overrides: Overrides; store: TableStore; csvPath: string },
): Promise<LoadedTable | undefined> {
  const columns = scan.columns.filter(({ isBlank }) => !isBlank)
  if (columns.length === 0) return undefined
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
  return `read_csv(${quotePath(path)}, columns = {${types.join(', ')}}, auto_detect = false, header = false,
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
      `cell that holds ${JSON.stringify(grid.separator)}. If the extra cells are a column with no heading, set the ` +
      `header rows to ${layout.header.map(({ number }) => number).join(',')}.`,
  )
}

function layoutWarnings(grid: Grid, { layout, body, staging, columns, nextTable }: Scan): string[] {
  const { wideRows, shortRows, merged, dittos } = staging
  const beside = repeatedBlock(columns.map(({ name }) => name))
  const from = (row: Row): string => grid.place(row).replace(/^./, (initial) => initial.toLowerCase())
  return [
    !grid.headings && layout.header.length === 0 && 'The file has no header row, so the columns are numbered.',
    layout.isDoubtful &&
      layout.header[0] &&
      `${grid.place(layout.header[0])} is taken as the header, though it looks like the rows below. If it is data, set the header rows to none.`,
    columns.length === 1 &&
      !!grid.separator &&
      /[,;，\t]|\S {2,}\S/.test(layout.header[0]?.cells[0] ?? '') &&
      'The table has one column, but its heading looks like several. Is each line in quotes, or parted by spaces or "，"? Save it with commas.',
    wideRows.first &&
      `Rows with more cells than the header: ${wideRows.count}, from ${from(wideRows.first)}. The extra cells are in ` +
        'numbered columns, and the headings may not be over the cells that they name.',
    shortRows.first &&
      `Rows with fewer cells than the header: ${shortRows.count}, from ${from(shortRows.first)}. Their last columns are null.`,
    body.repeatedHeaderRows > 0 && `Rows that repeat the header, and are left out: ${body.repeatedHeaderRows}.`,
    merged.filled > 0 && `Cells that were given the label merged down over them: ${merged.filled}.`,
    dittos > 0 && `Ditto marks (〃, 同上) that were given the value above them: ${dittos}.`,
    beside &&
      `The headings start again at "${beside}", so the table may go on beside itself. UNION ALL puts the parts together.`,
    body.closingTotal &&
      `${grid.place(body.closingTotal)} is a closing total that does not fit the columns. It is in the notes, not the rows.`,
    nextTable &&
      `${grid.place(nextTable)} looks like the start of another table. It and the rows below it are in this one.`,
  ].filter((warning) => typeof warning === 'string')
}
