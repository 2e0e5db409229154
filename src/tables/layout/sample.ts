import { parseDate } from '../../text/dates.ts'
import { narrow, parseNumber } from '../../text/numbers.ts'
import type { Row } from '../grid.ts'
import { type CellKind, cellKind, filledCount, isComment } from './cells.ts'

const MAX_HEADER_ROWS = 10
export const SAMPLE_ROWS = 200

/** The first rows of a grid, and what they show of its columns. */
export class Sample {
  readonly rows: Row[]
  /** The number of cells that a data row usually fills. */
  readonly usualFill: number
  /** The columns whose data are numbers, dates or codes: text there marks a row as headings. */
  readonly valueColumns: number[]
  /** The columns that most rows fill. */
  readonly usedColumns: number[]
  private readonly body: Row[]

  static of(rows: Row[]): Sample {
    return new Sample(rows.slice(0, rows.findIndex((row) => !isComment(row)) + 1 + SAMPLE_ROWS))
  }

  private constructor(rows: Row[]) {
    this.rows = rows
    const wide = rows.filter((row) => filledCount(row) > 1)
    const fromFirstWide = rows.length - rows.indexOf(wide[0] as Row)
    const isSingleColumn = wide.length === 0 || (wide[0] !== rows[0] && wide.length * 4 < fromFirstWide)
    this.body = isSingleColumn ? rows : wide
    this.usualFill = this.body.map(filledCount).sort((a, b) => a - b)[this.body.length >> 1] ?? 0
    const columns = Array.from({ length: Math.max(0, ...rows.map(({ cells }) => cells.length)) }, (_, index) => index)
    // Numbered footnotes would make a column of names look like one of numbers.
    const full = this.body.filter((row) => filledCount(row) * 2 > this.usualFill)
    this.valueColumns = columns.filter((column) => holdsValues(full.map(({ cells }) => cellKind(cells[column]))))
    this.usedColumns = columns.filter((column) => this.share(this.body, column, Boolean) >= 0.5)
  }

  /** How many of a row's cells in the value columns are of a kind. */
  count({ cells }: Row, kind: CellKind): number {
    return this.valueColumns.filter((column) => cellKind(cells[column]) === kind).length
  }

  below(row: Row): Row[] {
    return this.body.filter(({ number }) => number > row.number)
  }

  share(rows: Row[], column: number, test: (cell: string) => unknown): number {
    return rows.filter(({ cells }) => test(cells[column] ?? '')).length / (rows.length || 1)
  }

  /** Whether a row's values are headings: years, dates or ranges over figures, or numbers that count up. */
  isAxis(row: Row): boolean {
    const columns = this.valueColumns.filter((column) => cellKind(row.cells[column]) === 'value')
    const below = this.below(row).slice(0, 20)
    if (columns.length === 0 || below.length === 0) return false
    if (isSequence(row)) return !below.slice(0, 2).some(isSequence)
    if (isCalendar(row)) return !below.slice(0, 2).some(isCalendar)
    const isFirst = row === this.body[0]
    const ascends = ({ cells }: Row): boolean =>
      columns.every((column, at) => at === 0 || Number(cells[column]) > Number(cells[columns[at - 1] ?? 0]))
    if (isFirst && columns.length >= 4 && ascends(row) && !below.some(ascends)) return true
    // A date in the first column is a row's label, and one year among other text is most often data.
    if (columns.length === 1 && (columns[0] === 0 || !isFirst)) return false
    return columns.every((column) => {
      const cell = row.cells[column] ?? ''
      if (isPeriod(cell)) return this.share(below, column, isPeriod) <= 0.5
      return (
        !isNumber(cell) && this.share(below, column, (other) => isNumber(other) || cellKind(other) !== 'value') === 1
      )
    })
  }
}

const isNumber = (cell: string): boolean => !!(parseNumber(cell) ?? parseNumber(cell, ','))

function holdsValues(kinds: CellKind[]): boolean {
  const first = kinds.indexOf('value')
  const texts = (part: CellKind[]): number => part.filter((kind) => kind === 'text').length
  if (first < 0 || texts(kinds.slice(0, first)) > MAX_HEADER_ROWS) return false
  return kinds.filter((kind) => kind === 'value').length > texts(kinds.slice(first))
}

const isPeriod = (cell: string): boolean => /^(?:1[89]|20)\d\d(?:[-/.]\d\d?)?$/.test(narrow(cell)) || !!parseDate(cell)

/** Whether a row's numbers count up evenly, as column numbers, months and ages do. */
export function isSequence({ cells }: Row): boolean {
  const numbers = cells.flatMap((cell) => /^\(?(\d{1,3})\)?$/.exec(narrow(cell))?.[1] ?? []).map(Number)
  const [first = 0, second = 0] = numbers
  const step = second - first
  if (step < 1 || numbers.length < (step === 1 ? 3 : 5) || numbers.length * 2 < cells.filter(Boolean).length)
    return false
  return numbers.every((number, index) => number === first + index * step)
}

const PERIOD_NUMBER = /^(?:昭和|平成|令和|[SHR])? ?(\d\d?|元)(?:年度?|月)?$/

/** Whether a row counts months or the years of eras, which start again: `11, 12, 1` or `平成29, 30, 令和元, 2`. */
function isCalendar({ cells }: Row): boolean {
  const numbers = cells.flatMap((cell) => PERIOD_NUMBER.exec(narrow(cell))?.[1]?.replace('元', '1') ?? []).map(Number)
  const follows = (number: number, before: number): boolean => number === before + 1 || (before >= 12 && number <= 2)
  return (
    numbers.length >= 4 &&
    numbers.length * 2 >= cells.filter(Boolean).length &&
    numbers.slice(1).every((number, index) => follows(number, numbers[index] ?? 0))
  )
}
