import { afterAll, beforeEach, expect, test } from 'vitest'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../../src/catalog/take-back/target.ts'
import { connectMcp } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'
import { publish, textOf, times } from '../documents/files.ts'
import { embeddings, failure, rowsOf, startProvider, useModels, workUntil } from './provider.ts'

const provider = await startProvider()
const t = await testSite()
afterAll(() => t.close().then(provider.close))

await publish(t, {
  'checks.md': 'Each kennel is inspected yearly.',
  'births.md': 'A puppy was born.',
  'boats.md': `The harbour, where a puppy lives. ${'Calm water. '.repeat(200)}`,
  ...Object.fromEntries(times(4, (number) => [`other${number}.md`, `Nothing much ${number}.`])),
})
await publish(t, { 'secret.md': 'The zyxwold levy.' }, { changes: { private: true } })
const PUBLIC_VECTORS = 14
const sysadmin = await t.token({ user: 'root', sysadmin: true })

const use = (more = {}) => useModels(t, { embeddingUrl: provider.url, embeddingModel: 'small', ...more })
const search = (q, more = {}, token = undefined) => t.client(token).searchDatasets({ q, ...more })
const names = async (...request) => (await search(...request)).items.map(({ name }) => name)
const vectorsWith = async (wanted) =>
  (await rowsOf(t, 'vectors')).filter((row) => Object.entries(wanted).every(([key, value]) => row[key] === value))
const embedAll = (wanted, count = PUBLIC_VECTORS) =>
  workUntil(t, async () => (await vectorsWith(wanted)).length === count)

beforeEach(() => {
  provider.requests.length = 0
  provider.answer = () => undefined
})

test('until the catalog is read, a search is by words and says so', async () => {
  await use({ embeddingKey: 'key', embeddingTextPrefix: 'passage: ', embeddingQueryPrefix: 'query: ' })
  expect(await search('puppy')).toMatchObject({ total: 2, warnings: [expect.stringContaining('not read the catalog')] })
  expect(provider.requests).toEqual([])
})

test('texts go ten at a time, with the key and the prefixes, and nothing private goes', async () => {
  await embedAll({ model: 'passage: small' })
  await search('puppy')
  expect(provider.requests.map(({ input }) => input.length)).toEqual([1, 10, 4, 1])
  expect(provider.requests[1]).toMatchObject({
    path: '/v1/embeddings',
    model: 'small',
    headers: { authorization: 'Bearer key' },
    input: Array(10).fill(expect.stringMatching(/^passage: /)),
  })
  expect(provider.requests.at(-1).input).toEqual(['query: puppy'])
  expect(provider.sent()).not.toMatch(/zyxwold|secret/)
})

test('what matches by words and meaning leads, and a match by meaning alone is named as one', async () => {
  const { items, total, warnings } = await search('puppy')
  expect([items.map(({ name }) => name), total, warnings]).toEqual([['births', 'boats', 'checks'], 3, []])
  expect(items.map(({ matchedFiles }) => matchedFiles[0].matchedIn)).toEqual([['contents'], ['contents'], ['meaning']])
  expect(await textOf(await connectMcp(t.app), 'search_datasets', { q: 'ferry' })).toMatch(
    /boats\.md .*by meaning 0\.71/,
  )
  expect([await names('puppy', { offset: 2 }), await names('puppy', { sort: 'name', offset: 2 })]).toEqual([
    ['checks'],
    ['checks'],
  ])
})

test('semantic=false asks no model, and filters apply to meaning too', async () => {
  expect([await names('kennel', { semantic: false }), provider.requests]).toEqual([['checks'], []])
  expect(await names('kennel', { organization: 'nobody' })).toEqual([])
})

test.each([
  ['slow', () => new Promise(() => {})],
  ['down', () => failure(503)],
  ['not an embedding API', () => ({ hello: 'world' })],
])('when the endpoint is %s, search answers by words and says so, and leaves it a while', async (_, answer) => {
  await use({ embeddingTextPrefix: 'passage: ', embeddingSeconds: 0.5 })
  provider.answer = answer
  const warnings = ['The embedding model is slow or unavailable, so this search is by words alone.']
  expect(await search('puppy')).toMatchObject({ total: 2, warnings })
  expect(await t.client().searchPassages({ q: 'kennel' })).toMatchObject({ items: { length: 1 }, warnings })
  expect(provider.requests.length).toBeLessThanOrEqual(1)

  await use({ embeddingTextPrefix: 'passage: ' })
  provider.answer = () => failure(503)
  await search('puppy')
  provider.answer = () => undefined
  t.clock.time += 11_000
  expect(await search('puppy')).toMatchObject({ total: 3, warnings: [] })
})

test('vectors are made again for another model, and for one whose vectors have another length', async () => {
  await use({ embeddingModel: 'large' })
  await embedAll({ model: 'large' })
  provider.answer = (request) => embeddings(request, 2)
  await use({ embeddingModel: 'large' })
  expect((await search('puppy')).warnings).toEqual([expect.stringContaining('has changed')])
  await embedAll({ dimensions: 7 })
  expect([await names('ferry'), (await rowsOf(t, 'vectors')).length]).toEqual([['boats'], PUBLIC_VECTORS])
})

test.each([400, 500])('a text that gets %i for its length is shortened, and holds up no other', async (status) => {
  provider.answer = ({ input }) => (input.some((text) => text.length > 300) ? failure(status) : undefined)
  await use({ embeddingModel: `short ${status}` })
  await embedAll({ model: `short ${status}` })
  expect([await vectorsWith({ vector: null }), await names('ferry')]).toEqual([[], ['boats']])
})

test('a rate limit is waited out for as long as it asks, and logged', async () => {
  provider.answer = () => (provider.requests.length === 2 ? failure(429, { 'Retry-After': '1' }) : undefined)
  await use()
  await embedAll({ model: 'small' })
  expect(provider.requests[2].time - provider.requests[1].time).toBeGreaterThan(950)
  expect(t.logged).toContainEqual(expect.objectContaining({ chore: 'vectors', retryInMs: 1000 }))
})

test('private data is embedded once the operator opts in, and found only by those who may see it', async () => {
  await use({ sendPrivateToModels: true })
  await embedAll({ model: 'small' }, PUBLIC_VECTORS + 2)
  expect([await names('tariff', {}, sysadmin), await names('tariff')]).toEqual([['secret'], []])
})

test("a replaced file's meaning goes at once, and a purge leaves no vector", async () => {
  await publish(t, { 'checks.md': 'A ferry leaves hourly.' })
  expect(await names('puppy')).toEqual(['births', 'boats'])
  await workUntil(t, async () => (await names('harbour')).includes('checks'))
  await purge(t.site, await findTarget(t.site.db, 'checks'))
  expect(await rowsOf(t, 'vectors')).toHaveLength(PUBLIC_VECTORS)
})

test('half of a model is a mistake that is named', async () => {
  await expect(useModels(t, { embeddingModel: 'small' })).rejects.toThrow('Give both --embedding-url and')
})
