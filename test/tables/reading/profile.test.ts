import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openDuckDb, selectText } from '../../../src/tables/duckdb.ts'
import { readTables } from '../../../src/tables/read-tables.ts'
import { tableTexts } from '../../../src/tables/table-texts.ts'
import { inFolder, lines, readColumn, readCsv } from './read.ts'

const FACILITIES = lines(
  '施設一覧',
  '施設ID,名称,区分,説明,面積,定員',
  '001,青葉館,図書館,本を貸し出します。,120.5,30',
  '002,みどり荘,宿泊,山の宿です。,80,約50',
  '003,栄ホール,図書館,,300,100',
  '004,北会館,図書館,集会ができます。,-,約50',
)

test('columns have their roles, ranges and frequent values', async () => {
  const { columns, primaryKey } = await readCsv(FACILITIES)
  expect(primaryKey).toEqual(['施設ID'])
  expect(columns).toMatchObject([
    { role: 'identifier', nullable: false },
    { role: 'name', maxLength: 4 },
    {
      role: 'category',
      frequentValues: [
        { value: '図書館', count: 3 },
        { value: '宿泊', count: 1 },
      ],
    },
    { role: 'free text', nullable: true, nullCount: 1 },
    { role: 'number or date', min: '80.0', max: '300.0', nullCount: 1 },
    { role: 'number written as text', nonNumericValues: [{ value: '約50', count: 2 }] },
  ])
})

test('an identifier that repeats in a late row is no key', async () => {
  const ids = Array.from({ length: 3000 }, (_, index) => `${index},x`)
  expect((await readCsv(lines('id,a', ...ids, '1,x'))).primaryKey).toEqual([])
})

test('the texts for search are the headings, the notes and each distinct value', () =>
  inFolder(async (folder) => {
    const [path, target] = [join(folder, 'blob'), join(folder, 't.duckdb')]
    const words = Array.from({ length: 5000 }, (_, index) => `word${index}`)
    await writeFile(path, lines('Title', 'name,n', ...[...words, ...words].map((word) => `${word},7`)))
    const texts = []
    for await (const batch of tableTexts(target, await readTables({ path, format: 'csv', target })))
      texts.push(...batch)
    expect(texts.sort()).toEqual(['Title', 'name', 'n', ...words].sort())
  }))

describe('rows that are totals stay, with a warning', () => {
  test.each([
    [
      'by label',
      ['town,n', '総　数,9', '青葉区計,9', '一般会計,4', '設計,5'],
      `2, where "town" is '総　数', '青葉区計'`,
    ],
    ['by code', ['団体コード,n', '13000,9', '13101,4', '13102,6'], "1, where lpad(\"団体コード\", 5, '0') LIKE '%000'"],
    [
      'by their figures',
      ['town,a,b', 'Aoba,100,300', 'Kita,200,10', 'Land,600,330', 'Sakae,300,20'],
      `"town" is 'Land'`,
    ],
  ])('%s', async (_, rows, warning) => {
    expect(await readCsv(lines(...rows))).toMatchObject({
      rowCount: rows.length - 1,
      warnings: [expect.stringContaining(warning)],
    })
  })
})

describe('municipality codes', () => {
  test.each([
    ['市区町村コード', ['13113', '01100'], 5],
    ['団体コード', ['131130', '011002'], 6],
    ['団体コード', ['131130', '11002'], 6],
    ['city_code', ['13113', '1100'], 5],
    ['地域', ['13113_渋谷区', '01100_札幌市', '13101_千代田区', '13102_中央区', '13103_港区', '13104_新宿区'], 5],
    ['x', ['131130', '011002', '131016', '131024', '131032', '131041'], 6],
  ])('%s %j join as five digits', async (heading, cells, digits) => {
    const { municipalityCode, values } = await readColumn(cells, { heading })
    expect(municipalityCode.digits).toBe(digits)
    const { connection, close } = await openDuckDb(':memory:')
    const rows = values.slice(0, 2).map((value) => (typeof value === 'string' ? `('${value}')` : `(${value})`))
    const joined = await selectText(
      connection,
      `SELECT ${municipalityCode.joinExpression} FROM (VALUES ${rows}) t("${heading}")`,
    ).finally(close)
    expect(joined.flat()).toEqual(['13113', '01100'])
  })

  test.each([
    ['price', ['13113', '13101', '25000', '9800', '31250']],
    ['Code_postal', ['01640', '01330', '75001', '13001', '98831']],
  ])('%s %j are none', async (heading, cells) => {
    expect((await readColumn(cells, { heading })).municipalityCode).toBeUndefined()
  })
})
