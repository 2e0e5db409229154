import { type CellObject, read, SSF, set_cptable, type WorkBook, type WorkSheet } from '@e965/xlsx'
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs'
import type { CompoundFile } from '../compound-file.ts'
import { asUnreadable, damagedFile, lockedFile } from '../unreadable.ts'
import { BUILT_IN_DATE_FORMATS, type NumberWriter, numberWriter } from './number-format.ts'
import { placeCell, type Sheet, type SheetRow } from './sheet.ts'

const FIRST_RECORD = 0x09
const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
}

/** Excel 95 names it `Book`. */
export function workbookStream(file: CompoundFile): Buffer | undefined {
  return file.stream('Workbook') ?? file.stream('Book')
}

/** A sheet of this format has at most 65,536 rows, so the file is parsed whole. */
export function* xlsSheets(records: Buffer): Generator<Sheet> {
  const workbook = parse(records)
  const cellText = cellWriter(Boolean(workbook.Workbook?.WBProps?.date1904))
  for (const [index, name] of workbook.SheetNames.entries()) {
    const sheet: WorkSheet = workbook.Sheets[name] ?? {}
    const grid: (CellObject | undefined)[][] = sheet['!data'] ?? []
    yield {
      name,
      hidden: Boolean(workbook.Workbook?.Sheets?.[index]?.Hidden),
      rows: { [Symbol.asyncIterator]: () => readRows(grid, cellText) },
      merges: () =>
        (sheet['!merges'] ?? []).map(({ s: first, e: last }) => ({
          firstRow: first.r + 1,
          lastRow: last.r + 1,
          firstColumn: first.c,
          lastColumn: last.c,
        })),
      annotations: async () => grid.flat().flatMap((cell) => cell?.c?.flatMap((comment) => comment.t || []) ?? []),
    }
  }
}

function parse(records: Buffer): WorkBook {
  // SheetJS would read anything else as CSV.
  if (records[0] !== FIRST_RECORD || (records[1] ?? 0xff) > 8) throw damagedFile('the workbook has no header')
  // Excel 95 stores text in a code page, and SheetJS does not know the Japanese built-in formats.
  set_cptable(codePages)
  for (const [id, format] of BUILT_IN_DATE_FORMATS) SSF.load(format, id)
  try {
    return read(records, { dense: true, cellNF: true, cellText: false, cellFormula: false, cellHTML: false })
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? lockedFile() : asUnreadable(error, 'the workbook cannot be read')
  }
}

async function* readRows(
  grid: (CellObject | undefined)[][],
  cellText: (cell: CellObject) => string,
): AsyncGenerator<SheetRow> {
  for (const [index, row = []] of grid.entries()) {
    const cells: string[] = []
    for (const [column, cell] of row.entries()) if (cell) placeCell(cells, column, cellText(cell))
    if (cells.length > 0) yield { number: index + 1, cells }
  }
}

function cellWriter(date1904: boolean): (cell: CellObject) => string {
  const writers = new Map<CellObject['z'], NumberWriter>()
  return ({ t: type, v: value, z: format }) => {
    if (type === 'b') return value ? 'TRUE' : 'FALSE'
    if (type === 'e') return ERRORS[Number(value)] ?? '#N/A'
    if (typeof value !== 'number') return String(value ?? '').replace(/\r\n?/g, '\n')
    const write = writers.get(format) ?? numberWriter(String(format ?? ''), date1904)
    writers.set(format, write)
    return write(value)
  }
}
