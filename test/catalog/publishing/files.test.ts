import { hash } from 'node:crypto'
import { SaxesParser } from 'saxes'
import { afterAll, describe, expect, test } from 'vitest'
import { CrashWatch } from '../../../src/ingest/jobs/crashes.ts'
import { siteWithJobs } from '../../support/jobs.ts'

const t = await siteWithJobs({ uploadBytes: 1000 })
afterAll(t.close)
await t.root.createOrganization({ name: 'city', title: 'The <City>' })
const editor = t.client(await t.token({ user: 'clerk', organization: 'city', role: 'editor' }))
const anyone = t.client()

let count = 0
async function published(files = {}) {
  const nameOrId = (await editor.createDataset({ title: `set ${++count}` })).name
  await editor.updateDataset({ nameOrId, draft: false })
  let job
  for (const [fileName, file] of Object.entries(files))
    job = await t.finish(editor.uploadFile({ nameOrId, fileName, file }))
  return { nameOrId, id: job?.resourceId }
}
const rowsOf = async (id, version = undefined) => (await anyone.getResourceRows({ id, version })).rows
const isStored = (file) => t.site.blobs.has('files', hash('sha256', file))

describe('an upload', () => {
  test('is a job, and the previous version answers until it ends', async () => {
    const { id } = await published({ 'a.csv': 'name,n\nold,1\n' })
    const job = await editor.replaceFile({ id, file: 'name,n\nnewer,2\n' })
    expect([job.status, await rowsOf(id)]).toEqual(['queued', [['old', 1]]])
    const [waited] = await Promise.all([editor.getJob({ id: job.id, wait: 60 }), t.work()])
    expect(waited).toMatchObject({ status: 'done', version: 2, user: 'clerk', attempts: 1 })
    expect([await rowsOf(id), await rowsOf(id, 1)]).toEqual([[['newer', 2]], [['old', 1]]])
    expect((await anyone.searchDatasets({ q: 'newer' })).total).toBe(1)
  })

  test('fails once it has crashed its process three times, and can be tried again', async () => {
    const { id } = await published({ 'a.bin': 'calm' })
    const job = await editor.replaceFile({ id, file: 'fatal' })
    await t.site.db.updateTable('jobs').set({ status: 'running' }).where('id', '=', job.id).execute()
    const [watch, statuses] = [new CrashWatch(t.site), []]
    while (statuses.length < 3) {
      watch.saw({ job: job.id, status: 'running' })
      await watch.crashed()
      statuses.push((await editor.getJob({ id: job.id })).status)
    }
    expect([...statuses, (await t.finish(job)).status]).toEqual(['running', 'running', 'failed', 'failed'])
    expect(await t.finish(editor.retryJob({ id: job.id }))).toMatchObject({ status: 'done', version: 2 })
  })

  test('of the same bytes, or run twice after a crash, makes no second version', async () => {
    const { id } = await published({ 'a.csv': 'name,n\nsame,1\n' })
    const job = await editor.replaceFile({ id, file: 'name,n\nsame,1\n' })
    await t.site.db.updateTable('jobs').set({ status: 'running' }).where('id', '=', job.id).execute()
    expect(await t.finish(job)).toMatchObject({ status: 'done', version: 1 })
  })

  test('that cannot be read fails with its cause, is hidden from the public, and is tried again as corrected', async () => {
    const { nameOrId } = await published()
    const { id } = await editor.createResource({ nameOrId, path: '2026/b.csv', overrides: { types: { nope: 'DATE' } } })
    const failed = await t.finish(
      editor.uploadFile({ nameOrId, section: ['2026'], fileName: 'b.csv', file: 'code,n\n1,2\n' }),
    )
    expect(failed).toMatchObject({ status: 'failed', resourceId: id, message: expect.stringContaining('"nope"') })
    expect((await anyone.getDataset({ nameOrId })).resources).toEqual([])
    await editor.updateResource({ id, overrides: { types: { code: 'VARCHAR' } } })
    expect(await t.finish(editor.retryJob(failed))).toMatchObject({ status: 'done', version: 1 })
    expect(await rowsOf(id)).toEqual([['1', 2]])
    await t.finish((await editor.updateResource({ id, overrides: {} })).job)
    expect((await anyone.getResource({ id })).section).toEqual(['2026'])
    expect((await anyone.getResourceSchema({ id })).columns[1].type).toBe('BIGINT')
  })

  test('that failed gives up its file when it is cancelled, or when a later one succeeds', async () => {
    const { id } = await published({ 'a.json': '[{"n":1}]' })
    const [first, second] = [
      await t.finish(editor.replaceFile({ id, file: '{first' })),
      await t.finish(editor.replaceFile({ id, file: '{second' })),
    ]
    await t.finish(editor.cancelJob(first))
    expect([await isStored('{first'), await isStored('{second')]).toEqual([false, true])
    await t.finish(editor.replaceFile({ id, file: '[{"n":2}]' }))
    expect([(await editor.getJob(second)).status, await isStored('{second')]).toEqual(['cancelled', false])
  })

  test('is tried again after a fault of the server, whose cause is kept from the publisher', async () => {
    const { id } = await published({ 'a.csv': 'name,n\nfault,1\n' })
    const file = 'name,n\nlost,1\n'
    const job = await editor.replaceFile({ id, file })
    await t.site.blobs.remove('files', hash('sha256', file))
    expect(await t.finish(job)).toMatchObject({ status: 'queued', message: expect.stringContaining('in its log') })
    await editor.cancelJob(job)
  })

  test('that passes the limit or is cut short leaves nothing', async () => {
    const { nameOrId } = await published()
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(400)) })
    await expect(editor.uploadFile({ nameOrId, fileName: 'a.bin', file: endless })).rejects.toThrow(
      'limit of 1000 bytes',
    )
    const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('gone')) })
    await expect(editor.uploadFile({ nameOrId, fileName: 'a.bin', file: broken })).rejects.toThrow('cut short')
    expect((await editor.getDataset({ nameOrId })).resources).toEqual([])
  })

  test.each(['../a.csv', 'a//b.csv', '/a.csv', 'a\\b.csv', 'a\n.csv'])('cannot have the path %j', async (path) => {
    await expect(editor.createResource({ nameOrId: 'set-1', path })).rejects.toMatchObject({ status: 400 })
  })

  test('made against a version that another has already replaced is refused', async () => {
    const { id } = await published({ 'a.txt': 'one' })
    const { etag: ifMatch } = await editor.describeResource({ id })
    await editor.replaceFile({ id, ifMatch, file: 'two' })
    await expect(editor.replaceFile({ id, ifMatch, file: 'three' })).rejects.toMatchObject({ status: 412 })
  })
})

