import { shapeLines } from '../drawing-text.ts'
import type { OfficePackage } from '../office-package.ts'
import { damagedFile } from '../unreadable.ts'
import { attribute, child, children, descendants, streamXml, xmlElements } from '../xml.ts'
import { BUILT_IN_DATE_FORMATS, type NumberWriter, numberWriter } from './number-format.ts'
import type { Sheet, SheetRow } from './sheet.ts'
import { type CellContext, type Findings, rowHandler, stringHandler } from './xlsx-cells.ts'

export async function* xlsxSheets(file: OfficePackage): AsyncGenerator<Sheet> {
  const workbook = await file.tree(file.mainPart)
  const date1904 = ['1', 'true'].includes(attribute(child(workbook, 'workbookPr'), 'date1904') ?? '')
  const [stringsPart] = await file.related(file.mainPart, 'sharedStrings')
  const strings = stringsPart ? await readStrings(file, stringsPart, 'si') : []
  const context = { date1904, strings, writers: await readStyles(file, date1904) }
  const parts = new Map((await file.relationships(file.mainPart)).map(({ id, part }) => [id, part]))

  for (const sheet of children(child(workbook, 'sheets'), 'sheet')) {
    const { name = '', state = 'visible' } = sheet.attributes
    const id = attribute(sheet, 'id')
    // An old macro module is listed as a sheet with no part.
    if (!id) continue
    const part = parts.get(id)
    if (!part) throw damagedFile(`the sheet ${name} is missing`)
    yield { name, hidden: state !== 'visible', ...sheetContent(file, part, context) }
  }
}

function sheetContent(file: OfficePackage, part: string, context: CellContext): Omit<Sheet, 'name' | 'hidden'> {
  let found: Findings = { merges: [], uncalculated: 0 }
  async function* readRows(): AsyncGenerator<SheetRow> {
    found = { merges: [], uncalculated: 0 }
    for await (const rows of streamXml<SheetRow>(file.stream(part), part, (emit) => rowHandler(context, emit, found))) {
      for (const row of rows) yield row
    }
  }
  return {
    rows: { [Symbol.asyncIterator]: readRows },
    merges: () => found.merges,
    uncalculated: () => found.uncalculated,
    annotations: () => readAnnotations(file, part),
  }
}

async function readStrings(file: OfficePackage, part: string, element: string): Promise<string[]> {
  const batches: string[][] = []
  for await (const batch of streamXml<string>(file.stream(part), part, (emit) => stringHandler(element, emit))) {
    batches.push(batch)
  }
  return batches.flat()
}

/** A writer for each cell style, by the style's index. */
async function readStyles(file: OfficePackage, date1904: boolean): Promise<NumberWriter[]> {
  const [part] = await file.related(file.mainPart, 'styles')
  if (!part) return []
  const formats = new Map(BUILT_IN_DATE_FORMATS)
  let formatIds: number[] = []
  for await (const list of xmlElements(file.stream(part), part, (name) => name === 'numFmts' || name === 'cellXfs')) {
    for (const { attributes } of children(list, 'numFmt')) {
      formats.set(Number(attributes.numFmtId), attributes.formatCode ?? '')
    }
    if (list.name === 'cellXfs') formatIds = descendants(list, 'xf').map((style) => Number(style.attributes.numFmtId))
  }
  const writers = new Map([...formats].map(([id, format]) => [id, numberWriter(format, date1904)]))
  const general = numberWriter('', date1904)
  return formatIds.map((id) => writers.get(id) ?? general)
}

async function readAnnotations(file: OfficePackage, sheet: string): Promise<string[]> {
  const texts: string[][] = []
  for (const part of await file.related(sheet, 'drawing')) texts.push(shapeLines(await file.tree(part)))
  for (const part of await file.related(sheet, 'comments')) texts.push(await readStrings(file, part, 'comment'))
  return texts.flat().filter((text) => text.trim())
}
