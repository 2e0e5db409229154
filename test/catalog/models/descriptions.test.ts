import { afterAll, beforeEach, expect, test } from 'vitest'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../../src/catalog/take-back/target.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { connectMcp } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'
import { pageOf, pdfOf, publish, textOf, times } from '../documents/files.ts'
import { completion, failure, rowsOf, startProvider, useModels, workUntil } from './provider.ts'

const provider = await startProvider()
const t = await testSite()
afterAll(() => t.close().then(provider.close))

const ids = {
  ...(await publish(t, {
    'counts.csv': `town,people\n${times(1200, (row) => `town${row},${row}`).join('\n')}\n`,
    'plan.pdf': pdfOf([pageOf('計画の概要'), '']),
    'notes.md': 'First thoughts.',
    'long.md': 'A line of a long text.\n'.repeat(1000),
    'picture.bin': 'x',
  })),
  ...(await publish(t, { 'secret.md': 'The zyxwold file.' }, { changes: { private: true } })),
  ...(await publish(t, { 'draft.md': 'The vrombley file.' }, { changes: { draft: true } })),
}
const client = t.client(await t.token({ user: 'root', sysadmin: true }))
const mcp = await connectMcp(t.app)

const use = (more = {}) => useModels(t, { descriptionUrl: provider.url, descriptionModel: 'writer', ...more })
const descriptionOf = async (name) => (await client.getResource({ id: ids[name] })).aiDescription
const told = (name) => textOf(mcp, 'get_resource', { id: ids[name] })
const found = async (q) => (await t.client().searchDatasets({ q, semantic: false })).items.map(({ name }) => name)
const isSettled = async (name) => (await descriptionOf(name)).reason !== 'It is waiting to be written.'

beforeEach(() => {
  provider.requests.length = 0
  provider.answer = () => undefined
})

test('there are none until a model is configured, and then each is waiting', async () => {
  expect([await descriptionOf('notes.md'), await told('notes.md')]).toEqual([null, expect.not.stringContaining('AI-')])
  await use()
  expect(await told('notes.md')).toContain('No AI-written description: It is waiting to be written.')
})

test.each([400, 401, 429, 500])('an endpoint that answers %i to everything is held against no file', async (status) => {
  provider.answer = () => failure(status)
  await workUntil(t, () => provider.requests.length >= 5)
  expect((await rowsOf(t, 'descriptions')).filter(({ resourceId }) => resourceId !== ids['picture.bin'])).toEqual([])
})

test('each says how much was read and which version, and is labelled as AI-written', async () => {
  provider.answer = ({ text }) => {
    if (text.includes('long text') && text.length > 3000) return failure(400)
    return completion('<think>Hmm.</think>\nIt concerns quillwort.')
  }
  await workUntil(t, async () => (await rowsOf(t, 'descriptions')).length === 5)
  expect(await told('counts.csv')).toContain(
    'AI-written description (read the column layout and the first 100 of 1200 rows; describes v1): It concerns quillwort.',
  )
  expect(provider.sent()).toMatch(/"town100",100\](?!\n\["town101")/)
  expect([(await descriptionOf('plan.pdf')).coverage, (await descriptionOf('long.md')).coverage]).toEqual([
    'read all of its text; 1 of 2 pages have none',
    expect.stringMatching(/^read the first 19\d\d of 2\d{4} characters$/),
  ])
  expect(provider.sent()).not.toMatch(/zyxwold|vrombley/)
})

test.each([
  ['picture.bin', 'It holds no table or text that can be read.'],
  ['secret.md', 'Private data is not sent to a model.'],
  ['draft.md', 'A draft is not sent to a model.'],
])('%s has none, and says: %s', async (name, reason) => {
  expect(await descriptionOf(name)).toMatchObject({ text: null, reason })
})

test('they are searched, and a match in one is named as that', async () => {
  expect(await found('quillwort')).toEqual(['counts', 'long', 'notes', 'plan'])
  expect(await textOf(mcp, 'search_datasets', { q: 'quillwort', semantic: false })).toContain(
    'in its AI-written description',
  )
})

test('one is marked as stale until it catches up with a new file', async () => {
  await publish(t, { 'notes.md': 'Second thoughts.' })
  expect(await told('notes.md')).toContain('describes v1, and the file is now v2')
  provider.answer = () => completion('It concerns bladderwrack.')
  await workUntil(t, () => isSettled('notes.md'))
  expect(await descriptionOf('notes.md')).toMatchObject({ version: 2, stale: false, model: 'writer' })
  expect([await found('bladderwrack'), await found('quillwort')]).toEqual([['notes'], ['counts', 'long', 'plan']])
  expect(provider.requests).toHaveLength(1)
})

test('it goes with its version, when that is withdrawn or purged', async () => {
  const target = { ...(await findTarget(t.site.db, ids['notes.md'])), version: 2 }
  await setState(t.site, target, 'withdrawn')
  expect([(await descriptionOf('notes.md')).text, await found('bladderwrack')]).toEqual(['It concerns quillwort.', []])
  await purge(t.site, target)
  const entries = (await rowsOf(t, 'searchEntries')).filter(({ field }) => field === 'summary')
  expect([(await rowsOf(t, 'descriptions')).length, entries.length]).toEqual([5, 4])
})

test('an answer that was cut short is not kept, and another model may try again', async () => {
  Object.assign(ids, await publish(t, { 'hard.md': 'A riddle.' }))
  provider.answer = () => completion('It conc', 'length')
  await workUntil(t, () => isSettled('hard.md'))
  expect(await descriptionOf('hard.md')).toMatchObject({ text: null, reason: 'The model gave no usable description.' })
  provider.answer = () => undefined
  await use({ descriptionModel: 'better' })
  await workUntil(t, async () => (await descriptionOf('hard.md')).text)
  expect(provider.requests).toHaveLength(2)
})

test('private data is described once the operator opts in, and outsiders do not find it', async () => {
  provider.answer = () => completion('It concerns sneezewort.')
  await use({ sendPrivateToModels: true })
  await workUntil(t, async () => (await descriptionOf('secret.md')).text)
  expect([await found('sneezewort'), (await client.searchDatasets({ q: 'sneezewort' })).total]).toEqual([[], 1])
  expect(provider.sent()).not.toContain('vrombley')
})
