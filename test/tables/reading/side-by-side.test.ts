import * as XLSX from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { lines, readAll } from './read.ts'

const read = (rows, overrides = undefined) => readAll(lines(...rows), 'csv', overrides)
const cells = ({ names, rows }) => [names, ...rows].map((row) => row.join()).join(' ')

describe('tables side by side', () => {
  const TOWNS = 'town,people Aoba,120 Kita,34 Sakae,56'
  const UNEVEN = ['town,people,,item,price', 'Aoba,120,,rice,5', 'Kita,34,,tea,8', 'Sakae,56,,salt,2', ',,,oil,9']
  const ITEMS = 'item,price rice,5 tea,8 salt,2 oil,9'

  test.each([
    ['their lengths', UNEVEN, [TOWNS, ITEMS]],
    [
      'a total each, under the same headings',
      ['item,yen,,item,yen', 'tax,7,,roads,4', 'bonds,2,,parks,5', '合計,9,,合計,9'],
      ['item,yen tax,7 bonds,2 合計,9', 'item,yen roads,4 parks,5 合計,9'],
    ],
    [
      'where they start',
      [',,,item,price', 'town,people,,rice,5', 'Aoba,120,,tea,8', 'Kita,34,,salt,2', 'Sakae,56,,oil,9'],
      [TOWNS, ITEMS],
    ],
    ['their titles', ['表1 町,,,表2 品目,', ...UNEVEN.slice(0, -1)], [TOWNS, 'item,price rice,5 tea,8 salt,2']],
    [
      'a first heading that comes again',
      ['town,people,,town,area', 'Aoba,120,,Sakae,5', 'Kita,34,,Aoba,8', 'Sakae,56,,Kita,2'],
      [TOWNS, 'town,area Sakae,5 Aoba,8 Kita,2'],
    ],
    [
      'their lengths, three abreast',
      [
        'town,people,,item,price,,year,rain',
        'Aoba,120,,rice,5,,2020,7',
        'Kita,34,,tea,8,,2021,9',
        'Sakae,56,,salt,2,,2022,4',
        ',,,oil,9,,2023,1',
        ',,,,,,2024,3',
      ],
      [TOWNS, ITEMS, 'year,rain 2020,7 2021,9 2022,4 2023,1 2024,3'],
    ],
    [
      'their lengths, above a wider table',
      [...UNEVEN, '', 'year,a,b,c,d', '2020,7,1,9,3', '2021,5,8,2,6'],
      [TOWNS, ITEMS, 'year,a,b,c,d 2020,7,1,9,3 2021,5,8,2,6'],
    ],
  ])('are parted by %s', async (_, rows, expected) => {
    const tables = await read(rows)
    expect(tables.map(cells)).toEqual(expected)
    expect(tables[0].warnings[0]).toBe('Another table begins beside this one. It is the table "data [2]".')
  })

  test.each([
    ['figures that start late', ['town,people,,births,deaths', 'Aoba,120,,,', 'Kita,34,,5,8', 'Sakae,56,,7,2']],
    ['labels repeated', ['town,people,,town,area', 'Aoba,120,,Aoba,5', 'Kita,34,,Kita,8', 'Sakae,56,,Sakae,2']],
    ['remarks on the first rows', ['town,people,,remark,by', 'Aoba,120,,new,Ann', 'Kita,34,,old,Bo', 'Sakae,56,,,']],
  ])('a table with a spacer and %s stays whole', async (_, rows) => {
    expect(await read(rows)).toMatchObject([{ rowCount: 3, names: { length: 4 }, warnings: [] }])
  })

  test.each(['Sakae,56,,salt,2', 'Sakae,56,,,', 'Sakae,56'])(
    'halves that end in %s stay together, with a warning',
    async (last) => {
      const warnings = [expect.stringContaining('from "item" come after an empty one')]
      expect(await read([...UNEVEN.slice(0, 3), last])).toMatchObject([
        { rowCount: 3, warnings: expect.arrayContaining(warnings) },
      ])
    },
  )

  test('stay one table once the header rows are given', async () => {
    expect(await read(UNEVEN, { headerRows: [1] })).toMatchObject([{ names: ['town', 'people', 'item', 'price'] }])
  })
})

describe('a table folded beside itself', () => {
  test.each([
    ['an empty column', ['町,人口,,町,人口', '北,80,,東,15', '南,82,,西,14'], '町,人口 北,80 南,82 東,15 西,14'],
    ['labels that count up', ['年齢,人口,年齢,人口', '0,80,2,15', '1,82,3,14'], '年齢,人口 0,80 1,82 2,15 3,14'],
    ['a short last part', ['町,人口,,町,人口', '北,80,,東,15', '南,82,,,'], '町,人口 北,80 南,82 東,15'],
    [
      'two header rows',
      ['町,人口,,,町,人口,', ',男,女,,,男,女', '北,80,7,,東,15,9', '南,82,3,,西,14,6'],
      '町,人口/男,人口/女 北,80,7 南,82,3 東,15,9 西,14,6',
    ],
  ])('is unfolded, given %s', async (_, rows, expected) => {
    const tables = await read(['町別人口', ...rows, '', '資料：市民課'])
    expect(tables.map(cells)).toEqual([expected])
    expect(tables[0]).toMatchObject({
      notes: ['町別人口', '資料：市民課'],
      warnings: [expect.stringContaining('2 parts side by side')],
      reading: { emptyRows: 0 },
    })
  })

  test('keeps the merged labels of each part, in a workbook whose hidden sheet comes last', async () => {
    const rows = ['地区,町,人口,,地区,町,人口', '北,一,80,,南,三,15', ',二,82,,,四,14']
    const folded = XLSX.utils.aoa_to_sheet(rows.map((row) => row.split(',')))
    folded['!merges'] = ['A2:A3', 'E2:E3'].map(XLSX.utils.decode_range)
    const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([['n'], [1]]), 'work')
    XLSX.utils.book_append_sheet(book, folded, '町別')
    book.Workbook = { Sheets: [{ Hidden: 1 }, {}] }
    const tables = await readAll(XLSX.write(book, { bookType: 'xlsx', type: 'buffer' }), 'xlsx')
    expect(tables.map(cells)).toEqual(['地区,町,人口 北,一,80 北,二,82 南,三,15 南,四,14', 'n 1'])
  })

  test('keeps its rows once the header rows are given', async () => {
    const rows = ['team,score,,team,score', 'Aoba,3,,Kita,1', 'Naka,0,,Sakae,2']
    expect(await read(rows, { headerRows: [1] })).toMatchObject([{ rowCount: 2, names: { length: 4 } }])
  })

  test.each(['Kita,0,Sakae,2', 'Sakae,0,,'])('is not seen in rows that pair two things, down to %s', async (last) => {
    const [table] = await read(['team,score,team,score', 'Aoba,3,Kita,1', last])
    expect(table).toMatchObject({ rowCount: 2, warnings: [expect.stringContaining('start again at "team_2"')] })
  })
})
