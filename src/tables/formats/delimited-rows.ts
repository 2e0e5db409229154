import { UnreadableFile } from '../../formats/unreadable.ts'
import type { Row } from '../grid.ts'
import { MAX_COLUMNS, MAX_ROW_CHARACTERS, rowTooLong, tooManyColumns } from '../limits.ts'

const [LF, CR, SPACE, QUOTE, EQUALS] = [10, 13, 32, 34, 61]
/** How exports keep Excel from dropping a code's zeros. */
const EXCEL_TEXT = /^="([^"]*)"$/
const LINE_BREAK = /\r\n?|\n/g

/**
 * Splits delimited text into rows. Beyond RFC 4180 it takes what published files hold and the fast CSV libraries do
 * not: mixed line ends, spaces around quotes, and quotes that were never doubled. It knows each row's line.
 */
export class RowSplitter {
  private readonly separator: number
  private text = ''
  private at = 0
  private line = 1
  private rowCount = 0
  /** The line breaks inside the row being read. */
  private breaks = 0
  /** The length to wait for before trying an unfinished row again, so that a long row is read in linear time. */
  private retryAt = 0

  constructor(separator: string) {
    this.separator = separator.charCodeAt(0)
  }

  /** Adds to `rows` those that this chunk completes, leaving out empty ones. */
  write(chunk: string, rows: Row[], isLast = false): void {
    this.text += isLast ? `${chunk}\n` : chunk
    if (this.text.length < this.retryAt && !isLast) return
    // A final CR may be half of a CRLF.
    const heldBack = this.text.endsWith('\r') ? '\r' : ''
    if (heldBack) this.text = this.text.slice(0, -1)
    let start = 0
    for (let cells = this.readRow(); cells; cells = this.readRow()) {
      if (this.at - start > MAX_ROW_CHARACTERS) throw rowTooLong(`Line ${this.line}`)
      this.rowCount++
      if (cells.some(Boolean)) rows.push({ number: this.rowCount, cells, line: this.line })
      this.line += 1 + this.breaks
      start = this.at
    }
    this.text = this.text.slice(start) + heldBack
    this.at = 0
    this.retryAt = Math.min(this.text.length * 2, MAX_ROW_CHARACTERS)
    if (this.text.length > MAX_ROW_CHARACTERS) throw rowTooLong(`Line ${this.line}`)
    if (isLast && this.text) throw this.openQuote()
  }

  /** The next row, or nothing if the text ends inside it. */
  private readRow(): string[] | undefined {
    const { text, separator } = this
    const cells: string[] = []
    this.breaks = 0
    let at = this.at
    while (at < text.length) {
      while (text.charCodeAt(at) === SPACE) at++
      if (text.charCodeAt(at) === QUOTE) at = this.readQuoted(at, cells)
      else {
        const end = this.cellEnd(at)
        const cell = text.slice(at, end).trim()
        cells.push(text.charCodeAt(at) === EQUALS ? cell.replace(EXCEL_TEXT, '$1') : cell)
        at = end
      }
      if (at >= text.length) return undefined
      const ending = text.charCodeAt(at++)
      if (ending !== separator) {
        this.at = ending === CR && text.charCodeAt(at) === LF ? at + 1 : at
        return cells
      }
      // Excel pads rows with separators as far as any cell was ever formatted.
      if (cells.length > MAX_COLUMNS + 1 && cells.pop()) throw tooManyColumns(`Line ${this.line}`)
    }
    return undefined
  }

  private cellEnd(from: number): number {
    const { text, separator } = this
    let at = from
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at)
      if (code === separator || code === LF || code === CR) break
    }
    return at
  }

  /** Adds the cell that opens with a quote, and returns where it ends. */
  private readQuoted(open: number, cells: string[]): number {
    const { text } = this
    let close = text.indexOf('"', open + 1)
    let doubled = false
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) {
      doubled = true
      close = text.indexOf('"', close + 2)
    }
    if (close < 0) return text.length
    const end = this.cellEnd(close + 1)
    if (end === text.length) return end
    if (end > close + 1 && text.slice(close + 1, end).trim()) return this.readUndoubled(open, close, cells)
    let cell = text.slice(open + 1, close)
    if (cell.includes('\n') || cell.includes('\r')) {
      this.breaks += cell.match(LINE_BREAK)?.length ?? 0
      cell = cell.replace(LINE_BREAK, '\n')
    }
    cells.push((doubled ? cell.replaceAll('""', '"') : cell).trim())
    return end
  }

  /** `"Best" pizza` or `"a "b" c"`: the cell ends at the first separator on its line where its quotes pair up. */
  private readUndoubled(open: number, stray: number, cells: string[]): number {
    const { text } = this
    if (/[\r\n]/.test(text.slice(open, stray))) throw this.openQuote()
    let quotes = 0
    for (let from = open, end = this.cellEnd(from); end < text.length; from = end + 1, end = this.cellEnd(from)) {
      quotes += text.slice(from, end).split('"').length - 1
      const endsLine = text.charCodeAt(end) !== this.separator
      if (quotes % 2 === 1 && endsLine) throw this.openQuote()
      if (quotes % 2 === 1) continue
      const cell = text.slice(open, end).trim()
      cells.push(cell.endsWith('"') ? cell.slice(1, -1).replaceAll('\\"', '"') : cell)
      return end
    }
    return text.length
  }

  private openQuote(): UnreadableFile {
    return new UnreadableFile(
      `Line ${this.line + this.breaks} opens a quote that is not closed where its cell ends. ` +
        'Close it, and double any quote inside a cell ("").',
    )
  }
}
