import { afterAll, expect, test, vi } from 'vitest'
import { StoreUnavailable } from '../../src/storage/faults.ts'
import { siteWithJobs } from '../support/jobs.ts'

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
