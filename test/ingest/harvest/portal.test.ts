import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'
import { queueDue } from '../../../src/ingest/harvest/queue-due.ts'
import { JobRunner } from '../../../src/ingest/jobs/runner.ts'
import { testSite } from '../../support/site.ts'
import { loopback } from '../links/loopback.ts'
import { ckan, dataset, harvested, idOf, LATER, offline, resource, searchReply, statuses } from './records.ts'

let t
beforeEach(async () => {
  t = await testSite()
})
afterEach(() => t.close())

const NOT_FOUND = { status: 404, body: '{"success":false,"error":{"__type":"Not Found Error"}}' }

/** A portal that gives two rows a page. An old one knows neither `fl` nor `fq`. `fault` may answer in its place. */
async function portal(numbers, { old = false } = {}) {
  const state = { datasets: numbers.map((number) => dataset(number)), fault: () => undefined }
  function answer({ pathname, searchParams: asked }) {
    if (pathname.endsWith('package_show')) {
      const result = state.datasets.find(({ id }) => id === asked.get('id'))
      return result ? JSON.stringify({ success: true, result }) : NOT_FOUND
    }
    const found = state.datasets.filter(({ id }) => old || (asked.get('fq')?.includes(id) ?? true))
    // Solr's times have milliseconds and a zone.
    const listed = ({ id, metadata_modified }) => ({ id, metadata_modified: `${metadata_modified.slice(0, 23)}Z` })
    const page = found.slice(Number(asked.get('start'))).slice(0, 2)
    return searchReply(asked.has('fl') && !old ? page.map(listed) : page, found.length)
  }
  return Object.assign(state, await loopback((url) => state.fault(url) ?? answer(url)))
}
const names = () => ckan(t, 'package_list')

test.each([{ old: false }, { old: true }])('a portal is followed through changes and deletions (%j)', async (kind) => {
  const source = await portal([1, 2, 3], kind)
  expect(statuses(await harvested(t, source.url))).toEqual(['added set-1', 'added set-2', 'added set-3'])
  source.datasets = [dataset(1), dataset(3, { metadata_modified: LATER }), dataset(4)]
  expect(statuses(await harvested(t, `${source.url}/dataset/`))).toEqual([
    'unchanged set-1',
    'updated set-3',
    'added set-4',
    'withdrawn set-2',
  ])
  source.requests.length = 0
  await harvested(t, `${source.url}/api/3/action/package_search`)
  expect(source.requests).toHaveLength(2)
})

const secondPage = (reply) => (url) => (url.searchParams.get('start') === '2' ? reply : undefined)

test.each([
  ['an empty page', secondPage(searchReply([], 5))],
  ['a failed page', secondPage({ status: 500 })],
  ['an error with status 200', secondPage('{"success":false,"error":{"message":"Solr is down"}}')],
  ['a maintenance page', secondPage('<html>Back soon</html>')],
  ['an empty index', () => searchReply([])],
])('%s is reported, deletes nothing, and is made up for by the next run', async (_name, fault) => {
  const source = await portal([1, 2, 3, 4])
  await harvested(t, source.url)
  source.datasets = [1, 2, 3, 5, 6].map((number) => dataset(number))
  source.fault = fault
  expect((await harvested(t, source.url)).map(({ status }) => status)).toContain('failed')
  expect(await names()).toEqual(expect.arrayContaining(['set-1', 'set-2', 'set-3', 'set-4']))
  source.fault = () => undefined
  await harvested(t, source.url)
  expect(await names()).toEqual(['set-1', 'set-2', 'set-3', 'set-5', 'set-6'])
})

test("a dataset that only the index lacks, or that a proxy's 404 hides, is kept", async () => {
  const source = await portal([1, 2, 3])
  await harvested(t, source.url)
  source.fault = ({ searchParams: asked }) =>
    asked.has('fl') ? searchReply([dataset(1)]) : asked.get('id') === idOf(3) ? { status: 404 } : undefined
  expect(statuses(await harvested(t, source.url))).toEqual(['unchanged set-1'])
})

test('an old dump neither takes a dataset from its portal nor brings back what the portal dropped', async () => {
  const source = await portal([1, 2])
  await t.write({ 'old.json': searchReply(source.datasets) })
  await harvested(t, source.url)
  await harvested(t, t.path('old.json'))
  source.datasets.pop()
  await harvested(t, source.url)
  expect(statuses(await harvested(t, t.path('old.json')))).toEqual(['unchanged set-1', 'skipped set-2'])
  expect(await names()).toEqual(['set-1'])
})

