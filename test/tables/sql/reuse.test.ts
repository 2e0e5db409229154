import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openGate } from '../../../src/tables/sql/gate.ts'
import { openInstance } from '../../../src/tables/sql/instance.ts'
import { LockedInstances } from '../../../src/tables/sql/locked-instances.ts'
import { workshop } from './stored-tables.ts'

const shop = workshop()
const engine = shop.engine({ parallel: 1 })
const data = await shop.table('SELECT range AS id FROM range(100)')
const other = await shop.table('SELECT 1 AS id')
const rows = async (sql, tables = { data }) => (await engine.query(sql, tables, { maxRows: 9, maxBytes: 1e6 })).rows

test('an instance serves again only for the same set-up, soon, and after no error', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const instances = new LockedInstances()
  const uses = (name, after = '') =>
    instances.use(`CREATE SEQUENCE ${name}`, async (connection) => {
      return Number((await connection.runAndReadAll(`SELECT nextval('${name}') ${after}`)).value(0, 0))
    })
  expect([await uses('a'), await uses('a'), await uses('b'), await uses('a'), await uses('a')]).toEqual([1, 2, 1, 1, 2])
  await expect(uses('a', ", error('no')")).rejects.toThrow('no')
  expect([await uses('a'), await uses('a')]).toEqual([1, 2])
  vi.advanceTimersByTime(10_000)
  expect(await uses('a')).toBe(1)
})

describe('a statement sees nothing of the one before', () => {
  test('not its random seed', async () => {
    const next = () => rows('SELECT setseed(0.5), random()').then(() => rows('SELECT random()'))
    expect(await next()).not.toEqual(await next())
  })

  test('not its tables or its WITH clauses', async () => {
    const reach = (name) => rows(`FROM (WITH ${name} AS (SELECT 1) SELECT 1), ${name}`)
    await rows('FROM mine', { data, mine: other })
    await expect(reach('mine')).rejects.toThrow('mine does not exist')
    await rows('WITH made AS MATERIALIZED (FROM data) FROM made')
    await expect(reach('made')).rejects.toThrow('made does not exist')
  })

  test('not another file, or another sheet of the same file, under the same name', async () => {
    const sheet = { ...data, index: 0, rowCount: 1 }
    for (const table of [data, data, other, data, sheet, sheet, data]) {
      expect(await rows('SELECT count(*) FROM data', { data: table })).toEqual([[table.rowCount]])
    }
  })

  // A new release of DuckDB fails this until each function that it adds has been looked at.
  test('every function whose answer is not fixed by its arguments is barred, or known to carry nothing over', async () => {
    const { connection, close } = await openInstance()
    onTestFinished(close)
    const listed = await connection.runAndReadAll(`
      WITH loose AS (SELECT function_name FROM duckdb_functions() WHERE stability <> 'CONSISTENT' OR has_side_effects)
      FROM loose UNION SELECT function_name FROM duckdb_functions() WHERE function_type = 'macro' AND
        regexp_matches(macro_definition, (SELECT '\\b(duckdb_\\w+|pragma_\\w+|' || string_agg(function_name, '|') || ')\\(' FROM loose))`)
    const check = await openGate()
    const admitted = []
    for (const [name] of listed.getRows())
      await check(`SELECT "${name}"()`, []).then(
        () => admitted.push(name),
        () => {},
      )
    const harmless = {
      clock: 'current_date get_current_time get_current_timestamp now today transaction_timestamp',
      ofTheConnection: 'gen_random_uuid random setseed uuid uuidv4 uuidv7',
      fixedBySetUp: 'current_catalog current_database current_schema current_schemas in_search_path stats',
      alwaysFail: 'currval error nextval',
    }
    expect(admitted.sort()).toEqual(Object.values(harmless).join(' ').split(' ').sort())
  })
})

test('pages go on after one has failed', async () => {
  const fields = [{ name: 'id', type: 'BIGINT', position: 0 }]
  const page = (table) => engine.page({ table, fields, order: [] }, { offset: 0, maxRows: 1, maxBytes: 1e6 })
  await page(data)
  await expect(page({ ...data, path: join(shop.folder, 'lost.duckdb') })).rejects.toThrow()
  expect(await page(data)).toMatchObject({ rows: [[0]], total: 100 })
})

test.each([
  [0, 5, 1e6],
  [0, 50, 1e6],
  [0, 50, 40],
  [8, 5, 1e6],
  [30, 5, 1e6],
])('a filtered page at %i of up to %i rows and %i bytes counts every match', async (offset, maxRows, maxBytes) => {
  const field = { name: 'id', type: 'BIGINT', position: 0 }
  const filter = { apply: 'ge', to: [{ field }, { literal: '90', kind: 'integer' }] }
  const page = await engine.page({ table: data, fields: [field], filter, order: [] }, { offset, maxRows, maxBytes })
  expect([page.total, page.rows[0]]).toEqual([10, offset < 10 ? [90 + offset] : undefined])
})
