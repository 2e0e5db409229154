import { describe, expect, test } from 'vitest'
import { lines, readCsv } from './read.ts'

const HEADER = 'town,kind,people,area'
const ROWS = ['Aoba,city,1200,3.5', 'Midori,village,340,12.25', 'Sakae,city,56000,8.75']
const TABLE = {
  names: ['town', 'kind', 'people', 'area'],
  rows: [
    ['Aoba', 'city', 1200, 3.5],
    ['Midori', 'village', 340, 12.25],
    ['Sakae', 'city', 56000, 8.75],
  ],
}

describe('what surrounds a table becomes its notes', () => {
  test.each([
    ['a title', ['Towns,,,'], [], ['Towns']],
    ['a title with a comma', ['Towns, 2024'], [], ['Towns 2024']],
    ['a centred title and a date', [',町の一覧,,', ',,,令和6年4月1日現在'], [], ['町の一覧', '令和6年4月1日現在']],
    ['a title and a unit', ['第1表 人口,,,（単位：人）'], [], ['第1表 人口 （単位：人）']],
    ['a title and a year', ['人口の推移,,,令和5年度'], [], ['人口の推移 令和5年度']],
    ['comments', ['# Source: office, north', '#', '#v2'], [], ['Source: office north', 'v2']],
    ['export details', ['Exported,2024-01-02', 'Rows,3', ''], [], ['Exported 2024-01-02', 'Rows 3']],
    ['wide export details', ['Table,T1,Updated,2024-01-02', ''], [], ['Table T1 Updated 2024-01-02']],
    ['column numbers', ['1,2,3,4'], [], ['1 2 3 4']],
    ['footnotes', [], ['注1) 速報値,,,', '確定値は翌年,,,'], ['注1) 速報値', '確定値は翌年']],
    ['a source in two cells', [], ['資料,統計課,,'], ['資料 統計課']],
    ['a source with unquoted commas', [], ['Source: a, b, c, d, e'], ['Source: a b c d e']],
    ['text after an empty row', [], [',,,', 'Compiled by the office'], ['Compiled by the office']],
    [
      'numbered footnotes',
      [],
      ['', 'Footnotes:', '1,Estimated.', '2,Final.'],
      ['Footnotes:', '1 Estimated.', '2 Final.'],
    ],
    ['a long introduction', Array(60).fill('About this file'), [], Array(60).fill('About this file')],
    ['a title and a bare date', ['Towns,,2024-04-01,'], [], ['Towns 2024-04-01']],
    ['a summary just above', ['Rows,3,Total,57540'], [], ['Rows 3 Total 57540']],
    ['footnotes in columns', [], ['注,1,速報値,', ',2,10月現在,'], ['注 1 速報値', '2 10月現在']],
    ['a code fence', ['```csv'], ['```'], []],
  ])('%s', async (_, above, below, notes) => {
    expect(await readCsv(lines(...above, HEADER, ...ROWS, ...below))).toMatchObject({ ...TABLE, notes })
  })
})