test("a portal's record is taken even if its time has gone back", async () => {
  const source = await portal([])
  source.datasets = [dataset(1, { metadata_modified: '2204-01-01T00:00:00.000000' })]
  await harvested(t, source.url)
  source.datasets = [dataset(1)]
  expect(statuses(await harvested(t, source.url))).toEqual(['updated set-1'])
})

test('a passing fault is tried again, and a portal that stays down is left alone', async () => {
  const source = await portal(Array.from({ length: 40 }, (_, index) => index + 1))
  source.fault = () => (source.requests.length === 1 || source.requests.length > 3 ? { status: 503 } : undefined)
  const outcomes = await harvested(t, source.url)
  expect(await names()).toEqual(['set-1', 'set-2'])
  expect(outcomes.filter(({ status }) => status === 'failed').at(-1).message).toMatch(/stops here/)
  expect(source.requests).toHaveLength(3 + 5 * 3)
})

test('a portal cannot redirect a harvest to another private address', async () => {
  const inner = await loopback(() => searchReply([dataset(1)]))
  const source = await loopback(() => ({ status: 302, headers: { location: inner.url } }))
  expect(await harvested(t, `${source.url}/data.json`)).toMatchObject([
    { status: 'failed', message: expect.stringMatching(/--allow-hosts/) },
  ])
  expect(inner.requests).toEqual([])
})

test('a second site harvests this one to the same catalog', async () => {
  await t.write({ 'dump.json': searchReply([dataset(1), dataset(2, { private: true }), dataset(3)]) })
  await harvested(t, t.path('dump.json'))
  const second = await testSite()
  onTestFinished(() => second.close())
  expect(statuses(await harvested(second, await t.listen()))).toEqual(['added set-1', 'added set-3'])
  expect(await ckan(second, 'package_search')).toEqual(await ckan(t, 'package_search'))
})

test('a schedule harvests again as a job, and then fetches the files', async () => {
  const files = await loopback(() => 'ward,people\nA,1\n')
  const source = await portal([])
  source.datasets = [dataset(1, { resources: [] })]
  await harvested(t, source.url, { everyMinutes: 60, files: true, web: { ...offline, allowHosts: [files.host] } })
  source.datasets.push(dataset(2, { resources: [resource(2, { url: `${files.url}/a.csv` })] }))
  const runner = new JobRunner(t.site)
  onTestFinished(() => runner.close())
  const work = () => queueDue(t.site).then(() => runner.work())

  await work()
  expect(await names()).toEqual(['set-1'])
  t.clock.time += 3_600_000
  await work()
  await work()
  expect((await ckan(t, 'datastore_search', { resource_id: idOf(1002) })).records).toEqual([
    { _id: 1, ward: 'A', people: 1 },
  ])
  await work()
  expect(files.requests).toHaveLength(1)
})

test('an edit stays until the source changes that very field, or the harvest is a full one', async () => {
  const source = await portal([1])
  await harvested(t, source.url)
  const root = t.client(await t.token({ user: 'root', sysadmin: true }))
  const edits = { name: 'ours', title: 'Ours', description: 'Ours', extras: { 更新頻度: '毎年', note: 'ours' } }
  await root.updateDataset({ nameOrId: 'set-1', ...edits })
  await root.updateResource({ id: idOf(1001), name: 'Ours' })
  const resources = [resource(1, { description: 'Theirs' })]
  source.datasets = [dataset(1, { metadata_modified: LATER, notes: 'Theirs', extras: [], resources })]
  await harvested(t, source.url)
  expect(await ckan(t, 'package_show', { id: idOf(1) })).toMatchObject({
    name: 'ours',
    title: 'Ours',
    notes: 'Theirs',
    maintainer: null,
    extras: [{ key: 'note', value: 'ours' }],
    resources: [{ name: 'Ours', description: 'Theirs' }],
  })
  await harvested(t, source.url, { full: true })
  expect(await ckan(t, 'package_show', { id: idOf(1) })).toMatchObject(source.datasets[0])
})

test('text that a portal gives in several languages is taken in the first that it has', async () => {
  const source = await portal([])
  const resources = [resource(1, { name: '', name_translated: { en: 'Stops' } })]
  source.datasets = [dataset(1, { title: { de: '', fr: 'Arrêts' }, notes_translated: { en: 'Of buses' }, resources })]
  await harvested(t, source.url)
  expect(await t.client().getDataset({ nameOrId: 'set-1' })).toMatchObject({
    title: 'Arrêts',
    description: 'Of buses',
    resources: [{ name: 'Stops' }],
  })
  expect(await ckan(t, 'package_show', { id: 'set-1' })).toMatchObject(source.datasets[0])
})
