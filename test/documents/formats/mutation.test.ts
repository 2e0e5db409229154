import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compoundFile } from '../../formats/fixtures/binary.ts'
import { docxParts, pptxParts, shape, wordParagraph, xlsxParts, zip } from '../../formats/fixtures/office.ts'
import { DELETED, ROW_END, word6Streams, word97Streams } from './fixtures/doc.ts'
import { extracting } from './fixtures/extracting.ts'
import { compressedStream, inline, piecedStream, sheetList, tableRow, textStream } from './fixtures/ichitaro.ts'
import { pptStreams, TITLE, table, text } from './fixtures/ppt.ts'

const extract = extracting('doc')

const ichitaro = {
  DocumentText: piecedStream(tableRow('甲', '乙'), inline(3, '丙')),
  'ObjectSheets/DocSheet/DocItemInfo': sheetList(['別紙', 0]),
  'ObjectSheets/DocSheet/DOCS_0000/DocumentText': textStream('別紙'),
}
const slide = { listed: text(TITLE, '題'), shapes: [table([['a', 'b']])], notes: '注' }
const word = word97Streams([
  { text: '\x13a\x14b\x15', command: DELETED },
  { text: 'a\x07', narrow: true, command: ROW_END },
])
const rows = '<row r="1"><c r="A1" s="1"><v>43922.5</v></c><c r="B1" t="s"><v>0</v></c></row>'
const workbook = xlsxParts({ sheets: [{ name: 'S', rows }], strings: ['<t>a</t>'], formats: ['[h]:mm'] })
const itself = ({ file }) => file

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff), fc.nat(255))), {
  minLength: 1,
  maxLength: 4,
})

/** Changes bytes at or beside those that are not zero, as the rest is mostly padding. */
function mutate(parts, changes) {
  const copies = Object.entries(parts).map(([name, bytes]) => [name, Buffer.from(bytes)])
  for (const [part, place, value] of changes) {
    const [, bytes] = copies[part % copies.length]
    const used = [...bytes.keys()].filter((at) => bytes[at] || bytes[at - 2] || bytes[at + 2])
    bytes[used[place % used.length]] = value
  }
  return Object.fromEntries(copies)
}

test.each([
  ['Ichitaro', ichitaro, compoundFile],
  ['compressed Ichitaro', { JSCompDocument: compressedStream(compoundFile(ichitaro)) }, compoundFile],
  ['PPT', pptStreams([[slide], [slide, slide]]), compoundFile],
  ['Word 97', word, compoundFile],
  ['Word 6', word6Streams(Buffer.from('a\x07\x07b\r')), compoundFile],
  ['DOCX', docxParts(wordParagraph('a', '<w:outlineLvl w:val="1"/>')), zip],
  ['PPTX', pptxParts([{ shapes: shape('a', 'title'), notes: shape('b') }]), zip],
  ['XLSX', workbook, zip],
  ['zip', { file: zip(workbook) }, itself],
  ['compound file', { file: compoundFile(ichitaro) }, itself],
])('a damaged %s reads, or says what is wrong', async (_, parts, pack) => {
  const outcome = (changes) => extract(pack(mutate(parts, changes))).catch((error) => error)
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const result = await outcome(changes)
      if (result instanceof Error) expect(result.name, result.stack).toBe('UnreadableFile')
      else expect(result.blocks).toBeInstanceOf(Array)
    }),
    { seed: 5, numRuns: 200 },
  )
})
