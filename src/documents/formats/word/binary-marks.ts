import { damagedFile } from '../../../formats/unreadable.ts'

export const MARK = { notShown: 1, inTable: 2, rowEnd: 4 }

// The formatting commands ([MS-DOC] 2.6) that change what the text is: deleted, hidden, in a table, and a row's end.
const COMMANDS = new Map([
  [0x0800, MARK.notShown],
  [0x083c, MARK.notShown],
  [0x2416, MARK.inTable],
  [0x2417, MARK.rowEnd],
])
// By a command's top three bits. 0 means that the operand states its own size.
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3]
const [DEFINE_TABLE, HUGE_PROPERTIES] = [0xd608, 0x6646]
const [CHARACTER_PAGES, PARAGRAPH_PAGES] = [0xfa, 0x102]
const PAGE_BYTES = 512

/** For each byte of a Word 97 file's main stream, the marks that its formatting gives it. */
export function readMarks(main: Buffer, table: Buffer): Uint8Array {
  const marks = new Uint8Array(main.length)
  const markRuns = (header: number, entryBytes: number, commandsAt: (page: Buffer, at: number) => Buffer): void => {
    // Runs come in order, so no byte is marked twice however broken the file is.
    let marked = 0
    for (const page of formattingPages(main, table, header)) {
      const count = page.readUInt8(PAGE_BYTES - 1)
      for (let run = 0; run < count; run++) {
        const at = page.readUInt8((count + 1) * 4 + run * entryBytes) * 2
        const mark = at === 0 ? 0 : markOf(commandsAt(page, at))
        if (mark === 0) continue
        const end = Math.min(page.readUInt32LE(run * 4 + 4), main.length)
        for (marked = Math.max(marked, page.readUInt32LE(run * 4)); marked < end; marked++) {
          marks[marked] = (marks[marked] ?? 0) | mark
        }
      }
    }
  }
  markRuns(CHARACTER_PAGES, 1, (page, at) => page.subarray(at + 1, at + 1 + page.readUInt8(at)))
  // A paragraph's commands follow a size in words, which may be in the second byte, and a style number.
  markRuns(PARAGRAPH_PAGES, 13, (page, at) =>
    page.readUInt8(at) === 0
      ? page.subarray(at + 4, at + 2 + page.readUInt8(at + 1) * 2)
      : page.subarray(at + 3, at + page.readUInt8(at) * 2),
  )
  return marks
}

/** The header points at a list of n + 1 offsets and n page numbers. */
function formattingPages(main: Buffer, table: Buffer, header: number): Buffer[] {
  const start = main.readUInt32LE(header)
  const list = table.subarray(start, start + main.readUInt32LE(header + 4))
  const count = Math.floor((list.length - 4) / 8)
  if (count * PAGE_BYTES > main.length) throw damagedFile('its formatting is broken')
  return Array.from({ length: count }, (_, index) => {
    const offset = (list.readUInt32LE((count + 1 + index) * 4) & 0x3fffff) * PAGE_BYTES
    return main.subarray(offset, offset + PAGE_BYTES)
  })
}

function markOf(commands: Buffer): number {
  let mark = 0
  for (let at = 0; at + 2 < commands.length; ) {
    const command = commands.readUInt16LE(at)
    // Only a row's end has properties too large for the page, and the table's definition comes after its marks.
    if (command === HUGE_PROPERTIES || command === DEFINE_TABLE) return mark | MARK.rowEnd
    const operand = commands.readUInt8(at + 2)
    // 1 is on, and 0x81 is the opposite of the style, which is nearly always off.
    if (operand & 1) mark |= COMMANDS.get(command) ?? 0
    at += 2 + (OPERAND_BYTES[command >> 13] || operand + 1)
  }
  return mark
}
