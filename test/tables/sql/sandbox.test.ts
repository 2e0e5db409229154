import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { workshop } from './stored-tables.ts'

const shop = workshop()
const engine = shop.engine()
const data = await shop.table(
  `SELECT range AS id, 'town ' || range AS name, range * 10 AS "人口（人）" FROM range(100)`,
)
const roomy = { maxRows: 10_000, maxBytes: 5e6 }
const query = (sql, limits = {}, tables = { data }) => engine.query(sql, tables, { ...roomy, ...limits })
const failure = (sql) => query(sql).then(expect.unreachable, (error) => error)

test.each([
  ['SELECT sum("人口（人）") FROM data; -- all of them', 49_500],
  ['WITH big AS (FROM data WHERE id >= 90) SELECT count(*) FROM big', 10],
  ['WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT max(i) FROM n', 5],
  ['SELECT id FROM DATA ORDER BY name DESC', 99],
  ["SELECT 'it''s; DROP TABLE data' FROM range(1), unnest([1])", "it's; DROP TABLE data"],
  ['SELECT "0" FROM (PIVOT data ON id IN (0) USING count(*)) ORDER BY 1 DESC', 1],
  ['WITH duckdb_settings AS (SELECT 7) FROM duckdb_settings', 7],
])('%s runs', async (sql, first) => {
  expect((await query(sql)).rows[0][0]).toEqual(first)
})

test('tables join under their aliases, from one file or several', async () => {
  const other = await shop.table('SELECT range * 2 AS id FROM range(10)')
  const sql = 'SELECT count(*) FROM a JOIN b USING (id) JOIN 町 USING (id)'
  expect((await query(sql, {}, { a: data, b: data, 町: other })).rows).toEqual([[10]])
})

test.each([
  ['9007199254740991', 9007199254740991],
  ['9007199254740993', '9007199254740993'],
  ['-170141183460469231731687303715884105727', '-170141183460469231731687303715884105727'],
  ['1.50::DECIMAL(38, 20)', 1.5],
  ['0.30000000000000004', 0.30000000000000004],
  ['9.000000000000001', '9.000000000000001'],
  ['12345678901234567.89', '12345678901234567.89'],
  ['0.1::FLOAT', 0.1],
  ["'nan'::DOUBLE", 'NaN'],
  ["DATE '1974-09-24'", '1974-09-24'],
  ["TIMESTAMPTZ '2020-01-01 09:00:00+09'", '2020-01-01 00:00:00+00'],
  ['INTERVAL 3 DAY', '3 days'],
  ["['infinity'::DATE, '-infinity']", ['infinity', '-infinity']],
  ["'infinity'::TIMESTAMP_NS", 'infinity'],
  ["(1, 'a')", [1, 'a']],
  [
    '[list_zip([1, 2], [3]), NULL, list_zip([4], [5])]',
    [
      [
        [1, 3],
        [2, null],
      ],
      null,
      [[4, 5]],
    ],
  ],
  ["[{'a': NULL}, NULL, {'a': (1, 2)}]", [{ a: null }, null, { a: [1, 2] }]],
  ["{'__proto__': {'a': 1}}", JSON.parse('{"__proto__": {"a": 1}}')],
  ["MAP {'k': {'a': 1}}", [{ key: 'k', value: { a: 1 } }]],
  ["{'n': [1::BIGINT, 9007199254740993, NULL]}", { n: [1, '9007199254740993', null] }],
])('%s comes back exactly', async (expression, cell) => {
  expect((await query(`SELECT ${expression}`)).rows).toEqual([[cell]])
})

