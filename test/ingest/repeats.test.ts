import { afterAll, describe, expect, test } from 'vitest'
import { createClient } from '../../generated/client.ts'
import { purge } from '../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../src/catalog/take-back/target.ts'
import { publishFiles } from '../../src/ingest/remote/publish-files.ts'
import { siteWithJobs } from '../support/jobs.ts'

const t = await siteWithJobs()
afterAll(t.close)
const { root } = t
const remote = createClient({
  baseUrl: 'http://localhost',
  token: await t.token({ user: 'root' }),
  async fetch(request) {
    const response = await t.app.fetch(request)
    await t.work()
    return response
  },
})
const importers = {
  local: t.import,
  async remote(name, request = {}) {
    const outcomes = []
    await publishFiles(remote, { paths: [t.path(name)], onOutcome: (outcome) => outcomes.push(outcome), ...request })
    return outcomes
  },
}
const textOf = async (id) => (await root.downloadResource({ id })).text()

describe.each(Object.entries(importers))('a %s repeat', (place, run) => {
  test('leaves a version that was restored on the site, until the file changes', async () => {
    const name = `${place}-restored.bin`
    async function put(content) {
      await t.write({ [name]: content })
      return (await run(name))[0]
    }
    const { resourceId: id } = await put(`${place} good`)
    await put(`${place} bad`)
    await t.finish(root.restoreVersion({ id, version: 1 }))
    expect(await put(`${place} bad`)).toMatchObject({ status: 'unchanged', message: expect.stringContaining('stays') })
    expect(await textOf(id)).toBe(`${place} good`)
    expect(await put(`${place} mended`)).toMatchObject({ status: 'updated', version: 4 })
    expect(await put(`${place} bad`)).toMatchObject({ status: 'updated', version: 5 })
  })

  test("leaves edits of a package's details, until its descriptor changes", async () => {
    const nameOrId = `${place}-package`
    const resources = ['a', 'b'].map((name) => ({ path: `${name}.bin`, title: name, description: name }))
    const describeAs = (title) =>
      t.write({ [`${nameOrId}/datapackage.json`]: JSON.stringify({ name: nameOrId, title, resources }) })
    const shown = async () => {
      const { title, resources } = await root.getDataset({ nameOrId })
      return [title, ...resources.map(({ name, description }) => `${name}: ${description}`)]
    }
    await t.write({ [`${nameOrId}/a.bin`]: `${place} a`, [`${nameOrId}/b.bin`]: `${place} b` })
    await describeAs('First')
    const [a, b] = (await run(nameOrId)).map(({ resourceId }) => resourceId)
    await root.updateDataset({ nameOrId, title: 'Edited' })
    await root.updateResource({ id: a, name: 'Ay', description: 'edited' })
    await root.orderResources({ nameOrId, resources: [b, a] })
    await t.write({ [`${nameOrId}/a.bin`]: `${place} newer` })
    await run(nameOrId)
    expect(await shown()).toEqual(['Edited', 'b: b', 'Ay: edited'])
    await describeAs('Second')
    await run(nameOrId)
    expect(await shown()).toEqual(['Second', 'a: a', 'b: b'])
  })

  test('keeps a format that was declared on the site', async () => {
    const name = `${place}-format.dat`
    await t.write({ [name]: `name,n\n${place},1\n` })
    const [{ resourceId: id }] = await run(name)
    await t.finish((await root.updateResource({ id, format: 'csv' })).job)
    expect(await run(name)).toMatchObject([{ status: 'unchanged' }])
    expect((await root.getResourceRows({ id })).rows).toEqual([[place, 1]])
  })

  test('of a folder whose only dataset was purged publishes nothing', async () => {
    await t.write({ [`${place}-lone/${place}-erased.bin`]: `${place} erased` })
    await run(`${place}-lone`)
    await purge(t.site, await findTarget(t.site.db, `${place}-erased`))
    expect(await run(`${place}-lone`)).toMatchObject([{ message: expect.stringContaining('purged') }])
    await expect(t.client().getDataset({ nameOrId: `${place}-erased` })).rejects.toMatchObject({ status: 404 })
  })

  test('under the former name of a private dataset publishes nothing', async () => {
    const dataset = `${place}-salaries`
    await t.write({ [`${dataset}/pay.bin`]: dataset })
    await run(dataset, { dataset, changes: { private: true } })
    await root.updateDataset({ nameOrId: dataset, name: `${dataset}-2026` })
    const [{ resourceId: id }] = await run(dataset, { dataset })
    expect(await textOf(id)).toBe(dataset)
    await expect(t.client().getResource({ id })).rejects.toMatchObject({ status: 404 })
  })
})

test('a new file of a private folder is private under --dataset too', async () => {
  await t.write({ 'closed/first.bin': 'first' })
  await t.import('closed', { changes: { private: true } })
  await t.write({ 'closed/second.bin': 'second' })
  await t.import('closed/second.bin', { dataset: 'named' })
  expect((await root.getDataset({ nameOrId: 'named' })).private).toBe(true)
})

test('a file that was moved to a section stays there under --dataset', async () => {
  await t.write({ 'sorted/one.bin': 'one' })
  const [{ resourceId: id }] = await t.import('sorted', { dataset: 'sorted' })
  await root.updateResource({ id, path: 'archive/one.bin' })
  await t.write({ 'sorted/one.bin': 'one more' })
  await t.import('sorted', { dataset: 'sorted' })
  expect((await root.getDataset({ nameOrId: 'sorted' })).resources).toMatchObject([
    { path: 'archive/one.bin', version: 2 },
  ])
})

test('an edit made while an import runs is kept', async () => {
  await t.write({ 'busy.bin': 'before' })
  const [{ resourceId: id }] = await t.import('busy.bin')
  await t.write({ 'busy.bin': 'after' })
  const edits = []
  await t.import('busy.bin', { onProgress: () => edits.push(root.updateResource({ id, description: 'meanwhile' })) })
  await Promise.all(edits)
  expect(await root.getResource({ id })).toMatchObject({ version: 2, description: 'meanwhile' })
})

test("a file's new description or place updates its dataset, so that a harvester follows it", async () => {
  const nameOrId = 'followed'
  async function importAs(description) {
    const descriptor = { name: nameOrId, resources: ['x.bin', 'y.bin'].map((path) => ({ path, description })) }
    await t.write({
      'followed/datapackage.json': JSON.stringify(descriptor),
      'followed/x.bin': 'x',
      'followed/y.bin': 'y',
    })
    return (await t.import(nameOrId)).map(({ resourceId }) => resourceId)
  }
  const ids = await importAs('old')
  for (const change of [() => importAs('new'), () => root.orderResources({ nameOrId, resources: ids.toReversed() })]) {
    t.clock.time += 1000
    await change()
    expect(Date.parse((await root.getDataset({ nameOrId })).updatedAt)).toBe(t.clock.time)
  }
})
