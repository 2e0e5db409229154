import { describe, expect, test } from 'vitest'
import { lines, readColumn, readCsv } from './read.ts'

describe('a column takes the type that holds every cell', () => {
  test.each([
    [['1', '-20', ''], 'BIGINT', [1, -20, null]],
    [['1.5', '10.25', '3'], 'DECIMAL(4,2)', [1.5, 10.25, 3]],
    [['9007199254740993', '1'], 'BIGINT', ['9007199254740993', 1]],
    [['12345678901234567890123', '1'], 'DECIMAL(23,0)', ['12345678901234567890123', 1]],
    [['0.1234567890123456789012', '1'], 'DECIMAL(23,22)', ['0.1234567890123456789012', 1]],
    [['1.5e-30', '2e+30'], 'DOUBLE', [1.5e-30, 2e30]],
    [['1,234', '987'], 'BIGINT', [1234, 987]],
    [['1,234', '1,234,567'], 'BIGINT', [1234, 1234567]],
    [['1,234', '12,5'], 'DECIMAL(5,3)', [1.234, 12.5]],
    [['1.234,5', '2.000'], 'DECIMAL(5,1)', [1234.5, 2000]],
    [['1.234', '2.500'], 'DECIMAL(4,3)', [1.234, 2.5]],
    [['１２３', '△4', '▲ 5'], 'BIGINT', [123, -4, -5]],
    [['1', '-', '…', '・', '***', 'x', 'N/A'], 'BIGINT', [1, null, null, null, null, null, null]],
    [['TRUE', 'false'], 'BOOLEAN', [true, false]],
    [['S49.9.24', '令和6年4月1日', '2020/1/5'], 'DATE', ['1974-09-24', '2024-04-01', '2020-01-05']],
    [['03/04/2020', '25/12/2020'], 'DATE', ['2020-04-03', '2020-12-25']],
    [['03/04/2020', '12/25/2020'], 'DATE', ['2020-03-04', '2020-12-25']],
    [['2020/1/5 9:30', '2020-01-06'], 'TIMESTAMP', ['2020-01-05 09:30:00', '2020-01-06 00:00:00']],
    [['2020-01-05T01:00:00+09:00'], 'TIMESTAMP', ['2020-01-05 01:00:00']],
    [
      ['2020-01-05T01:00:00+09:00', '2020-01-05T01:00:00Z'],
      'TIMESTAMP',
      ['2020-01-04 16:00:00', '2020-01-05 01:00:00'],
    ],
  ])('%j is %s', async (cells, type, values) => {
    expect(await readColumn(cells)).toMatchObject({ type, values })
  })

  test.each([
    [['13101', '01101']],
    [['1213', '0164A']],
    [['12-1-3', '3-4-5']],
    [['12E3', '45E6']],
    [['+81312345678', '+81398765432']],
    [['2021-02-30', '2021-02-01']],
    [['享保6年6月22日', '平成26年9月27日']],
    [['NA', 'JP', '-']],
    [['①', '②']],
    [['1'.repeat(20) + '23'.repeat(12), '1']],
  ])('%j stays as it is written', async (cells) => {
    expect(await readColumn(cells)).toMatchObject({ type: 'VARCHAR', values: cells })
  })

  test.each([
    ['a code', '01101', 'VARCHAR', '1,000'],
    ['a fraction', '0.5', 'DECIMAL(5,1)', 1000],
    ['a decimal comma', '0,5', 'DECIMAL(4,3)', 1],
  ])('%s in the last of many rows decides for the first', async (_, last, type, first) => {
    const column = await readColumn(['1,000', ...Array(9000).fill('7'), last])
    expect([column.type, column.values[0], column.values.length]).toEqual([type, first, 9002])
  })

  test('a column that is empty for many rows is typed by its late values', async () => {
    const column = await readColumn([...Array(9000).fill(''), '△1500', '-'])
    expect([column.type, ...column.values.slice(-2)]).toEqual(['BIGINT', -1500, null])
  })
})

test('what was done is counted', async () => {
  expect((await readColumn(['1,200', '△3,400', '-', '-', '５'])).conversions).toEqual([
    { description: '"-" read as null', count: 2 },
    { description: 'thousands separators removed', count: 2 },
    { description: '△ or ▲ read as a minus sign', count: 1 },
    { description: 'full-width digits read as digits', count: 1 },
  ])
})

