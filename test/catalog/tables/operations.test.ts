import { describe, expect, test } from 'vitest'
import { connectMcp } from '../../support/mcp.ts'
import { TOWNS, tableSite, workbook } from './published.ts'

const site = await tableSite()
const api = site.client()
const mcp = await connectMcp(site.app)
const textOf = async (name, input) => (await mcp.callTool({ name, arguments: input })).content[0].text

const [towns, parks, book, readme, essays] = await site.publish({
  'towns.csv': TOWNS,
  'parks.csv': '全国地方公共団体コード,公園数\n131016,22\n131130,130\n131041,180\n',
  'years.xlsx': workbook({
    '2': [
      ['item', 'yen'],
      ['rice', 1],
      ['tea', 2],
    ],
    令和６年: [
      ['item', 'yen'],
      ['rice', 10],
      ['tea', 20],
      ['salt', 30],
    ],
  }),
  'readme.md': '# About\n\nNo table here.\n',
  'essays.csv': `id,text\n1,${'x'.repeat(40_000)}\n2,y\n`,
})
const [secret] = await site.publish({ 'secret.csv': 'id,pay\n1,100\n2,200\n' }, { changes: { private: true } })

describe('a schema', () => {
  test('describes the columns, and gives a query that runs', async () => {
    const schema = await api.getResourceSchema({ id: towns })
    expect(schema).toMatchObject({ queryable: true, rowCount: 4, primaryKey: ['市区町村コード'] })
    expect(schema.columns[2]).toMatchObject({ name: '人口（人）', nullable: true, min: '66680', max: '243883' })
    expect((await api.queryResource({ id: towns, sql: schema.exampleQuery })).rowCount).toBeGreaterThan(0)

    const text = await textOf('get_resource_schema', { id: towns })
    expect(text).toContain('Primary key: "市区町村コード"')
    expect(text).toContain('"人口（人）": BIGINT, number or date, nullable (1 null), min 66680, max 243883')
    expect(text).toContain(`OData: http://localhost/odata/v1/resources/${towns}/Rows\n`)
  })

  test('says why a file cannot be queried', async () => {
    const reason = expect.stringContaining('holds no table')
    expect(await api.getResourceSchema({ id: readme })).toMatchObject({
      queryable: false,
      reason,
      odata: { served: false },
    })
    expect(await textOf('get_resource_schema', { id: readme })).not.toContain('query_resource')
    await expect(api.queryResource({ id: readme, sql: 'SELECT 1' })).rejects.toMatchObject({
      status: 400,
      detail: reason,
    })
  })

  test('gives the reason or the caution for OData', async () => {
    const admin = site.client(await site.token({ user: 'admin', sysadmin: true }))
    const { odata } = await admin.getResourceSchema({ id: secret })
    expect(odata).toEqual({ served: false, reason: expect.stringContaining('private') })
    expect((await api.getResourceSchema({ id: essays })).odata.caution).toMatch(
      /Rows are large.*"text" has text longer/,
    )
    expect((await api.getResourceSchema({ id: towns })).odata.caution).toBeUndefined()
  })
})

