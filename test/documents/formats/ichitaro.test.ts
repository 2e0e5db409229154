import { expect, test } from 'vitest'
import { compoundFile } from '../../formats/fixtures/binary.ts'
import { extracting, textOf } from './fixtures/extracting.ts'
import { compressedStream, inline, piecedStream, record, sheetList, tableRow, textStream } from './fixtures/ichitaro.ts'

const extract = extracting('jtd')
const read = async (streams) => textOf(await extract(compoundFile(streams)))
const ruby = inline(0x03, '東京') + inline(0x82, 'とうきょう')

const ofThreeSheets = compoundFile({
  DocumentText: textStream('表紙'),
  'ObjectSheets/DocSheet/DocItemInfo': sheetList(['様式', 1], ['別紙', 0]),
  'ObjectSheets/DocSheet/DOCS_0000/DocumentText': textStream('別紙の文'),
  'ObjectSheets/DocSheet/DOCS_0001/DocumentText': textStream('様式の文'),
})

test('a file of one sheet is one block, without its records and readings', async () => {
  const long = 'あいうえお'.repeat(100)
  const document = await extract(
    compoundFile({ DocumentText: textStream(`${record(0x10, 0x41, 0x0a)}${ruby}都\n${long}`) }),
  )
  expect(document).toMatchObject({ unit: null, headings: [], blocks: [{ position: null, text: `東京都\n${long}` }] })
})

test('a table is a line a row', async () => {
  const text = `${tableRow('年', '', '人口')}${tableRow('2020', '男\n', '7')}以上`
  expect(await read({ DocumentText: textStream(text) })).toBe('年\t\t人口\n2020\t男\t7\n以上')
})

test('a long text is joined from its pieces, even where they split a record', async () => {
  expect(await read({ DocumentText: piecedStream(`前${ruby.slice(0, 3)}`, `${ruby.slice(3)}後`) })).toBe('前東京後')
})

test('text boxes and footnotes follow the text', async () => {
  const streams = {
    DocumentText: textStream('本文'),
    LayoutBoxText: textStream('枠１', '枠２'),
    Footnote: textStream('Note\n出典'),
  }
  expect(await read(streams)).toBe('本文\n枠１\n枠２\n出典')
})

test.each([
  ['jtd', ofThreeSheets],
  ['jtdc', compoundFile({ JSCompDocument: compressedStream(ofThreeSheets) })],
])('a %s of several sheets is a block a sheet, in their listed order', async (format, bytes) => {
  expect(await extract(bytes, format)).toMatchObject({
    unit: 'sheet',
    count: 3,
    blocks: [
      { position: 1, text: '表紙' },
      { position: 2, sheet: '様式', text: '様式の文' },
      { position: 3, sheet: '別紙', text: '別紙の文' },
    ],
  })
})

test.each([
  ['scrambled', { DocumentText: Buffer.alloc(300, 0x5a) }, /locked with a password, or/],
  ['cut short', { JSCompDocument: compressedStream(ofThreeSheets).subarray(0, 400) }, /cut short/],
  ['corrupted', { JSCompDocument: compressedStream(ofThreeSheets, ofThreeSheets.length - 1) }, /checksum is wrong/],
  ['too large when unpacked', { JSCompDocument: compressedStream(ofThreeSheets, 2 ** 31) }, /more than 512 MB/],
])('a file that is %s says so', async (_, streams, message) => {
  await expect(read(streams)).rejects.toThrow(message)
})
