import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { queueJob } from '../../src/catalog/jobs/queue-job.ts'
import { purge } from '../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../src/catalog/take-back/target.ts'
import { checkSite, sweepStrays } from '../../src/ingest/check/check-site.ts'
import { backUp } from '../../src/storage/backup/back-up.ts'
import { restore } from '../../src/storage/backup/restore.ts'
import { withSqliteFile } from '../../src/storage/backup/snapshot.ts'
import { tablesOf } from '../../src/storage/backup/tables.ts'
import { TextIndex } from '../../src/storage/text-index.ts'
import { storedVector } from '../../src/storage/vector-index.ts'
import { addExampleDataset, exampleSite } from '../contract/fixture.ts'
import { testSite } from '../support/site.ts'

/** SQLite and a folder, whichever stores the suite is run on. */
const EMBEDDED = { database: undefined }

let t
let folder
let backup
let made = 0
const newFolder = () => join(folder, String(made++))
const erase = async ({ site }, name) => purge(site, await findTarget(site.db, name))

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  t = await exampleSite(EMBEDDED)
  await addExampleDataset(t, 'gone', '消去', {})
  await erase(t, 'gone')
  const { db } = t.site
  const { id } = await db.selectFrom('datasets').select('id').where('name', '=', 'population').executeTakeFirst()
  const vector = storedVector(db, Float32Array.of(0.1, -2, 1e-7))
  await db
    .insertInto('vectors')
    .values({ ownerId: id, datasetId: id, model: 'm', dimensions: 3, basis: '', vector })
    .execute()
  await queueJob(t.site, 'registry', {})
  backup = newFolder()
  await backUp(t.site, backup)
})
afterAll(async () => {
  await t.close()
  await rm(folder, { recursive: true })
})

async function emptySite(settings = {}) {
  const other = await testSite(settings)
  onTestFinished(other.close)
  return other
}

async function restored(from = backup, settings = {}) {
  const other = await emptySite(settings)
  await restore(other.site, from)
  return other
}

/** Every row and every indexed token of a backup, but for when a job was last offered. */
const contentsOf = (from) =>
  withSqliteFile(join(from, 'daicho.sqlite'), (sqlite) => {
    const { ordinary, textIndexes } = tablesOf(sqlite)
    for (const name of textIndexes)
      sqlite.exec(`create virtual table temp.${name}_ using fts5vocab(main, ${name}, instance)`)
    const rowsOf = (name) => sqlite.prepare(`select * from "${name}"`).all()
    const sorted = (rows) => rows.map((row) => JSON.stringify({ ...row, dueAt: Boolean(row.dueAt) })).sort()
    const names = [...ordinary, ...textIndexes.map((name) => `${name}_`)]
    return {
      ...Object.fromEntries(names.map((name) => [name, sorted(rowsOf(name))])),
      sequences: sorted(rowsOf('sqlite_sequence').filter(({ seq }) => seq > 0)),
    }
  })

async function answers({ app }) {
  const paths = [
    '/api/v1/datasets?q=東町',
    '/api/v1/passages?q=世帯の数',
    '/japan/api/v1/assets?q=見本',
    ...['rows', 'download', 'versions'].map((part) => `/api/v1/resources/${t.ids.table}/${part}`),
  ]
  const replies = await Promise.all(paths.map((path) => app.request(path)))
  expect(replies.map(({ status }) => status)).toEqual(paths.map(() => 200))
  return Promise.all(replies.map((reply) => reply.text()))
}

test('a restored site answers alike, and comes back with every row, token, counter and file', async () => {
  const there = await restored()
  expect(await answers(there)).toEqual(await answers(t))
  expect(await checkSite(there.site)).toMatchObject({ problems: [], strays: 0 })
  expect(await there.site.jobs.hasWork()).toBe(true)

  const second = newFolder()
  await backUp(there.site, second)
  const contents = await contentsOf(second)
  expect(contents).toEqual(await contentsOf(backup))
  for (const name of ['registryLedger', 'registryText_', 'passageText_', 'vectors', 'purgedFiles'])
    expect(contents[name]).not.toEqual([])
  expect(contents.catalogText_.join()).not.toContain('消去')
  expect(await answers(await restored(second, EMBEDDED))).toEqual(await answers(t))
})