describe('headers', () => {
  test.each([
    [
      'groups saved from merged cells',
      [',男,,女,', '町,大人,子供,大人,子供'],
      ['町', '男/大人', '男/子供', '女/大人', '女/子供'],
    ],
    [
      'the first heading on the upper row',
      ['町,男,,女,', ',大人,子供,大人,子供'],
      ['町', '男/大人', '男/子供', '女/大人', '女/子供'],
    ],
    ['years over measures', ['町,2020,,2021,', ',男,女,男,女'], ['町', '2020/男', '2020/女', '2021/男', '2021/女']],
    ['measures over years', ['町,男,,女,', ',2020,2021,2020,2021'], ['町', '男/2020', '男/2021', '女/2020', '女/2021']],
    ['years', ['Title', 'town,2018,2019,2020,2021'], ['town', '2018', '2019', '2020', '2021']],
    ['years and a total', [',2019,2020,2021,total'], ['column_1', '2019', '2020', '2021', 'total']],
    ['dates', ['town,1/22/20,1/23/20,1/24/20,1/25/20'], ['town', '1/22/20', '1/23/20', '1/24/20', '1/25/20']],
    ['months', ['町,4,5,6,7'], ['町', '4', '5', '6', '7']],
    ['months of a fiscal year', ['町,11,12,1,2'], ['町', '11', '12', '1', '2']],
    ['years of two eras', ['町,平成29,30,令和元,2'], ['町', '平成29', '30', '令和元', '2']],
    ['age bands', ['age,0-4,5-9,10-14,15-19'], ['age', '0-4', '5-9', '10-14', '15-19']],
    ['percentiles', ['town,10,25,50,90'], ['town', '10', '25', '50', '90']],
    ['units', ['町,人口,世帯,面積,率', ',人,世帯,km2,%'], ['町', '人口/人', '世帯', '面積/km2', '率/%']],
    [
      'two languages',
      ['町,男,女,計,率', 'Town,Men,Women,All,Rate'],
      ['町/Town', '男/Men', '女/Women', '計/All', '率/Rate'],
    ],
    ['a comment', ['# made today', '# town,a,b,c,d'], ['town', 'a', 'b', 'c', 'd']],
    ['blank and repeated headings', [',n,N,n_2,"x\ny"'], ['column_1', 'n', 'N_3', 'n_2', 'x y']],
    ['none', [], ['column_1', 'column_2', 'column_3', 'column_4', 'column_5']],
    ['none, below a title', ['Towns'], ['column_1', 'column_2', 'column_3', 'column_4', 'column_5']],
  ])('%s', async (_, header, names) => {
    const table = await readCsv(lines(...header, 'Aoba,31,7,12,900', 'Midori,5,88,3,41', 'Sakae,64,2,70,6'))
    expect(table.names).toEqual(names)
    expect(table.rows.map(([town]) => town)).toEqual(['Aoba', 'Midori', 'Sakae'])
  })

  test('a narrow table has its export details set aside', async () => {
    const table = await readCsv(lines('Exported by,Office', 'Date,2024-01-02', '', 'town,people', 'Aoba,5', 'Sakae,7'))
    expect(table).toMatchObject({ names: ['town', 'people'], rowCount: 2 })
  })

  test('a table of text alone has a header, unless its first row recurs', async () => {
    const rows = ['Tokyo,ward,Aoba', 'Tokyo,ward,Midori', 'Tokyo,city,Sakae']
    expect(await readCsv(lines('List', 'pref,kind,name', ...rows))).toMatchObject({
      names: ['pref', 'kind', 'name'],
      rowCount: 3,
    })
    expect(await readCsv(lines(...rows))).toMatchObject({ rowCount: 3, reading: { headerRows: [] } })
  })

  test('a header alone is an empty table', async () => {
    expect(await readCsv(HEADER)).toMatchObject({ names: TABLE.names, rowCount: 0 })
  })
})

describe('no data row is taken for a heading or a note', () => {
  test.each([
    ['numbers that count up', ['a,b,c', '1,2,3', '4,5,6']],
    ['one row that counts up', ['a,b,c', '1,2,3', '9,5,7', '8,1,4']],
    ['first figures that look like years', ['town,a,b', 'Aoba,1990,2010', 'Midori,5,7', 'Sakae,8,1']],
    [
      'figures like years under years',
      [',,2018,2019,2020', 'All,men,2010,1995,1980', 'Kita,men,5,7,2', 'Sakae,men,8,1,3'],
    ],
    ['words in the first figures', ['town,a,b', 'Aoba,unknown,pending', 'Midori,5,7', 'Sakae,8,1']],
    ['one word in all the first figures', ['town,a,b,c', 'Aoba,不詳,不詳,不詳', 'Midori,5,7,1', 'Sakae,8,1,9']],
    ['a word under a repeated heading', ['town,n,n', 'Aoba,many,many', 'Midori,5,7', 'Sakae,8,1']],
    ['marks in the first figures', ['town,a,b', 'Aoba,-,-', 'Midori,5,7', 'Sakae,8,1']],
    ['an unlabelled first row', ['town,a,b', ',-,-', 'Midori,5,7', 'Sakae,8,1']],
    ['empty first figures under a blank heading', [',kind,a', 'Aoba,city,', 'Midori,town,7', 'Sakae,ward,1']],
    ['text under a blank heading', [',kind,owner', 'Aoba,city,Ann', 'Midori,town,Bo', 'Sakae,ward,Cy']],
    ['text under two blank headings', ['name,,kind,', 'Aoba,x1,city,east', 'Midori,y2,town,west']],
    ['text under a last blank heading', ['name,kind,', 'Aoba,city,east', 'Midori,town,west']],
    ['a last row with a name alone', ['town,a,b', 'Aoba,4,2', 'Midori,5,7', '資料館,,']],
    ['section labels', ['town,a,b', 'North,,', 'Aoba,4,2', 'South,,', 'Sakae,8,1']],
    ['names that open like notes', ['#,name', '1,Note', '2,# two', '3,※ three']],
    ['colours', ['colour,name', '#ff0000,red', '#00ff00,green']],
    ['mostly empty rows', ['name,a,b', 'Aoba,,', 'Midori,,', 'Sakae,,', 'Kita,,', 'Nishi,1,']],
    ['an empty last column', ['name,remark', 'Aoba,', 'Midori,', 'Sakae,']],
    ['one column', ['name', 'Aoba', 'Midori', 'Sakae']],
    ['one column of numbers', ['n', '5', '7']],
    ['one column with some semicolons', ['tags', 'a;b', 'c', 'e']],
    ['a total that fits the columns', ['code,town,a', '1,Aoba,4', '2,Midori,5', '3,Sakae,1', ',合計,10']],
  ])('%s', async (_, rows) => {
    const table = await readCsv(lines(...rows))
    expect(table).toMatchObject({ rowCount: rows.length - 1, notes: [], reading: { headerRows: [1] } })
  })

  test('an empty row below the header of one column does not make it a title', async () => {
    expect(await readCsv(lines('n', '', '5', '7'))).toMatchObject({ names: ['n'], rows: [[5], [7]] })
  })
})

