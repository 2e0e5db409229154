import { afterAll, expect, test } from 'vitest'
import { searchDatasets } from '../../src/catalog/search/search-datasets.ts'
import { anonymous, operator } from '../../src/context/viewer.ts'
import { siteWithJobs } from '../support/jobs.ts'

const t = await siteWithJobs()
afterAll(t.close)

const SEARCHES = [
  {},
  { tags: ['water'] },
  { organization: 'north', format: 'csv' },
  { group: 'rivers' },
  ...['otter', 'heron', 'otter heron', 'river', '水位', 'gauge'].map((q) => ({ q })),
  { q: 'otter', organization: 'south' },
  { q: 'heron', sort: 'name' },
]

/** Every search, as the public and as a sysadmin. */
async function answers(db, { atOnce } = {}) {
  const all = []
  for (const viewer of [anonymous, operator]) {
    for (const search of SEARCHES) {
      const input = { semantic: false, facets: true, offset: 0, limit: 20, ...search }
      all.push(searchDatasets(input, { ...t.site, db, viewer, baseUrl: 'http://localhost' }))
      if (!atOnce) await all.at(-1)
    }
  }
  return Promise.all(all)
}

const fileOf = async (nameOrId) => (await t.root.getDataset({ nameOrId })).resources[0].id

async function importing(files, changes = {}) {
  await t.write(files)
  await t.import(Object.keys(files), { changes })
}

const manyFiles = Object.fromEntries(Array.from({ length: 320 }, (_, n) => [`bulk/logs/gauge ${n}.bin`, String(n)]))

const WRITES = {
  'an import': () => importing({ 'a.csv': 'animal,n\notter,1\n' }, { organization: 'north', tags: ['Water'] }),
  'the same bytes in a private dataset': () =>
    importing({ 'b.csv': 'animal,n\notter,1\n' }, { organization: 'south', tags: ['WATER'], private: true }),
  'a new version': () => importing({ 'a.csv': 'animal,n\nheron,1\n水位計,2\n' }),
  'a new title': () => t.root.updateDataset({ nameOrId: 'a', title: 'River otters' }),
  'other tags': () => t.root.updateDataset({ nameOrId: 'a', tags: ['birds'] }),
  'a group': async () => {
    await t.root.createGroup({ name: 'rivers', title: 'Rivers' })
    for (const nameOrId of ['a', 'b']) await t.root.updateDataset({ nameOrId, groups: ['rivers'] })
  },
  "the group's title": () => t.root.updateGroup({ name: 'rivers', title: 'Streams' }),
  "an organization's title": () => t.root.updateOrganization({ name: 'north', title: 'The North' }),
  'deleting the group': () => t.root.deleteGroup({ name: 'rivers' }),
  "a file's name": async () => t.root.updateResource({ id: await fileOf('a'), name: 'gauge' }),
  'withdrawing a version': async () => t.root.deleteVersion({ id: await fileOf('a'), version: 2 }),
  'making one public': () => t.root.updateDataset({ nameOrId: 'b', private: false }),
  'making one private': () => t.root.updateDataset({ nameOrId: 'a', private: true }),
  'deleting a file': async () => t.root.deleteResource({ id: await fileOf('b') }),
  'hundreds of files at once': async () => {
    await t.write(manyFiles)
    await t.import('bulk')
  },
  'deleting a dataset': () => t.root.deleteDataset({ nameOrId: 'a' }),
  'reinstating it': () => t.root.reinstateDataset({ nameOrId: 'a' }),
}

test.each(Object.keys(WRITES))('after %s, a server that has searched answers as a new one does', async (write) => {
  const before = await answers(t.site.db)
  await WRITES[write]()
  await t.work()
  const after = await answers(t.site.db)
  expect(after).not.toEqual(before)
  // A memory belongs to a handle on the database, so a new handle has none.
  expect(after).toEqual(await answers(t.site.db.withoutPlugins(), { atOnce: true }))
})

test("a private dataset's spelling of a tag is not shown", async () => {
  await t.root.createDataset({ name: 'open', title: 'Open', tags: ['Secretary'] })
  await t.root.createDataset({ name: 'shut', title: 'Shut', tags: ['SECRETARY'], private: true })
  for (const nameOrId of ['open', 'shut']) await t.root.updateDataset({ nameOrId, draft: false })
  const tagOf = async (client) =>
    (await client.searchDatasets({ tags: ['secretary'], facets: true })).facets.tag.map(({ name, count }) => [
      name,
      count,
    ])
  expect(await tagOf(t.root)).toEqual([['SECRETARY', 2]])
  expect(await tagOf(t.client())).toEqual([['Secretary', 1]])
})