test('a backup is whole though a purge and an import overtake it', async () => {
  const there = await restored()
  await there.write({ 'later.csv': 'a,b\n1,2\n' })
  const { blobs } = there.site
  let overtaken
  const slowly = {
    has: (...blob) => blobs.has(...blob),
    async read(...blob) {
      overtaken ??= erase(there, 'population').then(() => there.import('later.csv'))
      await overtaken
      return blobs.read(...blob)
    },
  }
  const second = newFolder()
  expect((await backUp({ ...there.site, blobs: slowly }, second)).lacking).toEqual([])
  const { site, app } = await restored(second)
  expect(await checkSite(site)).toMatchObject({ problems: [], strays: 0 })
  expect((await app.request('/api/v1/datasets/later')).status).toBe(200)
})

test('nothing is overwritten: neither a site in use, nor a folder with files', async () => {
  await expect(restore(t.site, backup)).rejects.toThrow('in use')
  await expect(backUp(t.site, backup)).rejects.toThrow('not empty')
  expect(await readdir(backup)).toContain('SHA256SUMS')
})

test('a damaged or unfinished backup is refused, and the site can still be restored', async () => {
  const other = await emptySite()
  await expect(restore(other.site, folder)).rejects.toThrow('not a finished backup')
  const file = join(backup, 'tables', (await readdir(join(backup, 'tables')))[0])
  const bytes = await readFile(file)
  await writeFile(file, bytes.subarray(1))
  await expect(restore(other.site, backup)).rejects.toThrow(`${file} has changed`)
  await writeFile(file, bytes)
  await restore(other.site, backup)
  expect((await checkSite(other.site)).problems).toEqual([])
})

test('check names what is lost or damaged, and a backup keeps the rest', async () => {
  const { site } = await restored()
  const { db, blobs } = site
  const versionOf = (id) => db.selectFrom('versions').selectAll().where('resourceId', '=', id).executeTakeFirst()
  const [table, document] = [await versionOf(t.ids.table), await versionOf(t.ids.document)]
  const spoil = async (shelf, name, from) => {
    const bytes = (await readFile(await blobs.localPath(shelf, name))).fill(7, from)
    await blobs.withScratch((scratch) =>
      writeFile(join(scratch, 'x'), bytes).then(() => blobs.adopt(shelf, name, join(scratch, 'x'))),
    )
  }
  await blobs.remove('files', document.sha256)
  await spoil('files', table.sha256, 10)
  await spoil('tables', table.readingId, 20_000)
  await new TextIndex(db, 'passageText').remove(db.selectFrom('passages').select('id').limit(1))

  expect((await checkSite(site)).problems.sort()).toEqual(
    [
      'Passages missing from the search index: 1.',
      `files/${document.sha256} is missing. It belongs to population/公開人口の概要.md version 1.`,
      `files/${table.sha256} is damaged. It belongs to population/公開人口.csv version 1.`,
      `tables/${table.readingId}.duckdb is damaged. It belongs to population/公開人口.csv version 1.`,
    ].sort(),
  )
  const { lacking } = await backUp(site, newFolder())
  expect(lacking.sort()).toEqual([`files/${document.sha256}`, `files/${table.sha256}`].sort())
})

test('a sweep removes only what nothing needs, and nothing beside an empty database', async () => {
  const other = await emptySite()
  await other.site.blobs.addFile('LICENSE')
  await expect(sweepStrays(other.site)).rejects.toThrow('another site')
  await restore(other.site, backup)
  expect(await sweepStrays(other.site)).toBe(1)
  expect(await checkSite(other.site)).toMatchObject({ problems: [], strays: 0 })
})