test('restoring a version adds one, and leaves the history', async () => {
  const { id } = await published({ 'a.csv': 'name,n\nfirst,1\n' })
  await t.finish(editor.replaceFile({ id, format: 'json', file: '[{"name":"second","n":2}]' }))
  expect((await anyone.downloadResource({ id })).headers.get('Content-Disposition')).toContain('"a.json"')
  expect(await t.finish(editor.restoreVersion({ id, version: 1 }))).toMatchObject({ version: 3 })
  expect([await rowsOf(id), await rowsOf(id, 2)]).toEqual([[['first', 1]], [['second', 2]]])
})

describe('a download', async () => {
  const { id } = await published({ 'digits.bin': '0123456789' })
  const etag = `"${hash('sha256', '0123456789')}"`

  test.each([
    [{ Range: 'bytes=2-4' }, 206, '234', 'bytes 2-4/10'],
    [{ Range: 'bytes=7-' }, 206, '789', 'bytes 7-9/10'],
    [{ Range: 'bytes=-2' }, 206, '89', 'bytes 8-9/10'],
    [{ Range: 'bytes=-99' }, 206, '0123456789', 'bytes 0-9/10'],
    [{ Range: 'bytes=8-99', 'If-Range': etag }, 206, '89', 'bytes 8-9/10'],
    [{ Range: 'bytes=8-9', 'If-Range': '"older"' }, 200, '0123456789', null],
    [{ Range: 'bytes=0-1,4-5' }, 200, '0123456789', null],
    [{ Range: 'lines=1-2' }, 200, '0123456789', null],
    [{ Range: 'bytes=10-' }, 416, expect.stringContaining('10 bytes'), 'bytes */10'],
    [{ 'If-None-Match': `"older", W/${etag}` }, 304, '', null],
    [{ 'If-None-Match': '"older"' }, 200, '0123456789', null],
  ])('with %j is answered %i', async (headers, ...expected) => {
    const response = await t.app.request(`/api/v1/resources/${id}/download`, { headers })
    expect([response.status, await response.text(), response.headers.get('Content-Range')]).toEqual(expected)
  })

  test.each(['page.html', 'picture.svg'])('of %s cannot run as the site', async (name) => {
    const { headers, body } = await anyone.downloadResource(await published({ [name]: '<script>alert(1)</script>' }))
    await body.cancel()
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringMatching(/^sandbox;/),
      'x-content-type-options': 'nosniff',
    })
  })
})

