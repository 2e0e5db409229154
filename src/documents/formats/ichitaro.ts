import { type CompoundFile, readCompoundFile } from '../../formats/compound-file.ts'
import { damagedFile } from '../../formats/unreadable.ts'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder } from './builder.ts'
import { unpackLha } from './ichitaro/lh5.ts'
import { ichitaroLines } from './ichitaro/lines.ts'
import { readTexts } from './ichitaro/segments.ts'

const ARCHIVE_START = 38
const SHEET_BODY = /^(ObjectSheets\/DocSheet\/DOCS_(\w+)\/)DocumentText$/
const SHEET_ITEM_TAIL_BYTES = 26

export function extractIchitaro(outer: CompoundFile): ExtractedDocument {
  const compressed = outer.stream('JSCompDocument')
  const file = compressed ? readCompoundFile(unpackLha(compressed.subarray(ARCHIVE_START))) : outer
  const others = otherSheets(file)
  const document = new DocumentBuilder(others.length > 0 ? 'sheet' : null)
  for (const { folder, name } of [{ folder: '', name: undefined }, ...others]) {
    if (others.length > 0) document.next({ sheet: name })
    document.lines(sheetLines(file, folder))
  }
  return document.finish()
}

function sheetLines(file: CompoundFile, folder: string): string[] {
  const body = file.stream(`${folder}DocumentText`)
  const [text] = body ? readTexts(body) : []
  if (text === undefined) throw damagedFile('its text is missing')
  const linesOf = (name: string): string[] => {
    const stream = file.stream(folder + name)
    return stream?.toString('latin1', 0, 4) === 'Ssmg' ? readTexts(stream).flatMap(ichitaroLines) : []
  }
  // The footnote stream always holds one placeholder.
  const footnotes = linesOf('Footnote').filter((line) => line.trim() !== 'Note')
  return [...ichitaroLines(text), ...linesOf('LayoutBoxText'), ...footnotes]
}

/** The sheets after the first, which is the file's root: in the order of their list, then any that it does not name. */
function otherSheets(file: CompoundFile): { folder: string; name?: string }[] {
  const listed = listedSheets(file.stream('ObjectSheets/DocSheet/DocItemInfo') ?? Buffer.alloc(0))
  return file.paths
    .toSorted()
    .flatMap((path) => {
      const [, folder, number] = SHEET_BODY.exec(path) ?? []
      const index = listed.findIndex(({ id }) => id === Number(number))
      return folder ? [{ folder, name: listed[index]?.name, rank: index < 0 ? listed.length : index }] : []
    })
    .sort((a, b) => a.rank - b.rank)
}

/**
 * Little-endian: a count, then for each sheet four unknown bytes, the length of its name, the name, its folder's
 * number and a tail. The layout is known from few files, so the list ends quietly where it stops making sense.
 */
function listedSheets(list: Buffer): { id: number; name: string }[] {
  const sheets: { id: number; name: string }[] = []
  for (let at = 4; at + 8 <= list.length && sheets.length < list.readUInt32LE(0); ) {
    const nameEnd = at + 8 + list.readUInt32LE(at + 4) * 2
    if (nameEnd + 4 > list.length) break
    sheets.push({ id: list.readUInt32LE(nameEnd), name: list.toString('utf16le', at + 8, nameEnd) })
    at = nameEnd + 4 + SHEET_ITEM_TAIL_BYTES
  }
  return sheets
}
