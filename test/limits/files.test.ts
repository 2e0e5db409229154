import { truncate } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { extractDocument } from '../../src/documents/extract.ts'
import { openZip } from '../../src/formats/zip.ts'
import { textOf } from '../documents/formats/fixtures/extracting.ts'
import { latin, pdf } from '../documents/formats/fixtures/pdf.ts'
import { group, OTHER, pptStreams, textBox } from '../documents/formats/fixtures/ppt.ts'
import { compoundFile } from '../formats/fixtures/binary.ts'
import { docxParts, wordParagraph, xlsxParts, zip } from '../formats/fixtures/office.ts'
import { scratchFiles } from '../formats/fixtures/scratch.ts'

const save = scratchFiles()
const read = (format, bytes) => extractDocument({ path: save(bytes), format })
const wrapped = (levels, inner, wrap) => Array.from({ length: levels }).reduce(wrap, inner)
const workbookWith = (cell) =>
  zip(xlsxParts({ sheets: [{ name: 'S', rows: `<row r="1"><c r="${cell}" t="str"><v>end</v></c></row>` }] }))

/** Each makes a file of a size, whose last word is `end`. */
const LIMITS = [
  {
    what: 'levels of XML',
    most: 500,
    // The document, its body, the paragraph, its run and its text are five.
    read: (levels) =>
      read(
        'docx',
        zip(docxParts(wrapped(levels - 5, wordParagraph('end'), (xml) => `<w:sdtContent>${xml}</w:sdtContent>`))),
      ),
    refusal: 'nests more than 500',
  },
  {
    what: 'levels of a PPT slide',
    most: 64,
    // The drawing, the shape and its text box are three.
    read: (levels) =>
      read(
        'ppt',
        compoundFile(pptStreams([[{ shapes: [wrapped(levels - 3, textBox(OTHER, 'end'), (inner) => group(inner))] }]])),
      ),
    refusal: 'nest more than 64',
  },
  {
    what: 'columns of a sheet',
    most: 16_384,
    read: (columns) => read('xlsx', workbookWith(columns === 16_384 ? 'XFD1' : 'XFE1')),
    refusal: 'a cell outside the sheet',
  },
  {
    what: 'characters of text',
    most: 100e6,
    read: (characters) => read('txt', Buffer.concat([Buffer.alloc(characters - 4, 'a line\n'), Buffer.from('end')])),
    refusal: 'more than 100 million characters',
  },
]

test.each(LIMITS)('$most $what are read to the end, and one more is refused', async ({ most, read, refusal }) => {
  expect(textOf(await read(most)).slice(-3)).toBe('end')
  await expect(read(most + 1)).rejects.toMatchObject({
    name: 'UnreadableFile',
    message: expect.stringContaining(refusal),
  })
})

test('a PDF of 100,001 pages is refused', async () => {
  await expect(read('pdf', pdf({ pages: Array(100_001).fill('') }))).rejects.toThrow('more than 100,000 pages')
})

test.each([
  ['pdf', pdf({ pages: [latin('a', 0, 0)] })],
  ['ppt', compoundFile(pptStreams([[]]))],
])('a .%s of over 800 MB is refused unread', async (format, start) => {
  const path = save(start)
  await truncate(path, 800 * 2 ** 20 + 1)
  await expect(extractDocument({ path, format })).rejects.toThrow('over 800 MB')
})

test('a part of 32 MB may expand any number of times, and a larger one may not', async () => {
  const file = await openZip(save(zip({ at: new Uint8Array(32 * 2 ** 20), over: new Uint8Array(32 * 2 ** 20 + 1) })))
  expect((await file.read('at')).length).toBe(32 * 2 ** 20)
  await expect(file.read('over')).rejects.toThrow('more than 600 times')
  await file.close()
})
