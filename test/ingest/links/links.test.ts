import { afterAll, beforeAll, expect, test } from 'vitest'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { queueDue } from '../../../src/ingest/harvest/queue-due.ts'
import { JobRunner } from '../../../src/ingest/jobs/runner.ts'
import { tryLinks } from '../../../src/ingest/links/try-links.ts'
import { testSite } from '../../support/site.ts'
import { dataset, harvested, idOf, offline, resource } from '../harvest/records.ts'
import { loopback } from './loopback.ts'

let t
let count = 0
beforeAll(async () => {
  t = await testSite({ uploadBytes: 1000 })
})
afterAll(() => t.close())

/** A new dataset with one resource, which links to a new server. */
async function linked(answer, path = 'a.csv') {
  const [server, number] = [await loopback(answer), ++count]
  const target = { datasetId: idOf(number), resourceId: idOf(1000 + number) }
  async function linkTo(path) {
    await t.write({
      'one.json': JSON.stringify(dataset(number, { resources: [resource(number, { url: `${server.url}/${path}` })] })),
    })
    await harvested(t, t.path('one.json'))
  }
  await linkTo(path)
  async function run(request = {}) {
    const outcomes = []
    const web = { ...offline, allowHosts: [server.host] }
    await tryLinks(t.site, target, { copy: true, web, onOutcome: (outcome) => outcomes.push(outcome), ...request })
    return outcomes[0]
  }
  const summary = async () => (await t.client().getDataset({ nameOrId: target.datasetId })).resources[0]
  return { ...server, target, run, summary, linkTo }
}

test('harvesting and serving contact no one, and a private address is refused by default', async () => {
  const { run, summary, requests, target } = await linked(() => 'a\n1\n')
  await queueDue(t.site)
  expect(await t.site.jobs.hasWork('fetching')).toBe(false)
  for (const path of [
    '/data.json',
    `/datasets/${target.datasetId}/datapackage.json`,
    `/api/v1/resources/${target.resourceId}/download`,
  ])
    await (await t.app.request(path)).text()
  expect(await summary()).not.toHaveProperty('link')
  expect(await run({ web: offline })).toMatchObject({ status: 'refused' })
  expect((await summary()).link).toMatchObject({ status: 'refused', httpStatus: null, workedAt: null })
  expect(requests).toEqual([])
})

test('a file is asked for conditionally, a change is a new version, and a failure keeps the last', async () => {
  let etag = '"1"'
  const { run, summary, linkTo } = await linked((_url, { headers }) => {
    if (!etag) return { status: 404 }
    return headers['if-none-match'] === etag ? { status: 304 } : { headers: { etag }, body: `a,b\n${etag},2\n` }
  })
  expect((await run()).status).toBe('fetched')
  expect((await run()).status).toBe('unchanged')
  expect(await summary()).toMatchObject({ version: 1, queryable: true, link: { status: 'ok', httpStatus: 304 } })
  etag = '"2"'
  await run()
  const workedAt = t.site.now().toISOString()
  t.clock.time += 1000
  etag = ''
  await run()
  expect(await summary()).toMatchObject({ version: 2, link: { status: 'broken', httpStatus: 404, workedAt } })
  await linkTo('b.csv')
  expect(await summary()).not.toHaveProperty('link')
})

test.each([
  ['a web page', () => '<!DOCTYPE html><title>Not found</title>', 'broken'],
  ['an empty file', () => '', 'broken'],
  ['a file over the limit', () => 'a\n'.repeat(600), 'refused'],
  [
    'a file that is cut short',
    (_url, _request, response) =>
      void response.writeHead(200, { 'content-length': 99 }).write('a\n1\n', () => response.destroy()),
    'broken',
  ],
])('%s is never a version', async (_name, answer, status) => {
  const { run, summary } = await linked(answer)
  expect((await run()).status).toBe(status)
  expect(await summary()).toMatchObject({ version: null, link: { status } })
})

test('a file that cannot be read is reported each time', async () => {
  const { run } = await linked(() => 'no Parquet', 'a.parquet')
  expect([(await run()).status, (await run()).status]).toEqual(['failed', 'failed'])
})

test('a file that was withdrawn or purged is not fetched back', async () => {
  const { run, summary, target } = await linked(() => 'name\nsecret\n')
  await run()
  await setState(t.site, { ...target, version: 1 }, 'withdrawn')
  expect((await run()).status).toBe('skipped')
  const stored = await t.site.blobs.list('files')
  await purge(t.site, { ...target, version: 1 })
  expect((await run()).status).toBe('skipped')
  expect((await summary()).version).toBe(null)
  expect(await t.site.blobs.list('files')).toHaveLength(stored.length - 1)
})

test('a scheduled check copies nothing, runs when it is due, and stops with its dataset', async () => {
  const { run, summary, requests, target } = await linked(() => 'a\n1\n')
  const runner = new JobRunner(t.site)
  async function after(minutes) {
    t.clock.time += minutes * 60_000
    await queueDue(t.site)
    await runner.work()
    return requests.length
  }
  await run({ copy: false, everyMinutes: 60 })
  expect([await after(59), await after(1), await after(1)]).toEqual([1, 2, 2])
  expect(await summary()).toMatchObject({ version: null, link: { status: 'ok' } })
  await setState(t.site, { datasetId: target.datasetId }, 'withdrawn')
  expect(await after(60)).toBe(2)
  await runner.close()
})

test('an allowed host is open to the URLs that the operator or a source named, and to none that an editor sets', async () => {
  const { run, summary, requests, target, url, host } = await linked(() => 'a\n1\n')
  const editor = t.client(await t.token({ user: 'clerk', organization: 'city', role: 'editor' }))
  const runner = new JobRunner(t.site)
  await run({ everyMinutes: 60 })
  await editor.updateResource({ id: target.resourceId, url: `${url}/` })
  await editor.createResource({ nameOrId: target.datasetId, path: 'more.csv', url: `${url}/more.csv` })
  for (const _ of ['first', 'second']) {
    t.clock.time += 3_600_000
    await queueDue(t.site)
    await runner.work()
  }
  await runner.close()
  expect((await summary()).link.status).toBe('refused')
  const web = { ...offline, allowHosts: [host] }
  await tryLinks(
    t.site,
    { source: t.path('one.json'), datasetId: target.datasetId },
    { copy: true, web, onOutcome() {} },
  )
  expect(requests).toHaveLength(1)
  expect((await run()).status).toBe('fetched')
})
