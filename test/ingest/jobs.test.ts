import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { startJobs } from '../../src/app/jobs.ts'
import { createLogger } from '../../src/http/logging.ts'
import { queueDue } from '../../src/ingest/harvest/queue-due.ts'
import { StoreUnavailable } from '../../src/storage/faults.ts'
import { siteWithJobs } from '../support/jobs.ts'
import { harvested } from './harvest/records.ts'
import { loopback } from './links/loopback.ts'

const t = await siteWithJobs()
afterAll(t.close)
await t.root.createDataset({ title: 'fees' })

const upload = (fileName, text) => t.root.uploadFile({ nameOrId: 'fees', fileName, file: new Blob([text]) })

async function runAgain(id, columns = {}) {
  await t.site.db
    .updateTable('jobs')
    .set({ status: 'running', ...columns })
    .where('id', '=', id)
    .execute()
  await t.site.jobs.send(t.site.db, id)
  return t.finish({ id })
}

test('a job that runs again after it made its version makes no other', async () => {
  const first = await t.finish(upload('twice.txt', 'old'))
  await t.finish(upload('twice.txt', 'new'))
  expect(await runAgain(first.id)).toMatchObject({ status: 'done', version: 1 })
  expect((await t.root.listVersions({ id: first.resourceId })).total).toBe(2)
})

test('a job outlasts an outage of any length', async () => {
  const { id } = await upload('patient.txt', 'kept')
  const outage = vi.spyOn(t.site.blobs, 'localPath').mockRejectedValue(new StoreUnavailable('file store', undefined))
  expect(await runAgain(id, { attempts: 20 })).toMatchObject({ status: 'queued', attempts: 21 })
  outage.mockRestore()
  expect(await runAgain(id)).toMatchObject({ status: 'done', version: 1 })
})

test('a harvest that failed is forgotten after 30 days, and an upload that failed is kept', async () => {
  const { url } = await loopback(() => 'no JSON')
  await harvested(t, `${url}/data.json`, { everyMinutes: 60 })
  await upload('bad.json', '{')
  t.clock.time += 3_600_000
  await queueDue(t.site)
  const failedAfter = async (days) => {
    t.clock.time += days * 86_400_000
    await t.work()
    return (await t.root.listJobs({ status: 'failed' })).items.map(({ kind }) => kind)
  }
  expect([await failedAfter(0), await failedAfter(31)]).toEqual([['harvest', 'version'], ['version']])
  await harvested(t, `${url}/data.json`, { everyMinutes: null })
})

test('an upload does not wait for a harvest', async () => {
  const portal = await loopback(() => (portal.requests.length === 1 ? '[]' : undefined))
  await harvested(t, `${portal.url}/data.json`, { everyMinutes: 60 })
  t.clock.time += 3_600_000
  onTestFinished(startJobs(t.site, t.settings, createLogger('silent')))
  await vi.waitUntil(() => portal.requests.length > 1, { timeout: 50_000 })
  const { id } = await upload('prompt.txt', 'now')
  expect((await t.root.getJob({ id, wait: 50 })).status).toBe('done')
  expect((await t.root.listJobs({ status: 'running' })).items).toMatchObject([{ kind: 'harvest' }])
}, 120_000)
