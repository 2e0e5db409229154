import { expect, onTestFinished, test } from 'vitest'
import { createApp } from '../../src/app/create-app.ts'
import { serverSettings } from '../../src/app/settings.ts'
import { createLogger } from '../../src/http/logging.ts'
import { initialize, post, rpc } from '../support/mcp.ts'
import { box, building, openRegistry } from './made-up.ts'

// The rules of the registry's contract that need buildings or a fault. The rest are tested with their surface.

async function served(settings = {}, changeDb = (db) => db) {
  const registry = await openRegistry()
  onTestFinished(registry.close)
  await registry.load({ plateau: Array.from({ length: 25 }, (_, n) => building(`p${n}`, box(500 + n * 20, 500))) })
  const site = { ...registry.site, db: changeDb(registry.db) }
  const app = createApp(site, serverSettings.parse(settings), createLogger('silent', { write() {} }))
  return { ...registry, app }
}

test('a body has 10 seconds to arrive, unless a setting says otherwise', () => {
  expect(serverSettings.parse({}).bodySeconds).toBe(10)
})

test('a response that the server cannot encode is a 500, not a 400', async () => {
  const unencodable = (db) =>
    db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => ({ rows: result.rows.map((row) => ({ ...row, buildings: 1n })) }),
    })
  const { app } = await served({ rateLimit: 'off' }, unencodable)
  expect(await (await app.request('/japan/api/v1/areas')).json()).toEqual({
    status: 500,
    title: 'Internal Server Error',
    detail: expect.any(String),
  })
})

test('paging resumes from the same page number after a 429', async () => {
  const { app, clock, search } = await served({ apiRateLimit: 1 })
  const page = (number) => app.request(`/japan/api/v1/assets?page=${number}`)
  await page(1)
  const refused = await page(2)
  expect(refused.status).toBe(429)
  clock.time += 1000 * Number(refused.headers.get('Retry-After'))
  expect(await (await page(2)).json()).toMatchObject({ ...(await search({ page: 2 })), items: { length: 5 } })
})

test('get_asset gives dates as ISO 8601 strings, and an ID with no building as a tool error', async () => {
  const { app } = await served()
  const call = async (id) =>
    (await (await post(app, '/mcp', rpc('tools/call', { name: 'get_asset', arguments: { id } }))).json()).result
  const { provenance, history } = (await call('DNK-JP-13-01000000')).structuredContent
  expect([provenance.geometry.importedAt, history[0].at]).toEqual(Array(2).fill('2026-04-01T00:00:00.000Z'))
  expect(await call('DNK-JP-13-99999999')).toEqual({
    isError: true,
    content: [{ type: 'text', text: 'not_found: No building recorded for DNK-JP-13-99999999.' }],
  })
})

test('the limit on sessions counts initializations in progress', async () => {
  const { app } = await served({ mcpSessions: 1 })
  const replies = await Promise.all([1, 2].map(() => post(app, '/japan/mcp', initialize())))
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 503])
})
