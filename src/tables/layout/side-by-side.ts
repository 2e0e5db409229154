import { parseDate } from '../../text/dates.ts'
import { columnsBetween, type Grid, type Row, sliceRows } from '../grid.ts'
import { filledCount, opensNote, rowText } from './cells.ts'
import { joinHeadings } from './column-names.ts'
import { findLayout } from './header.ts'
import { Sample } from './sample.ts'
import { isTotalLabel } from './totals.ts'

/** Each try reads the first rows through, and a wide table may have a spacer after every column. */
const MAX_GAPS = 8
const NUMBERED_TITLE = /^(?:第.{1,8}表|表\s*[\d０-９]|table\s*\d|[(（][\d０-９]+[)）])/i

/** What is on one side of an empty column. */
interface Side {
  heading: string
  /** The first cell of each row of data, by the row's number. */
  labels: Map<number, string>
  /** Whether its first column says what its rows are, as the figures of a wider table do not. */
  isLabelled: boolean
  hasFigures: boolean
  hasTitle: boolean
}

/** The columns at which cells start again, after a column that no row of the table fills. */
function afterGaps(head: Row[]): number[] {
  const used: boolean[] = []
  for (const row of head) {
    if (filledCount(row) < 2 || opensNote(row.cells.find(Boolean) ?? '')) continue
    for (const [column, cell] of row.cells.entries()) if (cell) used[column] = true
  }
  return used.flatMap((_, column) => (used[column - 1] ? [] : column)).slice(1, MAX_GAPS + 1)
}

function sideOf(rows: Row[]): Side | undefined {
  const sample = Sample.of(rows)
  const { header, preamble, end } = findLayout(sample, [])
  const [first = 0, second] = sample.usedColumns
  const data = rows.filter((row) => row.number > end && filledCount(row) > 1 && !opensNote(rowText(row)))
  if (header.length === 0 || second === undefined || sample.share(data, first, Boolean) < 0.8) return undefined
  const labels = data.map(({ number, cells }) => [number, cells[first] ?? ''] as const)
  const isPeriod = (cell: string): unknown => /^(?:19|20)\d\d$/.test(cell) || parseDate(cell)
  return {
    heading: joinHeadings(header.slice(-1), [])[first] ?? '',
    labels: new Map(labels.filter(([, label]) => label && !isTotalLabel(label))),
    isLabelled: !sample.valueColumns.includes(first) || sample.share(data, first, isPeriod) > 0.9,
    hasFigures: sample.valueColumns.some((column) => column > first),
    hasTitle: [...preamble, ...header].some((row) => NUMBERED_TITLE.test(rowText(row))),
  }
}

/** Whether one side runs on where the other has ended, or not begun. Holes are only empty cells of one table. */
function outruns(long: Side, short: Side): boolean {
  const numbers = [...short.labels.keys()]
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)]
  const alone = [...long.labels.keys()].filter((number) => !short.labels.has(number))
  return alone.length > 0 && alone.every((number) => number < first || number > last)
}

function relation(left: Side, right: Side): 'one' | 'two' | 'either' {
  // A wide table repeats its labels on the facing page.
  if ([...right.labels].every(([number, label]) => left.labels.get(number) === label)) return 'one'
  if ((left.hasTitle && right.hasTitle) || (left.heading && left.heading === right.heading)) return 'two'
  if (!right.isLabelled) return 'one'
  if (outruns(right, left)) return 'two'
  // A right side that ends early may be only the last rows' empty cells.
  return right.hasFigures && (left.hasFigures || outruns(left, right)) ? 'either' : 'one'
}

/**
 * Looks in the first rows for two tables with an empty column between them. One table may have such a column too, so
 * they are parted only where their titles, headings or lengths show that a row of one is not a row of the other.
 */
export function findBeside(grid: Grid, head: Row[]): { parts?: [Grid, Grid]; doubt?: string } {
  const starts = afterGaps(head)
  let doubt: string | undefined
  for (const [index, start] of starts.entries()) {
    const left = sideOf(sliceRows(head, 0, start))
    const right = left && sideOf(sliceRows(head, start, starts[index + 1]))
    if (!right) continue
    const found = relation(left, right)
    if (found === 'two') return { parts: [columnsBetween(grid, 0, start), columnsBetween(grid, start)] }
    if (found === 'either')
      doubt ??= `${right.heading ? `The columns from "${right.heading}"` : 'Some columns'} come after an empty one, and may be another table. If so, the two halves of a row have nothing to do with each other.`
  }
  return { doubt }
}
