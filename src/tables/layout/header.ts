import type { MergedRange } from '../../formats/workbook.ts'
import { parseDate } from '../../text/dates.ts'
import type { Row } from '../grid.ts'
import { cellKind, filledCount, isCaption, isComment, isUnit } from './cells.ts'
import { judgeFirstRow } from './first-row.ts'
import { isSequence, type Sample } from './sample.ts'

export interface Layout {
  /** Titles and comments. */
  preamble: Row[]
  header: Row[]
  /** The number of the last row that is not data, or 0. */
  end: number
  /** Nothing sets the header apart from the data. */
  isDoubtful?: boolean
}

/** How far down a header is looked for, comments and opening lines of one cell aside. */
const SEARCHED_ROWS = 40
const MAX_DETAIL_ROWS = 20
const COMMON_HEADING =
  /^(?:.{0,4}(?:名|名称|住所|所在地|番号|区分|種別|備考|内容)|name|address|type|id|code|city|title|description)$/i

export function givenLayout(rows: Row[], headerRows: number[]): Layout {
  const end = Math.max(0, ...headerRows)
  const top = rows.filter(({ number }) => number <= end)
  const header = top.filter(({ number }) => headerRows.includes(number))
  return { preamble: top.filter((row) => !header.includes(row)), header, end }
}

/** Printed tables repeat their header on each page. */
export function repeatsHeader({ cells }: Row, { header }: Layout): boolean {
  for (const { cells: headings } of header) {
    if (cells[0] !== headings[0] || cells[1] !== headings[1] || headings.filter(Boolean).length < 2) continue
    if (cells.every((cell, column) => cell === (headings[column] ?? ''))) return true
  }
  return false
}

/** Finds the fullest row of headings above the data, then the rows above and below that belong with it. */
export function findLayout(sample: Sample, merges: MergedRange[]): Layout {
  const uncommented = sample.rows.filter((row) => !isComment(row))
  const rows = uncommented.slice(0, uncommented.findIndex((row) => filledCount(row) > 1) + 1 + SEARCHED_ROWS)
  const searched = rows.slice(exportDetailsLength(rows, sample))
  const firstData = searched.find((row) => isData(row, sample))
  const candidates = searched.filter(({ number }) => number < (firstData?.number ?? Number.POSITIVE_INFINITY))
  const anchor = findAnchor(candidates, sample)
  if (!anchor) return withoutHeader(sample, firstData ?? rows[0])

  const header = [anchor]
  const following = candidates.filter(({ number }) => number > anchor.number)
  for (const [index, row] of following.entries()) {
    // A row that only labels the text columns is part of the header if the row after it is.
    const next = following[index + 1]
    const bridges = next && sample.count(row, 'text') === 0 && sample.count(next, 'text') > 1
    if (isUnderline(row) || !continuesHeader(bridges ? next : row, header, sample, merges)) break
    header.push(row)
  }
  for (const row of candidates.filter(({ number }) => number < anchor.number).reverse()) {
    if (!groupsHeadings(row, header, sample, merges)) break
    header.unshift(row)
  }
  const judged = header.length === 1 ? judgeFirstRow(anchor, sample) : 'headings'
  if (judged === 'data') return withoutHeader(sample, anchor)
  const underline = following.find(({ number }) => number === (header.at(-1)?.number ?? 0) + 1)
  const end = (underline && isUnderline(underline) ? underline : header.at(-1))?.number ?? 0
  // Column numbers are headings only where there are no others.
  const named = header.filter((row) => !isSequence(row))
  const kept = named.length > 0 && unnamedColumns(named, sample).length === 0 ? named : header
  const preamble = sample.rows.filter((row) => row.number <= end && !kept.includes(row))
  return { preamble, header: kept, end, isDoubtful: judged === 'either' }
}

