import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { parseSelection } from '../../../src/catalog/tables/filter/selection.ts'
import { workshop } from './stored-tables.ts'

const shop = workshop()
const engine = shop.engine()
const exported = async (table, format, query = {}) => buffer(await engine.export(parseSelection(table, query), format))
const everyRow = async (table) =>
  (await engine.page(parseSelection(table, {}), { offset: 0, maxRows: 1000, maxBytes: 1e6 })).rows
const leftovers = () => readdirSync(join(shop.folder, 'scratch'))

const mixed = await shop.table(`FROM (VALUES
  ('01101', 9007199254740993, 1.5::DECIMAL(38, 18), 0.1::DOUBLE, DATE '2024-04-01', TIMESTAMP '2024-04-01 09:30:00', true, 12345678901234567890123::HUGEINT),
  ('a "b",\nc', -5, 9.000000000000001, '-inf', NULL, TIMESTAMP '2024-04-01 09:30:00.25', false, 1),
  ('東京', 0, 0.30000000000000004, 'nan', NULL, NULL, NULL, 2),
  (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)
) v("コード", "a ""big"" one", "1.5%", double, date, time, flag, huge)`)
const long = await shop.table('SELECT range AS n, md5(range::VARCHAR) AS hash FROM range(300000)')

test('CSV opens in Excel: a byte order mark, CRLF and quoted text', async () => {
  const csv = await exported(mixed, 'csv', { columns: 'コード,a_big_one,date', filter: 'a_big_one ne 0' })
  expect(String(csv)).toBe(
    '\uFEFF"コード","a ""big"" one","date"\r\n"01101",9007199254740993,2024-04-01\r\n"a ""b"",\nc",-5,\r\n,,\r\n',
  )
})

test('no heading or cell of a CSV becomes a formula, and no other is changed', async () => {
  const formulas = ['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1', ' =1', '　＝1', '\n=1', '-1\n+1']
  const harmless = ['-', '-1,234.5', 'a=b', '1-2']
  const table = await shop.table(`SELECT unnest(['${[...formulas, ...harmless].join("', '")}']) AS "=head"`)
  const cells = [...['=head', ...formulas].map((text) => `'${text}`), ...harmless]
  expect(String(await exported(table, 'csv'))).toBe(`\uFEFF${cells.map((cell) => `"${cell}"\r\n`).join('')}`)
})

test('plain CSV changes no heading or cell', async () => {
  const table = await shop.table(`SELECT '=a' AS "+change", 1 AS n`)
  expect(String(await exported(table, 'plain-csv'))).toBe('"+change","n"\n=a,1\n')
})

test('JSON holds the same cells as a page of rows', async () => {
  const records = JSON.parse(await exported(mixed, 'json'))
  expect(Object.keys(records[0])).toEqual(mixed.columns.map(({ name }) => name))
  expect(records.map(Object.values)).toEqual(await everyRow(mixed))
})

test('JSON stays exact in columns whose range or type spares it the check', async () => {
  const table = await shop.table(`SELECT range AS small, 9007199254740990 + range AS large,
    ((hash(range) % 1000000000000000)::DECIMAL(15, 0) * 0.0000001)::DECIMAL(15, 7) AS amount FROM range(1000)`)
  Object.assign(table.columns[0], { min: '0', max: '999' })
  Object.assign(table.columns[1], { min: '9007199254740990', max: '9007199254741989' })
  expect(JSON.parse(await exported(table, 'json')).map(Object.values)).toEqual(await everyRow(table))
})

test('Parquet holds the same cells as a page of rows', async () => {
  const file = join(shop.folder, 'mixed.parquet')
  writeFileSync(file, await exported(mixed, 'parquet'))
  expect(await everyRow(await shop.table(`FROM '${file}'`))).toEqual(await everyRow(mixed))
})

test('an export with no rows is still a whole file', async () => {
  const none = { columns: 'n', filter: 'n lt 0' }
  expect(String(await exported(long, 'csv', none))).toBe('\uFEFF"n"\r\n')
  expect(JSON.parse(await exported(long, 'json', none))).toEqual([])
})

test('a long export is whole and in order', async () => {
  const numbers = async (query) => JSON.parse(await exported(long, 'json', query)).map(({ n }) => n)
  const rising = Array.from({ length: 300_000 }, (_, n) => n)
  expect((await numbers({})).join()).toBe(rising.join())
  expect((await numbers({ sort: 'n desc' })).join()).toBe(rising.reverse().join())
  expect(leftovers()).toEqual([])
})

test('an export that fails never passes for a whole one', async () => {
  await expect(exported(long, 'csv', { filter: 'hash gt 1' })).rejects.toMatchObject({ status: 400 })
  const overflowsLate = exported(long, 'csv', { filter: 'n mul n mul 103000000 ge n' })
  await expect(overflowsLate.then(({ length }) => length)).rejects.toThrow('Overflow')
})

test('open downloads are bounded, and one that is cancelled or stalls gives up its place', async () => {
  const single = shop.engine({ maxExports: 1, exportStallMs: 300 })
  const start = () => single.export(parseSelection(long, {}), 'csv')
  const first = await start()
  await expect(start()).rejects.toMatchObject({ status: 429 })
  await first.cancel()
  await expect.poll(leftovers).toEqual([])
  const stalled = await start()
  await expect.poll(leftovers, { timeout: 5000 }).toEqual([])
  await expect(buffer(stalled)).rejects.toThrow('stalled')
})
