import { narrow } from '../../text/numbers.ts'
import type { Row } from '../grid.ts'
import { cellKind, filledCount, opensNote, rowText } from './cells.ts'
import { type Layout, repeatsHeader } from './header.ts'
import type { Sample } from './sample.ts'
import { isTotalLabel } from './totals.ts'

/** More sparse rows than this in a run are data: no table has so many footnotes. */
const MAX_FOOTNOTES = 200
const SENTENCE_LENGTH = 40
const CONTINUED = /つづき|続き|[(（]続[)）]|\bcontinued\b/i

/** `Source: a` opens a note even where the commas in it have filled a row. */
const citesSource = (cell: string): boolean => /^\D{1,10}[:：]/.test(cell) && opensNote(cell)

const NOTE_LABEL = /^[(（]?(?:注|備考|※|Notes?)[)）:：]?$/

const noteNumber = (row: Row): number => Number(/^\D{0,7}(\d\d?)[.)]? \S{0,3}\p{L}/u.exec(narrow(rowText(row)))?.[1])

export interface RowSink {
  add(row: Row): void
  /** The share of the rows so far that have a value in this column. */
  filledShare(column: number): number
}

/** Sorts the rows below the header into data and notes. A row's part may depend on what follows, so some are held. */
export class Body {
  readonly notes: string[] = []
  emptyRows = 0
  repeatedHeaderRows = 0
  /** A total below the table that does not fit its columns. It is kept in the notes. */
  closingTotal: Row | undefined
  private readonly layout: Layout
  private readonly sample: Sample
  private readonly sink: RowSink
  /** The latest data row, not yet passed on. */
  private last: Row | undefined
  /** The rows since then, which are footnotes if no data follows. */
  private held: Row[] = []
  private previousNumber = 0
  private emptyRowsSinceData = 0
  private rowCount = 0

  constructor(layout: Layout, sample: Sample, sink: RowSink) {
    this.layout = layout
    this.sample = sample
    this.sink = sink
  }

  add(row: Row): void {
    if (row.number <= this.layout.end) return
    if (this.last) this.emptyRowsSinceData += row.number - this.previousNumber - 1
    this.previousNumber = row.number
    if (repeatsHeader(row, this.layout)) this.skipPageHeader()
    else if (this.held.length < MAX_FOOTNOTES && this.mayBeNote(row)) this.held.push(row)
    else {
      if (this.held.length > 0) this.releaseHeld()
      this.keep(row)
    }
  }

  end(): void {
    const firstNote = this.held.findIndex((row, index) => this.opensFooter(row, this.held[index - 1] ?? this.last))
    const footer = firstNote < 0 ? [] : this.held.splice(firstNote)
    this.releaseHeld()
    if (this.last && this.isClosingTotal(this.last)) this.closingTotal = this.last
    else if (this.last) this.sink.add(this.last)
    this.notes.push(...[this.closingTotal ?? [], footer].flat().map(rowText))
  }

  private keep(row: Row): void {
    if (this.last) this.sink.add(this.last)
    this.last = row
    this.rowCount++
    this.emptyRows += this.emptyRowsSinceData
    this.emptyRowsSinceData = 0
  }

  /** Between data rows, a lone cell is a section's label or a sparse row, unless it is marked as a note. */
  private releaseHeld(): void {
    for (const row of this.held.splice(0)) {
      const isNote = this.sample.usualFill > 1 && filledCount(row) === 1 && opensNote(rowText(row))
      if (isNote && this.notes.length < MAX_FOOTNOTES) this.notes.push(rowText(row))
      else this.keep(row)
    }
  }

  /** A title comes again with the header on each printed page, often marked as continued. */
  private skipPageHeader(): void {
    const titles = this.layout.preamble.map(rowText)
    const rest = this.held.filter((row) => !titles.includes(rowText(row)) && !CONTINUED.test(rowText(row)))
    this.repeatedHeaderRows += 1 + this.held.length - rest.length
    this.held = rest
  }

  private mayBeNote(row: Row): boolean {
    const { cells } = row
    if (citesSource(cells[0] ?? '')) return this.sample.usualFill > 1 && this.sample.count(row, 'value') === 0
    if (cells[0] && cells[1] && cells[2] && cells[3]) return false
    if (this.isNumberedNote(row)) return true
    const fill = filledCount(row)
    const { usualFill } = this.sample
    if (usualFill === 1)
      return fill === 1 && (this.emptyRowsSinceData > 0 || cells[0] === '```') && opensNote(rowText(row))
    if (fill === 1) return true
    if (fill > 3 || (fill >= usualFill && this.emptyRowsSinceData === 0 && this.held.length === 0)) return false
    if (this.sample.count(row, 'value') > 0) return false
    return opensNote(rowText(row)) || (fill < usualFill && (this.held.length > 0 || this.emptyRowsSinceData > 0))
  }

  /** Footnotes laid out in columns: `注 | 1 | …`, and then `2 | …` below it. */
  private isNumberedNote(row: Row): boolean {
    const above = this.held.at(-1)
    if (NOTE_LABEL.test(row.cells[0] ?? '')) return noteNumber(row) === 1
    return !!above && !row.cells[0] && noteNumber(row) === noteNumber(above) + 1
  }

  /** A last row that fills only its name is still data. A footer shows itself by its words or its place. */
  private opensFooter(row: Row, previous: Row | undefined): boolean {
    const text = rowText(row)
    if (opensNote(text)) return true
    if (cellKind(text) !== 'text') return false
    if (previous && row.number > previous.number + 1) return true
    if (this.sample.count(row, 'text') > 0 && !isTotalLabel(text)) return true
    const column = row.cells.findIndex(Boolean)
    const others = this.sample.rows.filter((other) => other.number > this.layout.end && filledCount(other) > 1)
    const longest = Math.max(0, ...others.map(({ cells }) => cells[column]?.length ?? 0))
    return text.length > longest && (text.endsWith('。') || text.length > Math.max(SENTENCE_LENGTH, longest * 1.5))
  }

  /** A total that has every column of a row stays a row. One that lacks what all rows have is the table's footer. */
  private isClosingTotal({ cells }: Row): boolean {
    if (this.rowCount < 3 || !isTotalLabel(cells.find(Boolean) ?? '')) return false
    return (
      this.sample.usedColumns.filter((column) => !cells[column] && this.sink.filledShare(column) > 0.97).length >= 2
    )
  }
}
