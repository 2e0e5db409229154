import { damagedFile } from '../unreadable.ts'
import type { XmlHandler } from '../xml.ts'
import { type NumberWriter, plainDecimal, serialOf } from './number-format.ts'
import { type MergedRange, placeCell, type SheetRow } from './sheet.ts'

export interface CellContext {
  strings: string[]
  writers: NumberWriter[]
  date1904: boolean
}

/** What is learnt of a sheet while its rows are read. */
export interface Findings {
  merges: MergedRange[]
  uncalculated: number
}

const MAX_COLUMNS = 16_384

/** Emits the text of each `element`: its `t` and `v` descendants, less the furigana in `rPh`. */
export function stringHandler(element: string, emit: (text: string) => void): XmlHandler {
  let [text, inText, inFurigana] = ['', false, false]
  return {
    open(name) {
      if (name === 'v' || name === 't') inText = !inFurigana
      else if (name === element) text = ''
      else if (name === 'rPh') inFurigana = true
    },
    text(more) {
      if (inText) text += more
    },
    close(name) {
      inText = false
      if (name === element) emit(unescapeText(text))
      else if (name === 'rPh') inFurigana = false
    },
  }
}

/** Emits a worksheet's rows, and adds the rest to `found`. */
export function rowHandler(context: CellContext, emit: (row: SheetRow) => void, found: Findings): XmlHandler {
  let [number, column] = [0, -1]
  let cells: string[] = []
  let type: string | undefined
  let style: string | undefined
  let isFormula = false
  const value = stringHandler('c', (text) => {
    if (text !== '') placeCell(cells, column, cellText(text, type, style, context))
    // A formula that gives empty text is saved as `str`.
    else if (isFormula && type !== 'str') found.uncalculated++
  })
  return {
    open(name, attributes) {
      // Some writers leave out the references of rows and cells, which then follow one another.
      if (name === 'c') {
        const reference = attributes.r
        column = reference ? columnOf(reference) : column + 1
        if (column < 0 || column >= MAX_COLUMNS) throw damagedFile(`row ${number} has a cell outside the sheet`)
        type = attributes.t
        style = attributes.s
        isFormula = false
      } else if (name === 'f') isFormula = true
      else if (name === 'row') {
        number = Number(attributes.r) || number + 1
        column = -1
        cells = []
      } else if (name === 'mergeCell' && attributes.ref) found.merges.push(rangeOf(attributes.ref))
      value.open(name, attributes)
    },
    text: value.text,
    close(name) {
      value.close(name)
      if (name === 'row' && cells.length > 0) emit({ number, cells })
    },
  }
}

function cellText(text: string, type: string | undefined, style: string | undefined, context: CellContext): string {
  if (type === 's') {
    const shared = context.strings[Number(text)]
    if (shared === undefined) throw damagedFile('a cell refers to text that the workbook lacks')
    return shared
  }
  if (type === 'b') return text === '1' || text === 'true' ? 'TRUE' : 'FALSE'
  if (type !== undefined && type !== 'n' && type !== 'd') return text
  const write = context.writers[Number(style ?? 0)] ?? plainDecimal
  if (type === 'd' && write === plainDecimal) return text
  const value = type === 'd' ? serialOf(text, context.date1904) : Number(text)
  return Number.isFinite(value) && text.trim() ? write(value) : text
}

/** Excel writes a character that XML cannot hold as `_x000D_`. Every kind of line break becomes `\n`. */
function unescapeText(text: string): string {
  if (!text.includes('_x') && !text.includes('\r')) return text
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n')
}

/** `C7` is column 2. */
function columnOf(reference: string): number {
  let column = 0
  for (let index = 0; reference.charCodeAt(index) > 64; index++)
    column = column * 26 + (reference.charCodeAt(index) & 31)
  return column - 1
}

function rangeOf(reference: string): MergedRange {
  const [first = '', last = first] = reference.replaceAll('$', '').split(':')
  const rowOf = (cell: string): number => Number(cell.replace(/\D/g, ''))
  return { firstRow: rowOf(first), lastRow: rowOf(last), firstColumn: columnOf(first), lastColumn: columnOf(last) }
}
