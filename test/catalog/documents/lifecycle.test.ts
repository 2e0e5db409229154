import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { saveDocument } from '../../../src/catalog/documents/save-document.ts'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../../src/catalog/take-back/target.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { connectMcp } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'
import { pageOf, pdfOf, publish, textOf } from './files.ts'

let t
let client
let id
beforeEach(async () => {
  t = await testSite()
  client = t.client()
  id = (await publish(t, { 'notes.md': '# zyxwold\n\nzyxwold one\nzyxwold two\n' }))['notes.md']
})
afterEach(() => t.close())

const replace = () => publish(t, { 'notes.md': 'fresh one\nfresh two\n' })
const found = async (q) => (await client.searchPassages({ q })).items.length
const refusal = (status, text = '') => ({ status, message: expect.stringContaining(text) })
const rowCounts = () =>
  Promise.all(
    ['documents', 'passages', 'headings'].map(
      async (table) => (await t.site.db.selectFrom(table).selectAll().execute()).length,
    ),
  )

test('a new file ends the cursors into its old text, and only its new text is searched', async () => {
  const { cursor } = await client.getDocumentSection({ id, max_chars: 12 })
  const [passage] = (await client.searchPassages({ q: 'zyxwold' })).items
  await replace()
  for (const ended of [cursor, passage.cursor])
    await expect(client.getDocumentSection({ id, cursor: ended })).rejects.toMatchObject(
      refusal(400, 'extracted again'),
    )
  expect([await found('zyxwold'), await found('fresh')]).toEqual([0, 1])
})

test('a cursor into a version that was asked for reads on, and says that the file is newer, until it is withdrawn', async () => {
  const { cursor } = await client.getDocumentSection({ id, version: 1, max_chars: 12 })
  await replace()
  const text = await textOf(await connectMcp(t.app), 'get_document_section', { id, cursor })
  expect(text).toMatch(/\nText from: version 1\nCurrent file version: 2\n.*zyxwold two$/s)
  expect(text).not.toContain('Version:')

  await setState(t.site, await findTarget(t.site.db, `${id}@1`), 'withdrawn')
  await expect(client.getDocumentSection({ id, cursor })).rejects.toMatchObject(refusal(404))
})

test('a cursor is no way into a document that has become private', async () => {
  const { cursor } = await client.getDocumentSection({ id, max_chars: 12 })
  await t.import('notes.md', { changes: { private: true } })
  await expect(client.getDocumentSection({ id, cursor })).rejects.toMatchObject(refusal(404))
  const insider = t.client(await t.token({ user: 'root', sysadmin: true }))
  expect((await insider.getDocumentSection({ id, cursor })).blocks[0].text).toContain('zyxwold two')
})

test('text from an earlier reader is extracted again by the next import', async () => {
  const { db } = t.site
  const reading = await db.selectFrom('readings').selectAll().executeTakeFirstOrThrow()
  await db
    .insertInto('readings')
    .values({ ...reading, id: 'earlier' })
    .execute()
  await db.updateTable('versions').set({ readingId: 'earlier' }).execute()
  await db.updateTable('documents').set({ readingId: 'earlier' }).execute()
  await db.updateTable('searchEntries').set({ ownerId: 'earlier' }).where('ownerId', '=', reading.id).execute()
  await db.deleteFrom('readings').where('id', '=', reading.id).execute()
  const { cursor } = await client.getDocumentSection({ id, max_chars: 12 })

  expect(await t.import('notes.md')).toMatchObject([{ status: 'updated', version: 1 }])
  await expect(client.getDocumentSection({ id, cursor })).rejects.toMatchObject(refusal(400, 'extracted again'))
  expect([await found('zyxwold'), await rowCounts()]).toEqual([1, [1, 1, 1]])
})

test('what an import that was cut short left is cleared by the next', async () => {
  const passage = { offset: 0, position: null, headings: [], headingKey: '', text: 'left', tokens: 'left' }
  const cutShort = saveDocument(t.site.db, 'unfinished', async (save) => {
    await save({ passages: [passage] })
    throw new Error('cut short')
  })
  await expect(cutShort).rejects.toThrow('cut short')
  expect(await found('left')).toBe(0)
  await t.import('notes.md')
  expect(await rowCounts()).toEqual([1, 1, 1])
})

test('a broken document is imported, can be downloaded, and says why it has no text', async () => {
  const bytes = pdfOf([pageOf('本文')]).subarray(0, 200)
  await t.write({ 'broken.pdf': bytes })
  const [{ resourceId, ...outcome }] = await t.import('broken.pdf')
  expect(outcome).toMatchObject({ status: 'added', message: expect.stringContaining('damaged') })
  expect(await t.import('broken.pdf')).toMatchObject([{ status: 'unchanged', message: outcome.message }])
  expect(Buffer.from(await (await client.downloadResource({ id: resourceId })).arrayBuffer())).toEqual(bytes)
  expect((await client.getResource({ id: resourceId })).document.problem).toBe(outcome.message)
  for (const read of [client.getDocumentOutline, client.getDocumentSection])
    await expect(read({ id: resourceId })).rejects.toMatchObject(refusal(400, outcome.message))
})

test('a purge leaves no text and no index entry', async () => {
  const holders = async () => {
    const files = (await readdir(t.data, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile())
    const contents = await Promise.all(files.map((entry) => readFile(join(entry.parentPath, entry.name))))
    return contents.filter((content) => content.includes('yxwold')).length
  }
  await replace()
  expect(await holders()).toBeGreaterThan(0)
  await purge(t.site, await findTarget(t.site.db, `${id}@1`))
  expect([await holders(), await rowCounts(), await found('fresh')]).toEqual([0, [1, 1, 0], 1])
  expect(await t.site.db.selectFrom('passageText').select('rowid').execute()).toHaveLength(1)
})
