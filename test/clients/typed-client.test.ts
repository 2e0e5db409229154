import { build } from 'esbuild'
import { afterAll, expect, test } from 'vitest'
import { ApiProblemError, createClient, NotFound, TooManyRequests } from '../../generated/client.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)

async function collect(iterator) {
  const items = []
  for await (const item of iterator) items.push(item)
  return items
}

/** A client whose first `count` calls are turned away. */
function turnedAway(count, response, options = {}) {
  let calls = 0
  const fetch = async (request) => (calls++ < count ? response() : t.app.fetch(request))
  return createClient({ baseUrl: 'http://localhost', fetch, ...options })
}
const busy = (seconds) => () =>
  Response.json({ detail: 'Busy.' }, { status: 429, headers: { 'Retry-After': String(seconds) } })

test('a problem is thrown as its own class', async () => {
  const error = await t
    .client()
    .getDataset({ nameOrId: 'a/b?c' })
    .catch((thrown) => thrown)
  expect(error).toBeInstanceOf(NotFound)
  expect(error).toMatchObject({ status: 404, title: 'Not Found', detail: 'No dataset named a/b?c.' })
})

test("a proxy's error page is thrown as a problem too", async () => {
  const error = await turnedAway(1, () => new Response('<html>', { status: 502 }))
    .listTags()
    .catch((thrown) => thrown)
  expect([error instanceof ApiProblemError, error.status]).toEqual([true, 502])
})

test('an iterator yields every item once', async () => {
  const names = [...'abcdefg']
  await t.write(Object.fromEntries(names.map((name) => [`many/${name}.bin`, name])))
  await t.import('many')
  expect((await collect(t.client().all.searchDatasets({ limit: 3 }))).map(({ name }) => name)).toEqual(names)
})

test('an iterator over rows stays with its version when the file is replaced', async () => {
  await t.write({ 'rows.csv': 'n\n1\n2\n3\n' })
  const [{ resourceId: id }] = await t.import('rows.csv')
  const rows = t.client().all.getResourceRows({ id, limit: 1 })
  const { value: first } = await rows.next()
  await t.write({ 'rows.csv': 'n\n7\n8\n9\n' })
  await t.import('rows.csv')
  expect([first, ...(await collect(rows))]).toEqual([[1], [2], [3]])
})

test('it waits out Retry-After, and sends a body again', async () => {
  const start = Date.now()
  const call = turnedAway(1, busy(1)).queryResource({ id: crypto.randomUUID(), sql: 'select 1' })
  await expect(call).rejects.toBeInstanceOf(NotFound)
  expect(Date.now() - start).toBeGreaterThanOrEqual(990)
})

test('it gives up after its retries, and stops waiting when aborted', async () => {
  await expect(turnedAway(2, busy(0), { retries: 1 }).listTags()).rejects.toBeInstanceOf(TooManyRequests)
  await expect(turnedAway(1, busy(100)).listTags({}, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: 'TimeoutError',
  })
})

test('it bundles for a browser, from generated code and openapi-fetch alone', async () => {
  const { metafile } = await build({
    entryPoints: ['generated/client.ts'],
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  })
  expect(
    Object.keys(metafile.inputs).filter((file) => !/^generated\/|node_modules\/openapi-fetch\//.test(file)),
  ).toEqual([])
})
