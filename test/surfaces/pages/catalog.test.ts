import { exec } from 'node:child_process'
import { promisify } from 'node:util'

import { afterAll, expect, test } from 'vitest'
import { pageOf, pdfOf } from '../../catalog/documents/files.ts'
import { testSite } from '../../support/site.ts'
import { parse } from './read.ts'

const t = await testSite()
afterAll(t.close)
const HOSTILE = `it's $(echo x) <img src=x>`
const parks = (lastRow) =>
  [
    `ID,名称,${HOSTILE},面積,開園日,緯度,経度`,
    '1,North Park,A,900,1990-04-01,35.1,139.1',
    '2,中央公園,A,12000,2019-05-01,35.2,139.2',
    lastRow,
  ].join('\n')
await t.write({
  'parks/2026/parks.csv': parks("3,O'Hara Green,B,40,2001-01-01,0,0"),
  'parks/plan.pdf': pdfOf(['First page', 'The fountain is repaired', 'Last page'].map(pageOf)),
  'toilets.tsv': 'name\tcount\n中央公園\t2\n',
  'secret.csv': 'name\n中央公園\n',
})
await t.import('parks', { dataset: 'parks', changes: { organization: 'city' } })
await t.import('toilets.tsv', { dataset: 'toilets', changes: { organization: 'ward' } })
const [secret] = await t.import('secret.csv', { dataset: 'secret', changes: { organization: 'hidden', private: true } })
const root = t.client(await t.token({ user: 'root', sysadmin: true }))
await root.updateDataset({ nameOrId: 'parks', title: '公園の一覧', tags: ['緑/green'], groups: ['leisure'] })
const { resources } = await root.getDataset({ nameOrId: 'parks' })
const [table, plan] = ['CSV', 'PDF'].map(
  (format) => `/resources/${resources.find((file) => file.format === format).id}`,
)

async function open(path, query = {}) {
  const reply = await t.app.request(path + (Object.keys(query).length > 0 ? `?${new URLSearchParams(query)}` : ''))
  const document = parse(await reply.text())
  const all = (selector) => [...document.querySelectorAll(selector)]
  return {
    status: reply.status,
    all,
    texts: (selector) => all(selector).map(({ textContent }) => textContent.trim()),
    href: (label) =>
      all('main a')
        .find(({ textContent }) => textContent.trim().startsWith(label))
        .getAttribute('href'),
  }
}
const names = (page) => page.texts('tbody td:nth-child(2)')

test('a search marks its words, and a facet narrows it and can be taken off', async () => {
  const found = await open('/datasets', { q: '公園' })
  expect(found.texts('.results h3')).toEqual(['公園の一覧', 'toilets'])
  expect(found.texts('mark')).toEqual(['公園'])
  const narrowed = await open(found.href('TSV (1)'))
  expect(narrowed.texts('.results h3')).toEqual(['toilets'])
  expect((await open(narrowed.href('Format: TSV'))).texts('.results h3')).toHaveLength(2)
})

test('a dataset has its sections, and leads to its organization, group and tag', async () => {
  const page = await open('/datasets/parks')
  expect(page.texts('h3')).toEqual(['2026'])
  for (const label of ['city', 'leisure', '緑/green'])
    expect((await open(page.href(label))).texts('.results h3')).toEqual(['公園の一覧'])
  const described = JSON.parse(page.texts('script[type="application/ld+json"]')[0])
  expect(described).toMatchObject({ '@type': 'Dataset', name: '公園の一覧', distribution: { length: 2 } })
})

test('what is private has no page, and is in no list', async () => {
  const views = ['', '/columns', '/sql', '/map', '/text', '/versions', '/use'].map(
    (view) => `/resources/${secret.resourceId}${view}`,
  )
  for (const path of ['/datasets/secret', '/organizations/hidden', ...views])
    expect([path, (await open(path)).status]).toEqual([path, 404])
  for (const path of ['/datasets', '/organizations'])
    expect((await open(path)).texts('main')[0]).not.toMatch(/secret|hidden/)
})

test('a heading sorts up, then down', async () => {
  const up = await open((await open(table)).href('面積'))
  expect(names(up)).toEqual(["O'Hara Green", 'North Park', '中央公園'])
  expect(names(await open(up.href('面積')))).toEqual(names(up).toReversed())
})

test.each([
  ['名称', 'has', "o'h", ["O'Hara Green"]],
  ['名称', 'has', 'ＮＯＲＴＨ', ['North Park']],
  ['面積', 'ge', '１,０００', ['中央公園']],
  ['開園日', 'has', '令和元年5月1日', ['中央公園']],
  [HOSTILE, 'ne', 'A', ["O'Hara Green"]],
  ['名称', 'eq', "x' or true or 'x", []],
])('the filter %s %s %s selects the rows that are shown and saved', async (column, test, value, expected) => {
  const page = await open(table, { column, test, value })
  expect(names(page)).toEqual(expected)
  expect((await (await t.app.request(page.href('JSON'))).json()).map((row) => row.名称)).toEqual(expected)
  expect(page.all('main img')).toEqual([])
})

