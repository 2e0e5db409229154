import { expect, onTestFinished, test } from 'vitest'
import { initialize, post, rpc } from '../support/mcp.ts'
import { testSite } from '../support/site.ts'

async function limitedSite(settings = {}) {
  const t = await testSite({ rateLimit: 'on', ...settings })
  onTestFinished(t.close)
  t.clock.time += 48_000
  const get = (path, headers = {}, remoteAddress = '127.0.0.1') =>
    t.app.request(path, { headers }, { incoming: { socket: { remoteAddress }, headers } })
  return { ...t, get }
}

/** Spends a budget to its end, and returns the first reply past it. */
async function exhaust(budget, send) {
  for (let count = 0; count < budget; count++) expect((await send()).status).not.toBe(429)
  const refused = await send()
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '12'])
  return refused
}

const budgetHeaders = ({ headers }) => [headers.get('X-RateLimit-Limit'), headers.get('X-RateLimit-Remaining')]
const API = '/japan/api/v1/assets'

test('the API allows 120 a minute, then answers with an ApiProblem', async () => {
  const t = await limitedSite()
  expect(await (await exhaust(120, () => t.get(API))).json()).toEqual({
    status: 429,
    title: 'Too Many Requests',
    detail: 'The api surface allows 120 requests per minute; retry after 12s.',
  })
})

test('every API response under the limit, an error too, reports the budget', async () => {
  const t = await limitedSite()
  expect([budgetHeaders(await t.get(API)), budgetHeaders(await t.get('/japan/api/v1/nothing'))]).toEqual([
    ['120', '119'],
    ['120', '118'],
  ])
})

test('MCP allows 120 a minute, then answers with a JSON-RPC error, and never reports the budget', async () => {
  const t = await limitedSite()
  const first = await post(t.app, '/japan/mcp', initialize())
  const refused = await exhaust(119, () => post(t.app, '/japan/mcp', initialize()))
  expect(await refused.json()).toEqual({
    jsonrpc: '2.0',
    id: null,
    error: { code: -32000, message: 'the mcp surface allows 120 requests per minute; retry after 12s' },
  })
  expect([first, refused].flatMap(budgetHeaders)).toEqual([null, null, null, null])
})

test('pages allow 600 a minute, then answer in Markdown', async () => {
  const t = await limitedSite()
  const refused = await exhaust(600, () => t.get('/japan/tokyo'))
  expect(await refused.text()).toBe(
    '# 429 Too Many Requests\n\nThis page surface allows 600 requests per minute. Retry after 12 seconds.\n',
  )
  expect(budgetHeaders(refused)).toEqual([null, null])
})

test("the window resets on the clock's minute, and each surface and address has its own budget", async () => {
  const t = await limitedSite({ apiRateLimit: 2 })
  await exhaust(2, () => t.get(API))
  const others = [t.get(API, {}, '127.0.0.2'), t.get('/japan/mcp/server-card'), t.get('/api/v1/tags')]
  expect((await Promise.all(others)).map(({ status }) => status)).toEqual([200, 200, 200])
  t.clock.time += 11_999
  expect((await t.get(API)).headers.get('Retry-After')).toBe('1')
  t.clock.time += 1
  expect((await t.get(API)).status).toBe(200)
})

test.each([
  [false, [200, 429, 429]],
  [true, [200, 200, 429]],
])(
  'with trustProxy %s, forwarded addresses give %j: only the entry that the proxy added counts',
  async (trustProxy, expected) => {
    const t = await limitedSite({ apiRateLimit: 1, trustProxy })
    const statuses = []
    for (const forwarded of ['127.0.0.5', '127.0.0.6', '127.0.0.7, 127.0.0.6'])
      statuses.push((await t.get(API, { 'X-Forwarded-For': forwarded })).status)
    expect(statuses).toEqual(expected)
  },
)

test("a registry tool on /mcp spends the registry's budget, once for each call of a batch", async () => {
  const t = await limitedSite({ mcpRateLimit: 3 })
  const call = rpc('tools/call', { name: 'search_assets', arguments: {} })
  await post(t.app, '/mcp', [call, { ...call, id: 2 }])
  await post(t.app, '/japan/mcp', initialize())
  await exhaust(0, () => post(t.app, '/mcp', call))
  expect((await post(t.app, '/mcp', rpc('tools/call', { name: 'list_tags' }))).status).toBe(200)
})

test("the catalog's budget is a token's own, and guesses at tokens spend the address's", async () => {
  const t = await limitedSite({ catalogRateLimit: 2 })
  const Authorization = `Bearer ${await t.token({ user: 'analyst' })}`
  await exhaust(2, () => t.get('/api/v1/tags', { Authorization: 'Bearer guess' }))
  await exhaust(2, () => t.get('/api/v1/tags', { Authorization }))
  expect((await t.get('/healthz')).status).toBe(200)
})
