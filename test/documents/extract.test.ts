import { expect, test } from 'vitest'
import { isDocumentFormat } from '../../src/documents/extract.ts'
import { compoundFile } from '../formats/fixtures/binary.ts'
import { docxParts, wordParagraph, xlsxParts, zip } from '../formats/fixtures/office.ts'
import { extracting, textOf } from './formats/fixtures/extracting.ts'
import { latin, pdf } from './formats/fixtures/pdf.ts'

const extract = extracting('xlsx')

test('documents are told from other files by extension', () => {
  expect(['pdf', 'jtdc', 'md', 'csv', 'png', 'constructor'].filter(isDocumentFormat)).toEqual(['pdf', 'jtdc', 'md'])
})

test.each([
  ['doc', zip(docxParts(wordParagraph('text'))), 'text'],
  ['pptx', pdf({ pages: [latin('text', 50, 700)] }), 'text'],
  ['txt', 'A PDF starts with %PDF-1.7.', 'A PDF starts with %PDF-1.7.'],
])('a file named .%s is read as what it is', async (format, bytes, text) => {
  expect(textOf(await extract(bytes, format))).toBe(text)
})

test.each([
  ['pdf', '', /is empty/],
  ['pdf', '<!DOCTYPE html><title>404</title>', /named \.pdf, but it is a web page/],
  ['doc', '{\\rtf1 text}', /rich text/],
  ['docx', zip({ 'photo.jpg': 'x' }), /a zip, but not a Word/],
  ['doc', compoundFile({ Other: Buffer.alloc(9) }), /holds no Word/],
  ['docx', compoundFile({ EncryptedPackage: Buffer.alloc(9) }), /locked with a password/],
])('a .%s file that cannot be read says why (%#)', async (format, bytes, message) => {
  await expect(extract(bytes, format)).rejects.toThrow(message)
})

test('a sheet is a heading over blocks that each name their rows', async () => {
  const row = (number) => `<row r="${number}"><c r="B${number}" t="s"><v>0</v></c><c><v>${number}</v></c></row>`
  const long = 'あ'.repeat(900)
  const sheets = [
    { name: '人口', rows: [2, 3, 7].map(row).join('') },
    { name: '空', rows: '' },
  ]
  const document = await extract(zip(xlsxParts({ sheets, strings: [`<t>${long}\n_x0000_注</t>`] })))
  const place = { position: 1, sheet: '人口', headings: ['人口'] }
  expect(document.blocks).toEqual([
    { ...place, rows: { from: 2, to: 3 }, text: `\t${long} 注\t2\n\t${long} 注\t3` },
    { ...place, rows: { from: 7, to: 7 }, text: `\t${long} 注\t7` },
    { position: 2, sheet: '空', headings: ['空'], text: '' },
  ])
  expect(document.headings).toEqual([
    { title: '人口', level: 1, from: 1, to: 1, rows: { from: 2, to: 7 } },
    { title: '空', level: 1, from: 2, to: 2 },
  ])
})

test('a small workbook that repeats one long text is stopped at the limit on text', async () => {
  const sheets = [{ name: 'S', rows: '<row><c t="s"><v>0</v></c></row>'.repeat(4000) }]
  const bytes = zip(xlsxParts({ sheets, strings: [`<t>${'a'.repeat(30_000)}</t>`] }))
  await expect(extract(bytes)).rejects.toThrow('more than 100 million characters')
})