test.each([
  ['SELECT 人口 FROM data', 'There is no column "人口". The nearest is "人口（人）".'],
  ['SELECT d."人口(人)" FROM data d', 'The nearest is "人口（人）".'],
  ['SELECT * EXCLUDE (nmae) FROM data', 'The nearest is "name".'],
  ['SELECT totl FROM (SELECT 1 AS total)', 'The nearest is "total".'],
  ['SELECT * FROM towns', 'There is no table "towns". This query can read: data.'],
  ['SELECT * FORM data', 'syntax error at or near'],
  ['SELECT name::INTEGER FROM data', "Could not convert string 'town 0'"],
  ['SELECT sum(name) FROM data', 'sum(VARCHAR)'],
  ['SELECT histogram((id, name)) FROM data', 'needs names for its fields'],
  ["SELECT make_type('INT')", 'Cast it to VARCHAR'],
  ['PIVOT data ON id', 'A PIVOT needs'],
  ["SELECT if(range < 5000, 1, error('late')) FROM range(6000)", 'late'],
])('the error for %s names the fault', async (sql, detail) => {
  expect(await failure(sql)).toMatchObject({ status: 400, detail: expect.stringContaining(detail) })
})

describe('a statement is confined', () => {
  const secretFile = join(shop.folder, 'secret.csv')
  const newFile = join(shop.folder, 'new.csv')
  writeFileSync(secretFile, 'word\nswordfish\n')

  test.each([
    `FROM '${secretFile}'`,
    `FROM read_text('${secretFile}')`,
    `SELECT (SELECT max(word) FROM read_csv('${secretFile}'))`,
    `FROM range((SELECT count(*) FROM glob('${shop.folder}/*')))`,
    `FROM query('FROM read_csv(''${secretFile}'')')`,
    // The gate takes this for the WITH clause, so the locked instance is what refuses it.
    `FROM (WITH "${secretFile}" AS (SELECT 1) SELECT 1), "${secretFile}"`,
    `COPY data TO '${newFile}'`,
    `COPY data TO '${data.path}'`,
    `SELECT 1; COPY data TO '${newFile}'`,
    `SELECT 1\0; COPY data TO '${newFile}'`,
    `ATTACH '${newFile}'`,
    'DELETE FROM data',
  ])('it touches no file: %s', async (sql) => {
    const before = readFileSync(data.path)
    expect(await failure(sql)).toMatchObject({ status: 400, detail: expect.not.stringContaining('swordfish') })
    expect(existsSync(newFile)).toBe(false)
    expect(readFileSync(data.path).equals(before)).toBe(true)
  })

  test.each([
    'FROM duckdb_databases()',
    'FROM duckdb_databases',
    'FROM "PRAGMA_database_list"',
    'FROM pg_catalog.pg_settings',
    'WITH duckdb_databases AS (FROM duckdb_databases) FROM duckdb_databases',
    'FROM (WITH pg_settings AS (SELECT 1) SELECT 1), pg_settings',
    'WITH "main.duckdb_databases" AS (SELECT 1) FROM main.duckdb_databases',
    "SELECT current_setting('secret_directory')",
    "SELECT ('secret_directory').CURRENT_SETTING()",
    "SELECT json_serialize_plan('FROM duckdb_settings()')",
    'FROM (SHOW ALL TABLES)',
    'PRAGMA database_list',
    'FROM file0.t0',
    'FROM enable_logging()',
    'SET threads = 64',
    '-- nothing',
  ])('it learns no path, setting or other table: %s', async (sql) => {
    const { status, detail } = await failure(sql)
    expect(status).toBe(400)
    expect(detail).not.toMatch(/[/\\]/)
  })

  test('it reaches no network', async () => {
    let requests = 0
    const server = createServer((_, response) => response.end(`n\n${++requests}`)).listen(0, '127.0.0.1')
    onTestFinished(() => server.close())
    await once(server, 'listening')
    const url = `http://127.0.0.1:${server.address().port}/a.csv`
    for (const sql of [`FROM read_csv('${url}')`, `FROM (WITH "${url}" AS (SELECT 1) SELECT 1), "${url}"`]) {
      expect((await failure(sql)).status).toBe(400)
    }
    expect(requests).toBe(0)
  })

  test.each(['INSTALL inet', 'LOAD inet', 'SET autoload_known_extensions = true', 'FROM duckdb_extensions()'])(
    'it cannot ask for an extension: %s',
    async (sql) => {
      expect(await failure(sql)).toMatchObject({
        status: 400,
        detail: expect.stringMatching(/Only one SELECT|not allowed/),
      })
    },
  )

  // These pass the gate. By default DuckDB would download and load the extension that has the type or function.
  test.each([
    ["SELECT '127.0.0.1'::INET", 'inet'],
    ["SELECT excel_text(1, '0')", 'excel'],
    ["SELECT stem('towns', 'english')", 'fts'],
  ])('it loads no extension by using one: %s', async (sql, extension) => {
    const detail = expect.stringContaining(`is not in the catalog, but it exists in the ${extension} extension`)
    expect(await failure(sql)).toMatchObject({ status: 400, detail })
  })

  test('a fault of the server is not told to the caller', async () => {
    const lost = { data: { ...data, path: join(shop.folder, 'lost.duckdb') } }
    await expect(query('FROM data', {}, lost)).rejects.not.toHaveProperty('status')
  })
})

