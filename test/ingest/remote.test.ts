import { rename, rm } from 'node:fs/promises'
import { afterAll, expect, test } from 'vitest'
import { createClient } from '../../generated/client.ts'
import { startJobs } from '../../src/app/jobs.ts'
import { createLogger } from '../../src/http/logging.ts'
import { publishFiles } from '../../src/ingest/remote/publish-files.ts'
import { siteWithJobs } from '../support/jobs.ts'

const t = await siteWithJobs()
const stopJobs = startJobs(t.site, t.settings, createLogger('silent'))
afterAll(() => stopJobs().then(t.close))
const token = await t.token({ user: 'clerk', organization: 'city', role: 'editor' })
const editor = createClient({ baseUrl: await t.listen(), token })
const anyone = t.client()

/** Each file's status and message, by its path under the publisher's folder. */
async function publish(name, request = {}) {
  const outcomes = {}
  const onOutcome = ({ path, status, missing, message }) => {
    outcomes[path.replace(`${t.path()}/`, '')] = [missing ? 'missing' : status, message].filter(Boolean).join(': ')
  }
  await publishFiles(editor, { paths: [t.path(name)], onOutcome, ...request })
  return outcomes
}
const pathsOf = async (nameOrId) => (await anyone.getDataset({ nameOrId })).resources.map(({ path }) => path)

test('a folder is published as an import would, and a bad file fails alone and unseen', async () => {
  await t.write({
    'site/bus/a.csv': 'stop,n\nnorth,1\n',
    'site/bus/年/b.txt': 'bee',
    'site/bus/c.json': '{',
    'site/bad.json': '[',
  })
  expect(await publish('site', { dryRun: true })).toMatchObject({ 'site/bus/a.csv': 'added' })
  expect((await editor.listManagedDatasets()).total).toBe(0)
  expect(await publish('site')).toEqual({
    'site/bad.json': expect.stringMatching(/^failed: ./),
    'site/bus/a.csv': 'added',
    'site/bus/c.json': expect.stringMatching(/^failed: ./),
    'site/bus/年/b.txt': 'added',
  })
  expect([await pathsOf('bus'), (await anyone.searchDatasets()).total]).toEqual([['a.csv', '年/b.txt'], 1])
})

test('a repeat sends what changed, follows a rename, and publishes what failed before', async () => {
  await t.write({ 'site/bus/a.csv': 'stop,n\nsouth,2\n', 'site/bad.json': '[{"n":1}]' })
  await rm(t.path('site/bus/c.json'))
  await rename(t.path('site/bus/年/b.txt'), t.path('site/bus/b.txt'))
  expect(await publish('site')).toEqual({
    'site/bad.json': 'added',
    'site/bus/a.csv': 'updated',
    'site/bus/b.txt': 'updated: Renamed from 年/b.txt.',
  })
  expect(Object.values(await publish('site'))).toEqual(['unchanged', 'unchanged', 'unchanged'])
  expect(await pathsOf('bad')).toEqual(['bad.json'])
})

test('a repeat revives nothing that was deleted or made a draft, and prunes only when asked', async () => {
  const { resources } = await editor.getDataset({ nameOrId: 'bus' })
  await editor.deleteVersion({ id: resources[0].id, version: 2 })
  await editor.updateDataset({ nameOrId: 'bad', draft: true })
  await rm(t.path('site/bus/b.txt'))
  expect(await publish('site')).toMatchObject({
    'site/bus/a.csv': expect.stringMatching(/^unchanged: These bytes were deleted/),
    'b.txt': expect.stringMatching(/^missing: .*still served/),
  })
  expect((await editor.getDataset({ nameOrId: 'bad' })).draft).toBe(true)
  await editor.deleteDataset({ nameOrId: 'bad' })
  expect(await publish('site', { prune: true })).toMatchObject({
    'site/bad.json': expect.stringContaining('deleted on the site'),
  })
  expect(await pathsOf('bus')).toEqual(['a.csv'])
})

test('a file that was moved on the site stays there, and takes its new versions there', async () => {
  await t.write({ 'town/fares/a.txt': 'one' })
  await publish('town')
  const [{ id }] = (await editor.getDataset({ nameOrId: 'fares' })).resources
  for (const path of ['old/a.txt', 'archive/b.txt']) await editor.updateResource({ id, path })
  expect(await anyone.describeResource({ id })).not.toHaveProperty('movedFrom')
  expect(await publish('town', { prune: true })).toEqual({ 'town/fares/a.txt': 'unchanged' })
  await t.write({ 'town/fares/a.txt': 'two' })
  expect(await publish('town', { prune: true })).toEqual({ 'town/fares/a.txt': 'updated' })
  expect((await anyone.getDataset({ nameOrId: 'fares' })).resources).toMatchObject([
    { id, path: 'archive/b.txt', version: 2 },
  ])
  await rename(t.path('town/fares/a.txt'), t.path('town/fares/c.txt'))
  await publish('town')
  expect(await pathsOf('fares')).toEqual(['c.txt'])
  expect(await editor.describeResource({ id })).not.toHaveProperty('movedFrom')
})

test("another folder's file of the same name does not become a version", async () => {
  await t.write({ 'elsewhere/bus.txt': 'unrelated' })
  expect(await publish('elsewhere')).toEqual({ 'elsewhere/bus.txt': expect.stringMatching(/^failed: .*--dataset/) })
})

test('what is new beside private data is private, and a package brings its metadata and order', async () => {
  const resources = [{ path: 'z.txt', title: 'Zed' }, { path: 'y.txt' }]
  await t.write({ 'closed/one.txt': 'one' })
  await publish('closed', { changes: { private: true } })
  await t.write({
    'closed/two/datapackage.json': JSON.stringify({ name: 'pack', license: 'MIT', resources }),
    'closed/two/y.txt': 'y',
    'closed/two/z.txt': 'z',
  })
  await publish('closed')
  expect(await editor.getDataset({ nameOrId: 'pack' })).toMatchObject({
    private: true,
    draft: false,
    license: { id: 'MIT' },
    resources: [{ name: 'Zed' }, { name: 'y.txt' }],
  })
})
