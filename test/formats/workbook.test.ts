import { utils, write } from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { readWorkbook } from '../../src/formats/workbook.ts'
import { compoundFile } from './fixtures/binary.ts'
import { docxParts, relationships, shape, xlsxParts, zip } from './fixtures/office.ts'
import { collect, scratchFiles } from './fixtures/scratch.ts'

const save = scratchFiles()

async function read(bytes) {
  const sheets = []
  for await (const { name, hidden, rows, merges, annotations } of readWorkbook(save(bytes))) {
    sheets.push({ name, hidden, rows: await collect(rows), merges: merges(), annotations: await annotations() })
  }
  return sheets
}

const oneRow = (cells, rest) => xlsxParts({ sheets: [{ name: 'S', rows: `<row>${cells}</row>` }], ...rest })
const cellsOf = async (parts) => (await read(zip(parts)))[0].rows[0].cells

test.each([
  ['General', '0.30000000000000004', '0.3'],
  ['General', '1.1000000000000001E-7', '0.00000011'],
  ['General', '-1.2345E+22', '-12345000000000000000000'],
  ['General', '1234567890123', '1234567890123'],
  ['#,##0;[Red]"▲"#,##0', '-1234.5', '-1234.5'],
  ['0.0%', '0.253', '0.253'],
  ['0.00E+00', '45000', '45000'],
  ['0"days"', '45000', '45000'],
  ['0.0\\m', '12', '12'],
  ['G/標準"人"', '45000', '45000'],
  ['00000', '1101', '01101'],
  ['00', '123', '123'],
  ['[<=999]000;[<=9999]000\\-00;000\\-0000', '600001', '060-0001'],
  [14, '43922', '2020-04-01'],
  [57, '43922', '2020-04-01'],
  [14, '59', '1900-02-28'],
  [14, '0', '0'],
  [14, '20200401', '20200401'],
  [14, '43922.5', '2020-04-01T12:00:00'],
  ['[$-411]ggge"年"m"月"d"日";@', '43586', '2019-05-01'],
  ['m"月"', '43922', '2020-04-01'],
  [22, '43922', '2020-04-01T00:00:00'],
  ['yyyy/m/d h:mm', '43922.395833333336', '2020-04-01T09:30:00'],
  [32, '0.39583333333333331', '09:30:00'],
  ['mm:ss.00', '0.000723379629629', '00:01:02.500'],
  ['[h]:mm', '100.0625', '2401:30:00'],
])('a cell in the format %s that holds %s reads %s', async (format, value, text) => {
  expect(await cellsOf(oneRow(`<c s="1"><v>${value}</v></c>`, { formats: [format] }))).toEqual([text])
})

test('dates count from 1904 where the workbook says so', async () => {
  expect(await cellsOf(oneRow('<c s="1"><v>42460</v></c>', { formats: [14], date1904: true }))).toEqual(['2020-04-01'])
})

test('every kind of cell is text', async () => {
  const strings = ['<r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh>', '<t>a_x000D_\nb_x005F_x0041_</t>']
  const cells =
    '<c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="inlineStr"><is><t>007</t><rPh><t>ナ</t></rPh></is></c>' +
    '<c t="b"><v>1</v></c><c t="e"><v>#DIV/0!</v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>1E3</v></c>' +
    '<c t="d" s="1"><v>2020-04-01T00:00:00</v></c>'
  expect(await cellsOf(oneRow(cells, { strings, formats: [14] }))).toEqual([
    ...['東京', 'a\nb_x0041_', '007', 'TRUE', '#DIV/0!', '2', '1E3', '2020-04-01'],
  ])
})

test('prefixed elements, strict namespaces and absolute targets read alike', async () => {
  const strict = (xml) =>
    xml
      .replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument')
      .replace(/<(\/?)(?=\w)/g, '<$1x:')
      .replace(' xmlns=', ' xmlns:x=')
      .replace('Target="worksheets', 'Target="/XL/worksheets')
  const parts = Object.entries(oneRow('<c t="s"><v>0</v></c>', { strings: ['<t>値</t>'] }))
  expect(await cellsOf(Object.fromEntries(parts.map(([name, xml]) => [name, strict(xml)])))).toEqual(['値'])
})

describe.each([
  [
    'XLSX',
    zip(
      xlsxParts({
        formats: [57],
        sheets: [
          {
            name: '表',
            rows: '<row r="1"><c r="A1" s="1"/></row><row r="3"><c r="B3"><v>1.5</v></c><c r="D3" s="1"><v>43922</v></c><c r="Z3"/></row>',
            after: '<mergeCells><mergeCell ref="B3:C4"/></mergeCells>',
          },
          { name: '裏', rows: '', state: 'hidden' },
        ],
      }),
    ),
  ],
  ['XLS', xls()],
])('%s', (_, bytes) => {
  test('gives sheets in tab order, with their gaps, dates and merged ranges', async () => {
    expect(await read(bytes)).toMatchObject([
      {
        name: '表',
        hidden: false,
        rows: [{ number: 3, cells: ['', '1.5', '', '2020-04-01'] }],
        merges: [{ firstRow: 3, lastRow: 4, firstColumn: 1, lastColumn: 2 }],
      },
      { name: '裏', hidden: true, rows: [] },
    ])
  })

  test('says that it is incomplete when it is cut short', async () => {
    await expect(read(bytes.subarray(0, bytes.length / 2))).rejects.toThrow('damaged or incomplete')
  })
})

/** Its date has the built-in Japanese format 57, which SheetJS cannot write, in place of 22. */
function xls() {
  const book = utils.book_new()
  const cells = { B3: { t: 'n', v: 1.5 }, D3: { t: 'n', v: 43922, z: 'm/d/yy h:mm' } }
  utils.book_append_sheet(book, { ...cells, '!ref': 'A1:D4', '!merges': [utils.decode_range('B3:C4')] }, '表')
  utils.book_append_sheet(book, { '!ref': 'A1' }, '裏')
  const bytes = write(book, { type: 'buffer', bookType: 'xls' })
  bytes[bytes.indexOf(Buffer.from('e000140000001600', 'hex')) + 6] = 57
  // Nor does it write that a sheet is hidden: the flag is four bytes before the name.
  bytes[bytes.indexOf(Buffer.from('0101cf88', 'hex')) - 2] = 1
  return bytes
}

test('text boxes and comments are given apart from the cells', async () => {
  const [sheet] = await read(
    zip({
      ...oneRow('<c><v>1</v></c>'),
      'xl/worksheets/_rels/sheet1.xml.rels': relationships([
        ['drawing', '../drawing.xml'],
        ['comments', '../comments.xml'],
      ]),
      'xl/drawing.xml': `<wsDr>${shape('単位：人')}</wsDr>`,
      'xl/comments.xml': '<comments><comment ref="A1"><text><r><t>速報値</t></r></text></comment></comments>',
    }),
  )
  expect(sheet.annotations).toEqual(['単位：人', '速報値'])
})

test.each([
  ['empty', '', /is empty/],
  ['a web page', '<html><table></table></html>', /web page or XML/],
  ['a Word file', zip(docxParts('')), /not an Excel workbook/],
  ['locked', compoundFile({ EncryptedPackage: Buffer.alloc(64) }), /locked with a password/],
  ['missing its strings', zip(oneRow('<c t="s"><v>5</v></c>')), /text that the workbook lacks/],
  ['wider than a sheet can be', zip(oneRow('<c r="ZZZZZZ1"><v>5</v></c>')), /outside the sheet/],
])('a file that is %s says so', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message)
})