describe('rows that are left out are accounted for', () => {
  test('empty rows are counted', async () => {
    const table = await readCsv(lines(HEADER, ROWS[0], '', ',,,', ROWS[1], '  ', ROWS[2], ',,,'))
    expect(table).toMatchObject({ ...TABLE, reading: { emptyRows: 3 } })
  })

  test('a repeated header is counted', async () => {
    const table = await readCsv(lines(HEADER, ROWS[0], HEADER, ROWS[1], ROWS[2]))
    expect(table).toMatchObject({ ...TABLE, warnings: ['Rows that repeat the header, and are left out: 1.'] })
  })

  test('a closing total that lacks what every row has is kept as a note', async () => {
    const table = await readCsv(lines(HEADER, ...ROWS, 'Total,,57540,'))
    expect(table).toMatchObject({
      ...TABLE,
      notes: ['Total 57540'],
      warnings: [expect.stringMatching(/^Line 5 is a closing total/)],
    })
  })

  test('a title that comes again with the header is counted', async () => {
    const pages = ['Towns', HEADER, ROWS[0], 'Towns', HEADER, ROWS[1], 'Towns (continued)', HEADER, ROWS[2]]
    expect(await readCsv(lines(...pages))).toMatchObject({
      ...TABLE,
      warnings: ['Rows that repeat the header, and are left out: 4.'],
    })
  })

  test.each(['-----,----,------,----', '-,-,-,-', '#loc+name,#loc+type,#population,#area'])(
    '%s below the header is a note',
    async (row) => {
      expect(await readCsv(lines(HEADER, row, ...ROWS))).toMatchObject({ ...TABLE, notes: { length: 1 } })
    },
  )
})

describe('rows of another width', () => {
  test('where all are wider than the header, no cell is lost', async () => {
    const table = await readCsv(lines('town,kind,people', ...ROWS))
    expect(table).toMatchObject({ names: ['town', 'kind', 'people', 'column_4'], rows: TABLE.rows })
    expect(table.warnings[0]).toMatch(/more cells than the header: 3, from line 2/)
  })

  test('one wider row is refused by its line, until the header is given', async () => {
    const csv = lines(HEADER, '"Kita\nEast",city,1,2', ...ROWS, 'Nishi,city,1,200,3.5')
    await expect(readCsv(csv)).rejects.toThrow(/^Line 7 has 5 cells, but the header has 4.*header rows to 1/)
    expect((await readCsv(csv, { headerRows: [1] })).rows.at(-1)).toEqual(['Nishi', 'city', 1, 200, 3.5])
  })

  test('a short row ends in nulls', async () => {
    const table = await readCsv(lines(HEADER, ...ROWS, 'Nishi,city,9'))
    expect(table.rows.at(-1)).toEqual(['Nishi', 'city', 9, null])
    expect(table.warnings[0]).toMatch(/fewer cells than the header: 1, from line 5/)
  })
})
