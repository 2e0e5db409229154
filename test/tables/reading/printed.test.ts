import { describe, expect, test } from 'vitest'
import { zip } from '../../formats/fixtures/office.ts'
import { lines, readAll, readCsv } from './read.ts'

const SCHOOLS = ['(1) 小学校', '年度,学校数,児童数', '令和3年,20,8000', '令和4年,19,7900', '資料：学務課']

describe('tables stacked in one sheet', () => {
  test.each([
    ['a title', ['(2) 中学校', '区分,校数,生徒数'], ['区分', '校数', '生徒数'], ['(2) 中学校']],
    ['an empty row', ['', '区分,校数,生徒数'], ['区分', '校数', '生徒数'], []],
    ['years for headings', ['', '年　度,2020,2021'], ['年 度', '2020', '2021'], []],
    ['two header rows', ['', '(2) 中学校', '区分,生徒,', ',男,女'], ['区分', '生徒/男', '生徒/女'], ['(2) 中学校']],
  ])('are parted at %s', async (_, top, names, notes) => {
    expect(await readAll(lines(...SCHOOLS, ...top, '市立,10,4000', '私立,3,950'), 'csv')).toMatchObject([
      {
        name: 'data',
        types: ['VARCHAR', 'BIGINT', 'BIGINT'],
        rowCount: 2,
        notes: ['(1) 小学校', '資料：学務課'],
        warnings: [expect.stringContaining('"data [2]"')],
      },
      {
        name: 'data [2]',
        names,
        notes,
        rows: [
          ['市立', 10, 4000],
          ['私立', 3, 950],
        ],
      },
    ])
  })

  test('of two columns are parted at a gap and a title', async () => {
    const tables = await readAll(lines('表1', '町,人数', '甲,1', '乙,2', '', '表2', '品目,価格', '米,3', '茶,4'), 'csv')
    expect(tables.map(({ names }) => names.join())).toEqual(['町,人数', '品目,価格'])
  })

  test('stay one table, with a warning, once the header rows are given', async () => {
    const tables = await readAll(lines(...SCHOOLS, '', '区分,校数,生徒数', '市立,10,4000'), 'csv', { headerRows: [2] })
    expect(tables).toMatchObject([{ rowCount: 4, warnings: [expect.stringMatching(/^Line 7 looks like the start/)] }])
  })

  test.each([
    ['one word for its figures', '令和5年,不詳,不詳'],
    ['marks for its figures', '令和5年,-,x'],
    ['a word beside a figure', '令和5年,休校,12'],
  ])('a row after a gap with %s starts no table', async (_, row) => {
    expect(await readAll(lines(...SCHOOLS, '', row, '令和6年,18,7000'), 'csv')).toMatchObject([{ rowCount: 4 }])
  })
})

test('ditto marks take the value above them', async () => {
  const { rows, warnings } = await readCsv(lines('地区,園,定員', '北,第一,60', '〃,第二,〃', '同上,第三,45'))
  expect(rows).toEqual([
    ['北', '第一', 60],
    ['北', '第二', 60],
    ['北', '第三', 45],
  ])
  expect(warnings).toEqual([expect.stringMatching(/^Ditto marks.*: 3/)])
})

describe('subtotals that no label marks', () => {
  const rows = [
    '市税,1000,990,99',
    '市民税,600,595,99.2',
    '個人,500,498,99.6',
    '法人,100,97,97',
    '固定資産税,400,395,98.8',
    '交付税,300,310,103',
  ]

  test.each([
    ['above their parts', rows, "'市税', '市民税'."],
    ['below their parts', rows.toReversed(), "'市民税', '市税'."],
  ])('are named when they are %s', async (_, body, named) => {
    expect((await readCsv(lines('科目,予算,決算,率', ...body))).warnings).toEqual([expect.stringContaining(named)])
  })

  test('are not seen in small counts that add up by chance, or in equal rows', async () => {
    const body = ['a,3,2', 'b,1,1', 'c,2,1', 'd,9000,7000', 'e,9000,7000', 'f,0,0', 'g,5,8']
    expect((await readCsv(lines('name,x,y', ...body))).warnings).toEqual([])
  })
})

test.each(['"name,n"\n"a,1"\n"b,2"', 'year  mean\n1959  315.9\n1960  316.9'])(
  'columns that were not parted are pointed out: %j',
  async (csv) => {
    expect((await readCsv(csv)).warnings).toEqual([expect.stringContaining('one column')])
  },
)

test('a workbook that is named as CSV is refused as a workbook', async () => {
  await expect(readCsv(zip({ 'xl/workbook.xml': '' }))).rejects.toThrow('is a workbook')
})
