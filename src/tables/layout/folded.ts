import { narrow } from '../../text/numbers.ts'
import { type Grid, type Row, sliceMerges, sliceRows } from '../grid.ts'
import { filledCount, opensNote, rowText } from './cells.ts'
import { joinHeadings } from './column-names.ts'
import type { Layout } from './header.ts'
import { isTotalLabel } from './totals.ts'

/** The column at which each copy starts, where the headings are two or more copies of the same ones. */
function copyStarts(headings: string[]): { starts: number[]; width: number } | undefined {
  const names = headings.map((heading) => heading.replace(/\s/g, ''))
  const starts = names.flatMap((name, column) => (name && name === names.find(Boolean) ? column : []))
  const copies = starts.map((start, index) => names.slice(start, starts[index + 1]))
  const width = (copies[0] ?? []).findLastIndex(Boolean) + 1
  const spelled = new Set(copies.map((copy) => copy.join('\0').replace(/\0+$/, '')))
  return starts.length > 1 && width > 1 && spelled.size === 1 ? { starts, width } : undefined
}

/** Whether each part goes on where the one before ends, and is not the other half of its rows, as in `team,score,team,score`. */
function continues(parts: Row[][], isSpaced: boolean): boolean {
  // Revenue beside expenditure.
  if (parts.filter((rows) => rows.some(({ cells: [label = ''] }) => isTotalLabel(label))).length > 1) return false
  const labels = parts.map((rows) => rows.flatMap(({ cells: [label] }) => (label && !isTotalLabel(label) ? label : [])))
  const distinct = labels.flatMap((part) => [...new Set(part)])
  // The label of a group may run on into the next part.
  const joints = labels.filter(
    (part, index) => new Set(part).size < part.length && part[0] === labels[index - 1]?.at(-1),
  )
  if (new Set(distinct).size < distinct.length - joints.length) return false
  const numbers = labels.flat().map((label) => Number(/^\D{0,2}(\d+)\D*(?:\d+\D*)?$/.exec(narrow(label))?.[1]))
  const countsUp =
    numbers.length > 3 && numbers.every((number, index) => index === 0 || number > (numbers[index - 1] ?? 0))
  return isSpaced || countsUp
}

/** A long table that was folded to fit a page, with its parts put below one another. `rows` are all that the grid has. */
export function unfold(grid: Grid, rows: Row[], { header, preamble, end }: Layout): Grid | undefined {
  const merges = grid.merges ?? []
  const { starts = [], width = 0 } = copyStarts(joinHeadings(header, merges)) ?? {}
  const [first = 0, second] = starts
  // A part with a title of its own is a table of its own.
  if (second === undefined || preamble.some(({ cells }) => cells[first] && cells[second])) return undefined
  const last = rows.findLast((row) => filledCount(row) > 1 && !opensNote(rowText(row)))?.number ?? 0
  const body = rows.filter(({ number }) => number > end && number <= last)
  const parts = starts.map((start) => sliceRows(body, start, start + width))
  const cellCount = (some: Row[]): number => some.reduce((sum, row) => sum + filledCount(row), 0)
  if (cellCount(parts.flat()) < cellCount(body) || !continues(parts, second > first + width)) return undefined

  const asNote = (row: Row): Row => ({ ...row, cells: [rowText(row), ...Array(width - 1).fill('')] })
  const top = [...preamble.map(asNote), ...sliceRows(header, first, first + width)].sort((a, b) => a.number - b.number)
  const runs = [...parts, rows.filter(({ number }) => number > last).map(asNote)]
  const placed = new Map(top.map((row) => [row.number, row]))
  const moved = sliceMerges(merges, first, first + width).filter(({ firstRow }) => firstRow <= end)
  let bottom = end
  for (const [index, run] of runs.entries()) {
    const start = starts[index]
    const shift = bottom - (start === undefined ? last : end)
    for (const row of run) placed.set(row.number + shift, row)
    for (const merge of start === undefined ? [] : sliceMerges(merges, start, start + width)) {
      if (merge.firstRow > end)
        moved.push({ ...merge, firstRow: merge.firstRow + shift, lastRow: merge.lastRow + shift })
    }
    if (run.length > 0) bottom = (run.at(-1)?.number ?? 0) + shift
  }
  return {
    ...grid,
    async *batches() {
      yield [...placed].map(([number, row]) => ({ ...row, number }))
    },
    place: (row) => grid.place(placed.get(row.number) ?? row),
    merges: moved,
    warnings: [
      ...(grid.warnings ?? []),
      `The file has this table in ${parts.length} parts side by side, under the same headings. They are put below one another. If each row pairs two things, set the header rows, which keeps the rows as they are.`,
    ],
  }
}
