import { afterAll, expect, test } from 'vitest'
import { changeDataset, createDataset } from '../../src/catalog/datasets/save-dataset.ts'
import { saveResource } from '../../src/catalog/resources/save-resource.ts'
import { connectMcp } from '../support/mcp.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)

const TITLES = {
  newer: '公衆トイレの一覧',
  older: '公衆便所の一覧',
  budget: '平成29年度 予算',
  visitors: 'H27観光客調査',
  estimate: '東京都の人口（推計）令和元年7月',
  census: 'Census 1990',
  fish: '市場で売られる魚',
}
const link = { path: 'map', name: '案内図', description: '', url: 'http://127.0.0.1/map.pdf', format: 'pdf' }
await t.site.db.transaction().execute(async (db) => {
  for (const [name, title] of Object.entries(TITLES)) {
    const id = await createDataset(db, name, t.site.now())
    await changeDataset(db, id, { title, private: false }, t.site.now())
    if (name === 'visitors') await saveResource(db, id, { ...link, origin: null, overrides: {} })
  }
})

const search = (q, more = {}) => t.client().searchDatasets({ q, ...more })
const names = async (q, more = {}) => (await search(q, more)).items.map(({ name }) => name)

test('a synonym matches after the word itself, and the result names it', async () => {
  expect((await search('便所')).items).toMatchObject([
    { name: 'older', lacks: [], synonyms: [] },
    { name: 'newer', lacks: ['便所'], synonyms: [{ word: '便所', synonym: 'トイレ' }] },
  ])
  expect(await names('便所', { semantic: false })).toEqual(['older'])
})

test.each([
  ['2017年度', 'budget'],
  ['２０１７', 'budget'],
  ['h29', 'budget'],
  ['平成27年', 'visitors'],
  ['2019年7月', 'estimate'],
  ['令和1年', 'estimate'],
  ['平成2年', 'census'],
  ['推計人口', 'estimate'],
  ['観光客数', 'visitors'],
  ['市場でよく売れている魚', 'fish'],
])('%s finds the %s, unless the search is by words alone', async (q, name) => {
  expect([await names(q), await names(q, { semantic: false })]).toEqual([[name], []])
})

test.each(['京都府', '2018年度', 'H02'])('%s finds nothing', async (q) => {
  expect(await names(q)).toEqual([])
})

test('a linked file is found by its name, counted, and cited at its link', async () => {
  expect(await search('案内図', { format: 'PDF', facets: true })).toMatchObject({
    items: [{ name: 'visitors', formats: ['PDF'], resourceCount: 1, matchedFiles: [{ matchedIn: ['name'] }] }],
    facets: { format: [{ name: 'PDF', count: 1 }] },
  })
  const mcp = await connectMcp(t.app, '/mcp')
  const call = async (name, args) => (await mcp.callTool({ name, arguments: args })).structuredContent
  const { id, url } = (await call('search', { query: '案内図' })).results[1]
  expect([url, (await call('fetch', { id })).url]).toEqual([link.url, link.url])
})
