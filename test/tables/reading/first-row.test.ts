import { expect, test } from 'vitest'
import { lines, readCsv } from './read.ts'

const BODIES = [
  ['one value that recurs', 'who,post,at', ['Ann,Clerk,Oslo', 'Bo,Judge,Rome', 'Cy,Clerk,Bern']],
  ['addresses', '施設,ところ', ['青葉会館,本町1-2-3', '緑の家,栄町4-5', '港ホール,旭2丁目8']],
  ['prefectures', '都道府県,県庁', ['北海道,札幌市', '青森県,青森市', '岩手県,盛岡市']],
  ['codes', 'Part,Colour', ['AB-101,Red', 'AB-205,Green', 'CX-310,Blue']],
  ['no figure in the first row', 'town,kind,people', ['Aoba,city,', 'Kita,city,7', 'Sakae,ward,1']],
]

test.each(BODIES)('text with %s keeps its first row, and its header if it has one', async (_, header, rows) => {
  expect(await readCsv(lines(...rows))).toMatchObject({ rowCount: 3, reading: { headerRows: [] } })
  expect(await readCsv(lines(header, ...rows))).toMatchObject({ rowCount: 3, names: header.split(','), warnings: [] })
})

test.each([
  ['町名,指定小学校,指定中学校', '本町,第一小学校,東中学校', '栄町,第二小学校,西中学校'],
  ['行政区,可燃ごみ,不燃ごみ', '東区,月・木,水', '西区,火・金,水'],
  ['合併前市町,合併後市町', '浦和市,さいたま市', '与野市,さいたま市'],
  ['iso3166_1,iso3166_2', 'JP-13,JP-14', 'US-01,US-02'],
  ['国道,起点', '東海道,日本橋', '中山道,板橋'],
])('%s is the header, though it is like its cells', async (header, ...rows) => {
  expect(await readCsv(lines(header, ...rows))).toMatchObject({ names: header.split(','), rowCount: 2 })
})

test('a heading that is also a value stays a heading', async () => {
  const table = await readCsv(lines('名称,駐車場', '青葉会館,駐車場', '緑の家,', '港ホール,駐車場'))
  expect(table).toMatchObject({ names: ['名称', '駐車場'], rowCount: 3 })
})

test('a first row that could be either is the header, with a warning that says how to undo it', async () => {
  const csv = lines('Ann,Oslo', 'Bo,Rome', 'Cy,Bern')
  expect((await readCsv(csv)).warnings).toEqual([expect.stringMatching(/^Line 1 is taken as the header.*to none/)])
  expect(await readCsv(csv, { headerRows: [] })).toMatchObject({ rowCount: 3 })
})
