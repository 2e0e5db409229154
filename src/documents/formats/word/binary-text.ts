import iconv from 'iconv-lite'
import type { CompoundFile } from '../../../formats/compound-file.ts'
import { damagedFile, lockedFile } from '../../../formats/unreadable.ts'
import { MARK, readMarks } from './binary-marks.ts'

/** Paragraphs end in `\r`, but in `\n` inside a table's cell. */
export interface Stories {
  /** The main text, text boxes, footnotes and endnotes. */
  body: string[]
  /** Headers and footers. */
  running: string[]
}

export const CELL_END = '\x07'
export const ROW_END = '\x17'

/** A stretch of the text, somewhere in the main stream. */
interface Piece {
  offset: number
  length: number
  /** Bytes a character. */
  width: 1 | 2
}

// Offsets into the file's header ([MS-DOC] 2.5), which Word 6 and 95 lay out more tightly.
const WORD_97 = { storyLengths: 0x4c, pieceTable: 0x1a2 }
const WORD_6 = { storyLengths: 0x34, pieceTable: 0x160 }
const LAST_WORD_6_VERSION = 105
const FLAG = { fastSaved: 0x4, encrypted: 0x100, secondTable: 0x200, wideCharacters: 0x1000 }
const NARROW_PIECE = 0x40000000
const CODE_PAGES: Record<number, string> = {
  1041: 'cp932',
  1042: 'cp949',
  2052: 'cp936',
  1028: 'cp950',
  1049: 'cp1251',
}

export function readStories(file: CompoundFile): Stories {
  const main = file.stream('WordDocument') ?? Buffer.alloc(0)
  if (main.readUInt8(1) !== 0xa5 && main.readUInt8(1) !== 0xa6) throw damagedFile('it lacks the header of a Word file')
  const flags = main.readUInt16LE(0xa)
  if (flags & FLAG.encrypted) throw lockedFile()
  const isOld = main.readUInt16LE(2) <= LAST_WORD_6_VERSION
  const lengths = Array.from({ length: 8 }, (_, index) =>
    main.readUInt32LE((isOld ? WORD_6 : WORD_97).storyLengths + index * 4),
  )
  const { pieces, decode } = isOld ? word6Text(main, flags) : word97Text(main, flags, file)
  if (pieces.some(({ offset, length, width }) => length < 0 || offset + length * width > main.length)) {
    throw damagedFile('its text is cut short')
  }
  if (pieces.reduce((sum, { length }) => sum + length, 0) > main.length) throw damagedFile('its text overlaps itself')

  let start = 0
  // The stories follow one another. Macros and reviewers' comments, the fourth and fifth, are not the document's text.
  const [text = '', footnotes = '', headers = '', , , endnotes = '', boxes = '', headerBoxes = ''] = lengths.map(
    (length) => {
      start += length
      return decode(slice(pieces, start - length, start))
    },
  )
  return { body: [text, boxes, footnotes, endnotes], running: [headers, headerBoxes] }
}

interface PiecedText {
  pieces: Piece[]
  decode(pieces: Piece[]): string
}

function word97Text(main: Buffer, flags: number, file: CompoundFile): PiecedText {
  const table = file.stream(flags & FLAG.secondTable ? '1Table' : '0Table')
  if (!table) throw damagedFile('its table stream is missing')
  const marks = readMarks(main, table)
  const pieces = readPieces(table, main.readUInt32LE(WORD_97.pieceTable), (offset) =>
    offset & NARROW_PIECE ? { offset: (offset ^ NARROW_PIECE) >>> 1, width: 1 } : { offset, width: 2 },
  )
  const decodePiece = ({ offset, length, width }: Piece): string => {
    const bytes = main.subarray(offset, offset + length * width)
    const characters = (width === 2 ? bytes.toString('utf16le') : iconv.decode(bytes, 'cp1252')).split('')
    return characters.map((character, index) => applyMarks(character, marks[offset + index * width] ?? 0)).join('')
  }
  return { pieces, decode: (some) => some.map(decodePiece).join('') }
}

function applyMarks(character: string, marks: number): string {
  if (character === CELL_END) return marks & MARK.rowEnd ? ROW_END : CELL_END
  if (marks & MARK.notShown) return ''
  return character === '\r' && marks & MARK.inTable ? '\n' : character
}

/** Text is in the code page of the file's language. East Asian versions may store each character in two bytes. */
function word6Text(main: Buffer, flags: number): PiecedText {
  const width = flags & FLAG.wideCharacters ? 2 : 1
  const [start, end] = [main.readUInt32LE(0x18), main.readUInt32LE(0x1c)]
  const pieces: Piece[] =
    flags & FLAG.fastSaved
      ? readPieces(main, main.readUInt32LE(WORD_6.pieceTable), (offset) => ({ offset, width }))
      : [{ offset: start, length: Math.floor((end - start) / width), width }]
  const decode = (some: Piece[]): string => {
    const bytes = Buffer.concat(some.map(({ offset, length }) => main.subarray(offset, offset + length * width)))
    const narrow = width === 1 ? bytes : Buffer.from(bytes.swap16().filter((byte) => byte !== 0))
    // A row's own end mark follows that of its last cell.
    return iconv
      .decode(narrow, CODE_PAGES[main.readUInt16LE(6)] ?? 'cp1252')
      .replaceAll(CELL_END + CELL_END, CELL_END + ROW_END)
  }
  return { pieces, decode }
}

/** After any property lists (type 1) come n + 1 positions in the text, then n descriptors of eight bytes. */
function readPieces(table: Buffer, start: number, locate: (offset: number) => Omit<Piece, 'length'>): Piece[] {
  let at = start
  while (table.readUInt8(at) === 1) at += 3 + table.readUInt16LE(at + 1)
  const list = table.subarray(at + 5, at + 5 + table.readUInt32LE(at + 1))
  if (table.readUInt8(at) !== 2 || list.length % 12 !== 4) throw damagedFile('its piece table is broken')
  const count = (list.length - 4) / 12
  return Array.from({ length: count }, (_, index) => ({
    ...locate(list.readUInt32LE((count + 1) * 4 + index * 8 + 2)),
    length: list.readUInt32LE(index * 4 + 4) - list.readUInt32LE(index * 4),
  }))
}

/** The pieces that hold the characters from `from` up to `to`. */
function slice(pieces: Piece[], from: number, to: number): Piece[] {
  let end = 0
  return pieces.flatMap(({ offset, length, width }) => {
    const start = end
    end += length
    const [first, last] = [Math.max(from, start), Math.min(to, end)]
    return first < last ? [{ offset: offset + (first - start) * width, length: last - first, width }] : []
  })
}
