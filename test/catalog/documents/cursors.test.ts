import { hash } from 'node:crypto'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { search } from '../../support/fuzzing.ts'
import { testSite } from '../../support/site.ts'
import { pageOf, pdfOf, publish, times } from './files.ts'

const t = await testSite()
afterAll(t.close)
const pages = times(4, (page) => pageOf(times(6, (line) => `第${page}頁の第${line}行`).join('\n')))
const { 'plan.pdf': id } = await publish(t, { 'plan.pdf': pdfOf(pages, [['第1章', 1]]) })
await publish(t, { 'secret.pdf': pdfOf([pageOf('極秘')]) }, { changes: { private: true } })
const { cursor } = await t.client().getDocumentSection({ id, max_chars: 30 })

const read = (text) =>
  t.app.request(`/api/v1/resources/${id}/document-section?${new URLSearchParams({ cursor: text })}`)

test('a cursor with any part changed is refused', async () => {
  const changed = fc
    .tuple(fc.nat(cursor.length), fc.nat(3), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, removed, added]) => cursor.slice(0, at) + added + cursor.slice(at + removed))
    .filter((text) => text !== cursor)
  const isRefused = fc.asyncProperty(changed, async (text) => (await read(text)).status === 400)
  await fc.assert(isRefused, search(1, 300))
})

test('one that is made up, with a right checksum, reads this document or is refused', async () => {
  const { reading } = JSON.parse(Buffer.from(cursor.slice(0, -8), 'base64url').toString())
  const number = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: 1, max: 5 }) },
    fc.constantFrom(-1, 0, 1.5, 99, 2 ** 27, 2 ** 28, 1e9, 1e300, '1', null),
  )
  const heading = fc.oneof(fc.constantFrom('第1章', '>', '%', '!', '\0'), fc.string({ unit: 'binary' }))
  const fields = fc.record({ version: number, from: number, to: number, offset: number, heading }, { requiredKeys: [] })
  const statuses = new Set()
  const staysInside = fc.asyncProperty(fields, async (contents) => {
    const body = Buffer.from(JSON.stringify({ ...contents, reading })).toString('base64url')
    const response = await read(body + hash('sha256', `${id} ${body}`).slice(0, 8))
    statuses.add(response.status)
    expect(await response.text()).not.toContain('極秘')
  })
  await fc.assert(staysInside, search(1, 400))
  expect([...statuses].sort()).toEqual([200, 400, 404])
})