describe('limits', () => {
  const endless = 'SELECT count(*) FROM range(10000000000000) WHERE hash(range) = 1'

  test('rows are cut only when there are more than the limit', async () => {
    expect(await query('FROM data', { maxRows: 100 })).toMatchObject({ rows: { length: 100 }, cutBy: undefined })
    expect(await query('FROM range(10000000000)', { maxRows: 99 })).toMatchObject({
      rows: { length: 99 },
      cutBy: 'maxRows',
    })
  })

  test('a wide table is cut by its bytes, and a narrow selection from it is not', async () => {
    const cells = Array.from({ length: 300 }, (_, index) => `1 AS c${index}`)
    const wide = { data: await shop.table(`SELECT ${cells} FROM range(500)`) }
    expect(await query('FROM data', { maxBytes: 70_000 }, wide)).toMatchObject({
      rows: { length: 100 },
      cutBy: 'maxBytes',
    })
    expect(await query('SELECT c0 FROM data', { maxBytes: 70_000 }, wide)).toMatchObject({ rows: { length: 500 } })
  })

  test('bytes are cut at a whole row', async () => {
    const { columns, rows, cutBy } = await query("SELECT repeat('あ', 100) AS a FROM data", { maxBytes: 1000 })
    expect([rows.length, cutBy]).toEqual([3, 'maxBytes'])
    expect(Buffer.byteLength(JSON.stringify({ columns, rows }))).toBeLessThan(1000)
  })

  test.each([
    "SELECT length(repeat('x', 2000000000))",
    'SELECT len(range(300000000))',
    'SELECT median(range) FROM range(300000000)',
  ])('%s runs out of memory, and nothing else does', async (sql) => {
    expect(await failure(sql)).toMatchObject({ status: 400, detail: expect.stringContaining('memory') })
    expect((await query('SELECT 1')).rows).toEqual([[1]])
  })

  test('a statement that cannot be interrupted is still stopped', async () => {
    const sql = "SELECT levenshtein(repeat('a', 900000), repeat('b', 900000))"
    await expect(shop.engine({ deadlineMs: 200 }).query(sql, { data }, roomy)).rejects.toMatchObject({ status: 408 })
  })

  test('statements run side by side, and past a full queue get 429', async () => {
    const small = shop.engine({ parallel: 2, maxQueued: 1 })
    const leaving = new AbortController()
    onTestFinished(() => leaving.abort())
    const slow = () => small.query(endless, { data }, roomy, leaving.signal).catch(() => {})
    slow()
    expect((await small.query('SELECT 1', { data }, roomy)).rows).toEqual([[1]])
    slow()
    slow()
    await expect(small.query('SELECT 1', { data }, roomy)).rejects.toMatchObject({ status: 429, retryAfter: 2 })
  })
})