test('a wrong filter or statement is explained beside the form', async () => {
  expect((await open(table, { column: '面積', value: 'wide' })).texts('[role=alert]')[0]).toMatch(
    /面積 is of type BIGINT/,
  )
  const page = await open(`${table}/sql`, { sql: 'SELECT nothing FROM data' })
  expect([page.texts('textarea')[0], page.texts('[role=alert]')[0]]).toEqual([
    'SELECT nothing FROM data',
    expect.stringContaining('nothing'),
  ])
})

test("a histogram has a bar where the column's values lie", async () => {
  const card = (await open(`${table}/columns`)).all('.cards > li').find((item) => item.textContent.startsWith('面積'))
  const bars = [...card.querySelectorAll('rect')].flatMap((bar, index) =>
    bar.getAttribute('height') === '0' ? [] : index,
  )
  // 24 bins of 499 from 40 hold 40, 900 and 12,000.
  expect(bars).toEqual([0, 1, 23])
})

test('the map has the rows that have a position, and counts the others', async () => {
  const page = await open(`${table}/map`)
  const { features } = JSON.parse(page.texts('.map script')[0]).points
  expect(features.map(({ geometry }) => geometry.coordinates)).toEqual([
    [139.1, 35.1],
    [139.2, 35.2],
  ])
  expect(page.texts('main')[0]).toContain('1 row without a valid position')
})

test('every example statement runs', async () => {
  const examples = (await open(`${table}/sql`)).all('nav[aria-label=Examples] a')
  expect(examples.length).toBeGreaterThan(2)
  for (const link of examples)
    expect((await open(link.getAttribute('href'))).all('#result tbody tr').length).toBeGreaterThan(0)
})

test('the snippets run as they are pasted, whatever a column is named', async () => {
  const url = await t.listen()
  const snippets = (await open(`${url}${table}/use`)).texts('.copyable code')
  const { stdout } = await promisify(exec)(snippets.find((text) => text.includes('/query')))
  const { columns, rows } = JSON.parse(stdout)
  expect(columns.map(({ name }) => name)).toContain(HOSTILE)
  const params = JSON.parse(snippets.find((text) => text.includes('"arguments"')))
  const reply = await fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'MCP-Protocol-Version': '2025-06-18' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  })
  expect((await reply.json()).result.structuredContent.rows).toEqual(rows)
})

test('a document is read by page, and a search in it leads to the page with its words marked', async () => {
  expect((await open(plan, { from: 3 })).texts('article')).toEqual(['Page 3Last page'])
  const page = await open((await open(plan, { q: 'fountains' })).href('Page 2'))
  expect([page.texts('article h2')[0], page.texts('mark')]).toEqual(['Page 2', ['fountain']])
})

test('a shared result stays with its version, and the versions show what changed', async () => {
  const sql = 'SELECT sum("面積") FROM data'
  const [shared] = (await open(`${table}/sql`, { sql })).texts('#result .copyable code')
  await t.write({ 'parks/2026/parks.csv': parks("3,O'Hara Green,B,55,2001-01-01,0,0") })
  await t.import('parks', { dataset: 'parks' })
  expect((await open(`${table}/sql`, { sql })).texts('#result td')).toEqual(['12955'])
  const old = await open(shared)
  expect([old.texts('#result td'), old.texts('.notice')[0]]).toEqual([
    ['12940'],
    expect.stringContaining('not the newest'),
  ])
  const changes = await open((await open(`${table}/versions`)).href('Compare with version 1'))
  expect(changes.texts('del, ins')).toEqual(['40', '55'])
})

test('a file that is only a link leads to its line in the dataset', async () => {
  const { id } = await root.createResource({
    nameOrId: 'toilets',
    path: 'map.pdf',
    url: 'https://city.example/map.pdf',
  })
  expect((await t.app.request(`/resources/${id}`)).headers.get('Location')).toBe(`/datasets/toilets#${id}`)
  expect((await open('/datasets/toilets')).all(`[id="${id}"] a`).map((link) => link.getAttribute('href'))).toEqual([
    'https://city.example/map.pdf',
  ])
})

test('a day matches all its hours, and numbers stored as text are not compared as text', async () => {
  const days = ['2024-04-01 09:30,9', '2024-04-01 18:00,100', '2024-04-02 00:00,about 30']
  await t.write({
    'gauge.csv': ['at,level', ...days, ...Array.from({ length: 30 }, (_, n) => `2024-05-01 01:00,${n}`)].join('\n'),
  })
  const [{ resourceId }] = await t.import('gauge.csv', { dataset: 'gauge' })
  const filtered = (column, test, value) => open(`/resources/${resourceId}`, { column, test, value })
  for (const test of ['eq', 'le'])
    expect((await filtered('at', test, '2024/4/1')).texts('tbody td + td')).toEqual(['9', '100'])
  expect((await filtered('level', 'ge', '50')).texts('[role=alert]')[0]).toMatch(/stored as text/)
})

test("a token's download links are ones that the token opens", async () => {
  const headers = { Authorization: `Bearer ${await t.token({ user: 'root' })}` }
  const page = parse(await (await t.app.request('/datasets/secret', { headers })).text())
  const file = await t.app.request(page.querySelector('[download]').getAttribute('href'), { headers })
  expect(await file.text()).toBe('name\n中央公園\n')
})