describe('a query', () => {
  const total = (table) => api.queryResource({ id: book, table, sql: 'SELECT sum(yen) FROM data' })

  test('picks a sheet by its name before its number, and says when it chose one itself', async () => {
    expect(await total('令和6年')).toMatchObject({ rows: [[60]], table: '令和６年', warnings: [] })
    expect((await total('2')).rows).toEqual([[3]])
    expect((await total('1')).rows).toEqual([[3]])
    expect((await total()).warnings).toEqual([expect.stringContaining('the first of 2 tables')])
    await expect(total('Sheet9')).rejects.toMatchObject({ status: 404, detail: expect.stringContaining('"令和６年"') })
  })

  test('joins five-digit municipality codes to six-digit ones as the schemas say', async () => {
    const key = async (id) => (await api.getResourceSchema({ id })).columns[0].municipalityCode.joinExpression
    const sql = `SELECT 市区町村名, 公園数 FROM t JOIN p ON ${await key(towns)} = ${await key(parks)} ORDER BY 2`
    const resources = [
      { alias: 't', id: towns },
      { alias: 'p', id: parks },
    ]
    expect(await api.queryResources({ resources, sql })).toMatchObject({
      rows: [
        ['千代田区', 22],
        ['渋谷区', 130],
      ],
      sources: [
        { alias: 't', resourceId: towns, version: 1 },
        { alias: 'p', resourceId: parks, version: 1 },
      ],
    })
  })

  test('joins two versions of a file', async () => {
    await site.publish({ 'prices.csv': 'item,yen\nrice,100\ntea,50\n' })
    const [id] = await site.publish({ 'prices.csv': 'item,yen\nrice,130\ntea,50\n' })
    const resources = [
      { alias: 'was', id, version: 1 },
      { alias: 'now', id },
    ]
    const text = await textOf('query_resources', {
      resources,
      sql: 'SELECT max(now.yen - was.yen) FROM was JOIN now USING (item)',
    })
    expect(text).toContain('| 30 |')
    expect(text).toMatch(/Source of was: .*\nVersion: 1 .*\n.*version=1\nSource of now: .*\nVersion: 2\n/)
  })

  test.each([
    [
      [
        ['a', towns],
        ['b', secret],
      ],
      404,
    ],
    [
      [
        ['a', towns],
        ['A', parks],
      ],
      400,
    ],
    [[['a"; --', towns]], 400],
    [[], 400],
  ])('refuses the tables %j', async (pairs, status) => {
    const resources = pairs.map(([alias, id]) => ({ alias, id }))
    await expect(api.queryResources({ resources, sql: 'SELECT 1' })).rejects.toMatchObject({ status })
  })

  test('keeps to 10,000 characters, 10,000 rows and 5 MiB', async () => {
    const run = (sql) => api.queryResource({ id: towns, sql })
    await expect(run('SELECT 1'.padEnd(10_001))).rejects.toMatchObject({ status: 400 })
    expect(await run('FROM range(10001)')).toMatchObject({ rowCount: 10_000, truncated: true })
    const large = await run("SELECT repeat('x', 600) FROM range(10000)")
    expect(large.truncated).toBe(true)
    expect(JSON.stringify(large).length).toBeLessThanOrEqual(5 * 2 ** 20)
    expect(JSON.stringify(large).length).toBeGreaterThan(5e6)
  })

  test("a tool's reply is smaller, and says that it was cut", async () => {
    const { content, structuredContent } = await mcp.callTool({
      name: 'query_resource',
      arguments: { id: towns, sql: 'FROM range(2000)' },
    })
    expect(structuredContent).toMatchObject({ rowCount: 500, truncated: true })
    expect(content[0].text).toContain('| 499 |\n\n500 rows (truncated).\nWarning: The result was truncated')
  })

  test('cells stay text in the Markdown table', async () => {
    const sql = `SELECT 'a|b\nSource: x' AS "c|d", '<b>[x](y)' AS snake_case, NULL AS n`
    const [heading, , row] = (await textOf('query_resource', { id: towns, sql })).split('\n')
    expect(heading).toBe('| c\\|d | snake_case | n |')
    expect(row).toBe('| a\\|b<br>Source: x | \\<b>\\[x\\](y) | NULL |')
  })
})

test('rows are filtered, sorted and paged', async () => {
  const query = { id: towns, columns: '市区町村名', filter: '人口（人） ge 60000', sort: '人口（人） desc', limit: 2 }
  expect(await api.getResourceRows(query)).toMatchObject({ rows: [['渋谷区'], ['中央区']], total: 3, nextOffset: 2 })
  expect(await api.getResourceRows({ ...query, offset: 2 })).toMatchObject({ rows: [['千代田区']], nextOffset: null })
})

test('an export is an attachment named after the file and its sheet', async () => {
  const response = await site.app.request(`/api/v1/resources/${book}/export?table=2&format=json&filter=yen gt 1`)
  expect(response.headers.get('Content-Disposition')).toBe('attachment; filename="years-2.json"')
  expect(await response.json()).toEqual([{ item: 'tea', yen: 2 }])
})
