import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unpackLha } from '../../../src/documents/formats/ichitaro/lh5.ts'
import { compoundFile } from '../../formats/fixtures/binary.ts'
import { docxParts, pptxParts, shape, wordParagraph, xlsxParts, zip } from '../../formats/fixtures/office.ts'
import { search } from '../../support/fuzzing.ts'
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
const rows =
  '<row r="1"><c r="A1" s="1"><v>43922.5</v></c><c r="B1" t="s"><v>0</v></c></row>' +
  '<row r="2"><c r="A2" s="2"><v>1.5</v></c><c r="B2" t="b"><v>1</v></c><c r="C2" s="3"><v>7</v></c></row>'
const after = '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>'
const workbook = xlsxParts({
  sheets: [{ name: 'S', rows, after }],
  strings: ['<t>a</t>'],
  formats: ['[h]:mm', 14, '000'],
})
const numbered = '<w:pStyle w:val="1"/><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>'
const level = (number, format) =>
  `<w:lvl w:ilvl="${number}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="%1.%2"/></w:lvl>`
const docx = docxParts(
  wordParagraph('a', '<w:outlineLvl w:val="1"/>') +
    `<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${wordParagraph('b', numbered)}</w:tc></w:tr></w:tbl>` +
    '<w:p><w:r><w:sym w:char="F0A1"/><w:footnoteReference w:id="1"/></w:r></w:p>',
  {
    styles:
      '<w:style w:styleId="1"><w:basedOn w:val="2"/></w:style><w:style w:styleId="2"><w:basedOn w:val="0"/></w:style>',
    numbering:
      `<w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman')}${level(1, 'lowerLetter')}</w:abstractNum>` +
      '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    footnotes: `<w:footnote w:id="1">${wordParagraph('c')}</w:footnote>`,
  },
)
const pptx = pptxParts([{ shapes: shape('a', 'title'), notes: shape('b') }])
const itself = ({ file }) => file

const edits = (values) => fc.array(fc.tuple(fc.nat(), fc.nat(), values), { minLength: 1, maxLength: 4 })

/** Changes bytes at or beside those that are not zero, as the rest is mostly padding. */
const inBytes = {
  edits: edits(
    fc.oneof(
      fc.constantFrom([0], [1], [0x7f], [0xff], [0, 0, 0, 0], [0xff, 0xff, 0xff, 0x7f], [0xff, 0xff, 0xff, 0xff]),
      fc.array(fc.nat(255), { minLength: 1, maxLength: 2 }),
    ),
  ),
  apply(part, place, value) {
    const bytes = Buffer.from(part)
    const used = [...bytes.keys()].filter((at) => bytes[at] || bytes[at - 2] || bytes[at + 2])
    Buffer.from(value).copy(bytes, used[place % used.length])
    return bytes
  },
}

const VALUES = [
  '',
  '0',
  '1',
  '2',
  '-1',
  '1.5',
  '2147483647',
  '1e308',
  'x',
  'constructor',
  '__proto__',
  '..',
  'XFD1048576',
  'A1:ZZZZZZ99999999',
]

/** Changed bytes are seldom XML any more, so this puts other values in place of values and of empty elements. */
const inValues = {
  edits: edits(fc.constantFrom(...VALUES)),
  apply(xml, place, value) {
    const found = [...xml.matchAll(/(?<=(?<!xmlns:?\w*)=")[^"<>]*(?=")|(?<=>)[^<>]+(?=<)|<[^<>]*\/>/g)]
    const { index, 0: old } = found[place % found.length] ?? /$/.exec(xml)
    return xml.slice(0, index) + value + xml.slice(index + old.length)
  },
}

test.each([
  ['Ichitaro', ichitaro, compoundFile, inBytes],
  ['compressed Ichitaro', { JSCompDocument: compressedStream(compoundFile(ichitaro)) }, compoundFile, inBytes],
  ['PPT', pptStreams([[slide], [slide, slide]]), compoundFile, inBytes],
  ['Word 97', word, compoundFile, inBytes],
  ['Word 6', word6Streams(Buffer.from('a\x07\x07b\r')), compoundFile, inBytes],
  ['DOCX', docx, zip, inValues],
  ['PPTX', pptx, zip, inValues],
  ['XLSX', workbook, zip, inValues],
  ['XML', workbook, zip, inBytes],
  ['zip', { file: zip(workbook) }, itself, inBytes],
  ['compound file', { file: compoundFile(ichitaro) }, itself, inBytes],
])('a damaged %s reads, or says what is wrong', async (_, parts, pack, { edits, apply }) => {
  const outcomes = new Set()
  const survives = fc.asyncProperty(edits, async (changes) => {
    const entries = Object.entries(parts)
    for (const [part, place, value] of changes) {
      const entry = entries[part % entries.length]
      entry[1] = apply(entry[1], place, value)
    }
    const result = await extract(pack(Object.fromEntries(entries))).catch((error) => error)
    outcomes.add(result instanceof Error)
    if (result instanceof Error) {
      expect(result.name, result.stack).toBe('UnreadableFile')
      // These are caught as damage too, but only after running away with the stack or the memory.
      expect(result.message).not.toMatch(
        /call stack|Invalid (string|array|typed array) length|allocation|million characters/,
      )
    } else expect(result.blocks.map(({ text }) => text).join().length).toBeLessThan(100_000)
  })
  await fc.assert(survives, search(5, 200))
  expect(outcomes.size, 'some are read and some refused').toBe(2)
})

test('any bits after an LHA header are refused as damaged', () => {
  const header = compressedStream(Buffer.alloc(5000, 'a').fill('b', 9)).subarray(38, 66)
  // Random code lengths seldom make a code, so small numbers are favoured.
  const byte = fc.oneof(fc.constantFrom(0, 1, 0x24, 0x49, 0x92, 0xff), fc.nat(255))
  const isRefused = fc.property(fc.array(byte, { size: 'medium' }), (bits) => {
    expect(() => unpackLha(Buffer.concat([header, Buffer.from(bits)]))).toThrow(/^The file is damaged/)
  })
  fc.assert(isRefused, search(5, 2000))
})