describe('an ambiguous column', () => {
  test.each([
    [['1,234', '5,678'], ',', 'DECIMAL_COMMA', [1.234, 5.678]],
    [['1.234', '987'], ';', 'DECIMAL_COMMA', [1234, 987]],
    [['03/04/2020', '05/06/2020'], ',', 'DATE_MDY', ['2020-03-04', '2020-05-06']],
  ])('%j stays text, and names the type that settles it', async (cells, separator, type, values) => {
    const column = await readColumn(cells, { separator })
    expect(column).toMatchObject({ type: 'VARCHAR', values: cells })
    expect(column.note).toMatch(new RegExp(`"${cells[0]}" is ambiguous.*${type}`))
    expect((await readColumn(cells, { separator, type })).values).toEqual(values)
  })

  test('is settled by another column', async () => {
    expect((await readCsv(lines('a;b', '1.234;2,5', '5.678;3'))).rows[0]).toEqual([1234, 2.5])
  })

  test('is settled by Japanese headings, whose writers use no decimal comma', async () => {
    expect((await readColumn(['1,234', '5,678'], { heading: '人口' })).values).toEqual([1234, 5678])
  })
})

describe('overrides', () => {
  test.each([
    [['1', '2'], 'varchar', ['1', '2']],
    [['007', '010'], 'BIGINT', [7, 10]],
    [['20240401'], 'DATE', ['2024-04-01']],
    [['○', '×'], 'BOOLEAN', [true, false]],
    [['-', ''], 'DOUBLE', [null, null]],
  ])('%j as %s', async (cells, type, values) => {
    expect((await readColumn(cells, { type })).values).toEqual(values)
  })

  test.each([
    [{ types: { b: 'BIGINT' } }, 'Line 3 has "many" in column "b", which is not BIGINT'],
    [{ types: { c: 'BIGINT' } }, 'does not fit the type BIGINT: it needs DECIMAL(2,1)'],
    [{ types: { b: 'MONEY' } }, 'There is no type "MONEY"'],
    [{ types: { z: 'DATE' } }, 'A type is set for "z", which is not in the file. It has "a", "b", "c", "d".'],
    [{ key: ['a'] }, 'The key a does not identify a row: several have x'],
    [{ key: ['d'] }, 'The key names "d", which is empty in 1 of the rows'],
    [{ headerRows: [9] }, 'The header is set to row 9'],
    [{ tables: { Sheet1: { key: [] } } }, 'for the table "Sheet1"'],
    [{ encoding: 'klingon' }, '"klingon" is no known encoding'],
  ])('%j is refused with its cause', async (overrides, message) => {
    await expect(readCsv(lines('a,b,c,d', 'x,1,1.5,', 'x,many,2,4'), overrides)).rejects.toThrow(message)
  })

  test('header rows and a key of two columns are taken as given', async () => {
    const csv = lines('7,8', 'a,b', 'x,1', 'x,2')
    expect(await readCsv(csv, { headerRows: [2], key: ['A', 'b'] })).toMatchObject({
      notes: ['7 8'],
      primaryKey: ['a', 'b'],
      rowCount: 2,
    })
    expect(await readCsv(csv, { headerRows: [] })).toMatchObject({ names: ['column_1', 'column_2'], rowCount: 4 })
  })
})

test.each([
  ['年月', ['2023.1', '2023.10'], '1.10 is not 1.1'],
  ['項番', ['1.1', '1.10'], '1.10 is not 1.1'],
  ['法人番号', ['1.01E+12', '7.00001E+12'], 'digits are lost'],
])('labels under %s that look like figures stay as written', async (heading, values, why) => {
  expect(await readColumn(values, { heading })).toMatchObject({ values, note: expect.stringContaining(why) })
})

test('the bracketed marks of British and American statistics are missing values', async () => {
  expect((await readColumn(['12', '[x]', '[c]', '(D)', '(NA)', 'n.d.'])).values).toEqual([
    12,
    null,
    null,
    null,
    null,
    null,
  ])
})

test('between tabs, 1.234 beside 987 may be thousands', async () => {
  const note = expect.stringContaining('ambiguous')
  expect(await readColumn(['1.234', '987'], { separator: '\t' })).toMatchObject({ type: 'VARCHAR', note })
})
