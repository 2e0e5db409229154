import type { CompoundFile } from '../../formats/compound-file.ts'
import { rowLine } from '../../formats/drawing-text.ts'
import { damagedFile, lockedFile, UnreadableFile } from '../../formats/unreadable.ts'
import type { ExtractedDocument } from '../document.ts'
import { type PptRecord, persistedRecords, records } from './ppt/records.ts'
import { type Slide, slideDocument } from './slides.ts'

/** Record types, from [MS-PPT] and [MS-ODRAW]. */
const TYPE = {
  notesAtom: 1009,
  slidePersist: 1011,
  drawing: 1036,
  placeholder: 3011,
  textHeader: 3999,
  unicodeText: 4000,
  latinText: 4008,
  slideList: 4080,
  shapeGroup: 0xf003,
  shape: 0xf004,
  childAnchor: 0xf00f,
  clientData: 0xf011,
  tertiaryOptions: 0xf122,
}
const [SLIDES, NOTES] = [0, 2]
const TITLE_KINDS = [0, 6]
const NOTES_KIND = 2
const OTHER_KIND = 4
const TABLE_OPTION = 0x039f
const ENCRYPTED_TOKEN = 0xf3d1c4df
const DUAL_FOLDER = 'PP97_DUALSTORAGE/'
const MAX_DEPTH = 64

interface Text {
  kind: number
  text: string
}

interface Page {
  id: number
  record: PptRecord
  texts: Text[]
}

export function extractPpt(file: CompoundFile): ExtractedDocument {
  // A file saved for both PowerPoint 95 and 97 keeps the newer form in a folder.
  const folder = file.paths.includes(`${DUAL_FOLDER}PowerPoint Document`) ? DUAL_FOLDER : ''
  const [user, data] = [file.stream(`${folder}Current User`), file.stream(`${folder}PowerPoint Document`)]
  if (!user || !data || (!folder && file.stream('Header'))) {
    throw new UnreadableFile('The presentation is damaged, or older than PowerPoint 97. Save it as PPTX, and add that.')
  }
  if (user.readUInt32LE(12) === ENCRYPTED_TOKEN) throw lockedFile()
  const { document, recordOf } = persistedRecords(data, user.readUInt32LE(16))
  const lists = records(document.body).filter(({ type }) => type === TYPE.slideList)
  const pages = (instance: number): Page[] =>
    readPages(
      lists.find((list) => list.instance === instance),
      recordOf,
    )

  const notes = new Map(pages(NOTES).map(({ record, texts }) => [part(record, TYPE.notesAtom)?.readUInt32LE(0), texts]))
  return slideDocument(pages(SLIDES).map(({ id, texts }) => toSlide(texts, notes.get(id) ?? [])))
}

function toSlide(texts: Text[], notes: Text[]): Slide {
  const title = texts.find(({ kind }) => TITLE_KINDS.includes(kind))
  return {
    title: title?.text ?? '',
    lines: texts.filter((text) => text !== title).map(({ text }) => text),
    notes: notes.filter(({ kind }) => kind === NOTES_KIND).map(({ text }) => text),
  }
}

/** The list gives the order of the pages, and the text of their placeholders. The rest is in each one's drawing. */
function readPages(list: PptRecord | undefined, recordOf: (id: number) => PptRecord): Page[] {
  const entries: { head: Buffer; rest: PptRecord[] }[] = []
  for (const record of list ? records(list.body) : []) {
    if (record.type === TYPE.slidePersist) entries.push({ head: record.body, rest: [] })
    else entries.at(-1)?.rest.push(record)
  }
  return entries.map(({ head, rest }) => {
    const record = recordOf(head.readUInt32LE(0))
    const drawings = records(record.body).filter(({ type }) => type === TYPE.drawing)
    return { id: head.readUInt32LE(12), record, texts: textsIn([...rest, ...drawings], 0) }
  })
}

function textsIn(list: PptRecord[], depth: number): Text[] {
  if (depth > MAX_DEPTH) throw damagedFile(`its shapes nest more than ${MAX_DEPTH} deep`)
  let kind = OTHER_KIND
  return list.flatMap((record): Text[] => {
    if (record.isContainer) {
      const inner = records(record.body)
      if (record.type === TYPE.shapeGroup && isTable(inner[0])) return tableRows(inner, depth)
      const texts = textsIn(inner, depth + 1)
      return record.type === TYPE.shape && !isPlaceholder(inner) ? texts.map(asOrdinary) : texts
    }
    if (record.type === TYPE.textHeader) kind = record.body.readUInt32LE(0)
    if (record.type !== TYPE.unicodeText && record.type !== TYPE.latinText) return []
    const text = record.body.toString(record.type === TYPE.unicodeText ? 'utf16le' : 'latin1').trim()
    // An asterisk alone holds the place of a slide number or a date.
    return text && text !== '*' ? [{ kind, text: text.replace(/[\r\v]+/g, '\n') }] : []
  })
}

function isPlaceholder(shape: PptRecord[]): boolean {
  return shape.some((record) => record.type === TYPE.clientData && part(record, TYPE.placeholder))
}

/** A text box copied from a title keeps the title's style, and is not the slide's title. */
function asOrdinary({ kind, text }: Text): Text {
  return { kind: TITLE_KINDS.includes(kind) ? OTHER_KIND : kind, text }
}

function part(container: PptRecord, type: number): Buffer | undefined {
  return records(container.body).find((record) => record.type === type)?.body
}

/** A table is a group of rectangles, whose own shape has a table option. Options are six bytes each. */
function isTable(groupShape: PptRecord | undefined): boolean {
  const options = groupShape && records(groupShape.body).find(({ type }) => type === TYPE.tertiaryOptions)
  if (!options) return false
  const ids = Array.from({ length: options.instance }, (_, index) => options.body.readUInt16LE(index * 6) & 0x3fff)
  return ids.includes(TABLE_OPTION)
}

function tableRows(shapes: PptRecord[], depth: number): Text[] {
  const cells = shapes.flatMap((shape) => {
    const anchor = shape.type === TYPE.shape ? part(shape, TYPE.childAnchor) : undefined
    if (!anchor) return []
    const [left = 0, top = 0, right, bottom] = [0, 4, 8, 12].map((offset) => anchor.readInt32LE(offset))
    // The rules between cells are shapes too, with no width or no height.
    return left === right || top === bottom ? [] : [{ left, top, texts: textsIn([shape], depth + 1) }]
  })
  const ascending = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b)
  const columns = ascending(cells.map(({ left }) => left))
  const textAt = new Map(cells.map(({ left, top, texts }) => [`${left},${top}`, texts[0]?.text]))
  return ascending(cells.map(({ top }) => top))
    .map((top) => ({ kind: OTHER_KIND, text: rowLine(columns.map((left) => textAt.get(`${left},${top}`) ?? '')) }))
    .filter(({ text }) => text)
}