async function feed(query = '') {
  const [entries, parser] = [[], new SaxesParser()]
  let text
  parser.on('opentag', ({ name }) => name === 'entry' && entries.push({}))
  parser.on('text', (value) => {
    text = value
  })
  parser.on('closetag', ({ name, attributes }) =>
    Object.assign(entries.at(-1) ?? {}, { [attributes.rel ?? name]: attributes.href ?? text }),
  )
  parser.write(await (await t.app.request(`/feed.xml${query}`)).text()).close()
  return entries
}

test('the feed announces a draft when it is published, then each version, with its text as text', async () => {
  const { name: nameOrId } = await editor.createDataset({ name: 'news', title: '<b>&\u0001' })
  const { resourceId: id } = await t.finish(editor.uploadFile({ nameOrId, fileName: 'n.csv', file: 'a,n\nx,1\n' }))
  expect(await feed('?dataset=news')).toEqual([])
  t.clock.time = Date.parse('2026-05-01T00:00:00Z')
  await editor.updateDataset({ nameOrId, draft: false })
  t.clock.time += 1000
  await t.finish(editor.replaceFile({ id, file: 'a,n\nx,2\n' }))
  const [second, first] = await feed()
  expect(first).toMatchObject({ title: '<b>&\uFFFD: n.csv', updated: '2026-05-01T00:00:00.000Z', name: 'The <City>' })
  expect(await (await t.app.request(second.related)).json()).toMatchObject({ from: { version: 1 }, to: { version: 2 } })
})

test('a purge leaves no file, table, text, search entry, feed entry, job or logged value', async () => {
  const files = { 'p.csv': 'name,n\nzzsecret,1\n', 'p.md': '# zzsecret\n\nA zzsecret passage.', 'p.json': '{zzsecret' }
  const tables = await t.site.blobs.list('tables')
  const { nameOrId } = await published(files)
  await editor.updateDataset({ nameOrId, description: 'zzsecret' })
  await editor.deleteDataset({ nameOrId })
  expect(await t.finish(t.root.purgeDataset({ nameOrId }))).toMatchObject({ status: 'done' })
  expect(await Promise.all(Object.values(files).map(isStored))).toEqual([false, false, false])
  expect([await t.site.blobs.list('tables'), await feed(`?dataset=${nameOrId}`)]).toEqual([tables, []])
  for (const { schema, name } of await t.site.db.introspection.getTables()) {
    const rows = await t.site.db
      .selectFrom(schema ? `${schema}.${name}` : name)
      .selectAll()
      .execute()
    expect(JSON.stringify(rows), name).not.toContain('zzsecret')
  }
  expect((await t.root.listAudit({ limit: 1 })).items).toMatchObject([{ user: 'root', action: 'purge', name: null }])
})

test('a month on, a job that was done is forgotten and one that failed is not', async () => {
  const { id } = await published({ 'a.json': '[{"n":1}]' })
  const failed = await t.finish(editor.replaceFile({ id, file: '{' }))
  t.clock.time += 31 * 86_400_000
  await t.work()
  expect((await editor.listJobs({ resource: id })).items).toEqual([failed])
})

test('what is reinstated before its purge runs is kept', async () => {
  const { id } = await published({ 'k.csv': 'name,n\nkept,1\n' })
  await editor.deleteResource({ id })
  const job = await t.root.purgeResource({ id })
  await editor.reinstateResource({ id })
  expect([(await t.finish(job)).status, await rowsOf(id)]).toEqual(['failed', [['kept', 1]]])
})