/** Dashes, as a rule or in place of units, or the `#tags` of the Humanitarian Exchange Language. */
const isUnderline = (row: Row): boolean =>
  !!row.cells[0] &&
  filledCount(row) > 1 &&
  row.cells.every((cell) => /^(?:[-=]*|#(?![\da-f]{6}$)[a-z][\w +]*)$/.test(cell))

function withoutHeader(sample: Sample, firstData: Row | undefined): Layout {
  const above = sample.rows.filter(({ number }) => number < (firstData?.number ?? Number.POSITIVE_INFINITY))
  const last = above.at(-1)
  // Scientific files write their header as the last comment.
  const header = last && isComment(last) && filledCount(last) >= Math.max(2, sample.usualFill) ? [last] : []
  return { preamble: above.filter((row) => !header.includes(row)), header, end: last?.number ?? 0 }
}

/** `Exported by,Ann`: at most a label and a value, at the left edge. */
const isPair = ({ cells }: Row): boolean => !cells.slice(2).some(Boolean)

/** `Rows,3,Total,230` */
const isPairs = ({ cells }: Row): boolean => /^(?:textvalue){2,}$/.test(cells.filter(Boolean).map(cellKind).join(''))

/** The number of rows in an opening block of labels and values, which an empty row most often parts from the table. */
function exportDetailsLength(rows: Row[], sample: Sample): number {
  for (const [index, row] of rows.entries()) {
    const next = rows[index + 1]
    const mixes = sample.count(row, 'value') > 0 && sample.count(row, 'text') > 0
    const isDetail = isPair(row) || (cellKind(row.cells[0]) === 'text' && mixes && !!next?.cells[0])
    if (!next || !isDetail || index >= MAX_DETAIL_ROWS) break
    if ((next.number === row.number + 1 && !isPairs(row)) || filledCount(next) < 2) continue
    const isLabelled = sample.count(next, 'text') > 0 || (!isPair(next) && rows.slice(0, index + 1).every(isPair))
    const opensTable = sample.count(next, 'value') === 0 && isLabelled
    const after = rows[index + 2]
    if (opensTable && after && (!isPair(next) || isData(after, sample))) return index + 1
  }
  return 0
}

function isData(row: Row, sample: Sample): boolean {
  if (filledCount(row) < Math.min(2, sample.usualFill) || (isPair(row) && sample.usualFill > 2)) return false
  const values = sample.count(row, 'value')
  return values > 0 && values >= sample.count(row, 'text') && !sample.isAxis(row)
}

function findAnchor(candidates: Row[], sample: Sample): Row | undefined {
  const fullest = Math.max(0, ...candidates.map(filledCount))
  const hasValues = sample.valueColumns.length > 0
  return candidates.find((row, index) => {
    const fill = filledCount(row)
    const next = candidates[index + 1]
    // In a single column, a title is known by the empty row below it.
    if (sample.usualFill === 1 && fullest === 1) return index > 0 || !next || next.number === row.number + 1
    if (fill === 1) return !next && !row.cells[0] && sample.usualFill === 2 && !isCaption(row.cells[1] ?? '。')
    const isDated = row.cells.filter((cell) => parseDate(cell)).length === 1
    if (fill <= 3 && fill < sample.usualFill && (isDated || row.cells.some(isCaption))) return false
    if (
      isPair(row) &&
      fullest > 2 &&
      (hasValues || fullest > 3 || row.cells.some((cell) => cellKind(cell) === 'value'))
    )
      return false
    return fill >= fullest * (hasValues ? 0.6 : 0.5)
  })
}

/** The columns with data that a header leaves without a name of their own. */
function unnamedColumns(header: Row[], sample: Sample): number[] {
  const names = sample.usedColumns.map((column) => header.map(({ cells }) => cells[column] ?? '').join(''))
  return sample.usedColumns.filter((_, at) => !names[at] || names.indexOf(names[at]) !== at)
}

function continuesHeader(row: Row, header: Row[], sample: Sample, merges: MergedRange[]): boolean {
  const top = header[0]?.number ?? 0
  if (merges.some(({ firstRow, lastRow }) => firstRow <= top && lastRow >= row.number)) return true
  const filled = row.cells.filter((cell) => cell && cellKind(cell) !== 'missing')
  const below = sample.below(row)
  const unnamed = unnamedColumns(header, sample)
  const newlyNamed = unnamed.filter((column) => row.cells[column])
  const stub = sample.usedColumns.find((column) => sample.share(below, column, Boolean) > 0.9)
  const leavesStubEmpty = stub !== undefined && !row.cells[stub]
  if (sample.isAxis(row))
    return (
      newlyNamed.some((column) => column > 0 && sample.valueColumns.includes(column)) ||
      (leavesStubEmpty && !sample.valueColumns.includes(stub))
    )
  if (sample.count(row, 'value') > 0) return false

  const labels = sample.valueColumns.flatMap((column) => (cellKind(row.cells[column]) === 'text' ? [column] : []))
  const isNew = (column: number): boolean => !below.some(({ cells }) => cells[column] === row.cells[column])
  if (labels.length === 0) {
    // With no values to go by, the row must name every column that had no name, in words that are not data.
    if (newlyNamed.length === 0 || newlyNamed.length < unnamed.length || !newlyNamed.every(isNew)) return false
    const spanned = merges.some((merge) => merge.firstRow === top && merge.lastColumn > merge.firstColumn)
    return (
      spanned ||
      (leavesStubEmpty && !unnamed.includes(stub)) ||
      filled.filter((cell) => COMMON_HEADING.test(cell)).length > 1
    )
  }
  const texts = labels.map((column) => row.cells[column] ?? '')
  if (leavesStubEmpty || texts.every(isUnit) || filled.filter(isUnit).length > 1) return true
  if (!labels.some(isNew)) return false
  if (header.every(isSequence)) return true
  const namesMore = unnamedColumns([...header, row], sample).length < unnamed.length
  if (namesMore && (labels.length > 1 || labels.some((column) => unnamed.includes(column)))) return true
  // A second line of every heading, or the headings again in another language.
  return labels.length >= 3 && labels.length * 2 > sample.valueColumns.length && new Set(texts).size > 1
}

/** Whether a row above the headings names groups of them, and is not a title. */
function groupsHeadings(row: Row, header: Row[], sample: Sample, merges: MergedRange[]): boolean {
  const fill = filledCount(row)
  const first = row.cells.findIndex(Boolean)
  const adjoins = header[0]?.number === row.number + 1
  if (fill <= 3 && row.cells.some(isCaption)) return false
  if (merges.some(({ firstRow, lastRow }) => firstRow === row.number && lastRow >= (header[0]?.number ?? 0)))
    return true
  const isNeeded = unnamedColumns(header, sample).some((column) => column > 0 && column >= first)
  if (fill === 1) {
    const cell = row.cells[first] ?? ''
    const spans = merges.some((merge) => merge.firstRow === row.number && merge.lastColumn > merge.firstColumn)
    return adjoins && first > 0 && cell.length <= 12 && (isNeeded || spans) && !/一覧|表$|状況|について/.test(cell)
  }
  const isRunFromLeft = row.cells.slice(0, fill).every(Boolean) && fill < sample.usualFill
  if (isRunFromLeft && (fill <= 3 || !isNeeded)) return false
  // A title often has a date or a unit at the right edge, where a group would have nothing to span.
  const endsAtEdge = row.cells.findLastIndex(Boolean) >= (sample.usedColumns.at(-1) ?? 0)
  const readsAsTitle = (fill <= 3 && endsAtEdge) || row.cells.some((cell) => cellKind(cell) === 'value')
  if (!isNeeded && readsAsTitle) return false
  return adjoins || (fill >= 3 && isNeeded)
}
