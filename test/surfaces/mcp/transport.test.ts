import { once } from 'node:events'
import { request } from 'node:http'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { initialize, JSON_HEADERS, post, rpc } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'

let t
beforeEach(async () => {
  t = await testSite({ bodySeconds: 0.5 })
})
afterEach(() => t.close())

const ENDPOINTS = ['/mcp', '/api/mcp', '/japan/mcp']
const outcome = async (response) => [(await response).status, (await (await response).json()).error?.code]

/** A request whose body starts, and ends only when told to. */
function slowPost(path) {
  const { readable, writable } = new TransformStream()
  const response = t.app.request(path, { method: 'POST', headers: JSON_HEADERS, body: readable, duplex: 'half' })
  return { response, end: () => writable.close() }
}

describe.each(ENDPOINTS)('%s', (path) => {
  test.each([
    ['2024-11-05', '2024-11-05'],
    ['2025-03-26', '2025-03-26'],
    ['2025-06-18', '2025-06-18'],
    ['2025-11-25', '2025-11-25'],
    ['1999-01-01', '2025-11-25'],
  ])('initialize with %s negotiates %s, in the body and in Mcp-Protocol-Version', async (asked, given) => {
    const response = await post(t.app, path, initialize(asked))
    expect([(await response.json()).result.protocolVersion, response.headers.get('Mcp-Protocol-Version')]).toEqual([
      given,
      given,
    ])
    expect(response.headers.has('Mcp-Session-Id')).toBe(path === '/japan/mcp')
  })

  test.each([
    ['a missing Accept', 406, { headers: { 'Content-Type': 'application/json' } }],
    ['a wrong Accept', 406, { headers: { ...JSON_HEADERS, Accept: 'text/html' } }],
    ['an unsupported content type', 415, { headers: { ...JSON_HEADERS, 'Content-Type': 'text/plain' } }],
    ['GET', 405, { method: 'GET', body: undefined }],
    ['PUT', 405, { method: 'PUT' }],
    ["another site's Origin", 403, { headers: { ...JSON_HEADERS, Origin: 'https://elsewhere.example' } }],
    ['JSON that is no message', 400, { body: '{"id": 1}' }],
    ['an empty batch', 400, { body: '[]' }],
  ])('%s is rejected with %i and a JSON-RPC error -32600', async (_, status, init) => {
    const response = t.app.request(path, {
      method: 'POST',
      headers: JSON_HEADERS,
      body: JSON.stringify(initialize()),
      ...init,
    })
    expect(await outcome(response)).toEqual([status, -32600])
  })

  test('a body that is not JSON is a parse error', async () => {
    expect(await outcome(t.app.request(path, { method: 'POST', headers: JSON_HEADERS, body: '{' }))).toEqual([
      400, -32700,
    ])
  })

  test("a Host that is not the server's own is refused", async () => {
    expect(await outcome(post(t.app, `http://rebound.example${path}`, initialize()))).toEqual([403, -32600])
  })

  test('a body is limited to 65,536 bytes as received, not characters, with or without a declared length', async () => {
    const url = (await t.listen()) + path
    const padded = (bytes) => {
      const text = JSON.stringify({ ...initialize(), params: { ...initialize().params, pad: 'あ'.repeat(21_000) } })
      return text + ' '.repeat(bytes - Buffer.byteLength(text))
    }
    for (const send of [String, (text) => new Blob([text]).stream()]) {
      const answer = (bytes) =>
        outcome(fetch(url, { method: 'POST', headers: JSON_HEADERS, body: send(padded(bytes)), duplex: 'half' }))
      expect([await answer(65_536), await answer(65_537), await answer(2_000_000)]).toEqual([
        [200, undefined],
        [413, -32600],
        [413, -32600],
      ])
    }
  })

  test('a body that does not arrive in time gets 408 with a JSON-RPC error', async () => {
    const slow = request((await t.listen()) + path, {
      method: 'POST',
      headers: { ...JSON_HEADERS, 'Content-Length': 100 },
    })
    slow.write('{')
    const [response] = await once(slow, 'response')
    expect([response.statusCode, JSON.parse(Buffer.concat(await response.toArray())).error.code]).toEqual([408, -32600])
  })

  describe('under revision 2026-07-28', () => {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': {},
    }
    const send = (method, params = {}, headers = {}) =>
      post(t.app, path, rpc(method, { _meta, ...params }), {
        'Mcp-Protocol-Version': '2026-07-28',
        'Mcp-Method': method,
        ...headers,
      })

    test('server/discover needs no session, and its result has a type', async () => {
      expect((await (await send('server/discover')).json()).result).toMatchObject({
        resultType: 'complete',
        supportedVersions: expect.arrayContaining(['2026-07-28', '2024-11-05']),
        instructions: expect.any(String),
      })
    })

    test('headers that differ from the body are refused with -32020', async () => {
      const refused = [
        send('tools/list', {}, { 'Mcp-Method': 'tools/call' }),
        send('tools/list', {}, { 'Mcp-Protocol-Version': '2025-11-25' }),
        send('tools/call', { name: 'list_tags' }),
        send('tools/call', { name: 'list_tags' }, { 'Mcp-Name': 'list_groups' }),
      ]
      expect(await Promise.all(refused.map(outcome))).toEqual(Array(4).fill([400, -32020]))
    })

    test('an unknown revision, a missing _meta and a removed method each have their own error', async () => {
      const future = { _meta: { ..._meta, 'io.modelcontextprotocol/protocolVersion': '2099-01-01' } }
      expect(await outcome(send('tools/list', future, { 'Mcp-Protocol-Version': '2099-01-01' }))).toEqual([400, -32022])
      expect(await outcome(send('tools/list', { _meta: {} }))).toEqual([400, -32602])
      expect(await outcome(send('ping'))).toEqual([404, -32601])
    })
  })
})

test('the 33rd request in progress, on any endpoint, gets 503 and Retry-After: 1; slow bodies count', async () => {
  const slow = Array.from({ length: 32 }, (_, index) => slowPost(ENDPOINTS[index % 3]))
  const refused = await post(t.app, '/japan/mcp', initialize())
  expect([refused.status, refused.headers.get('Retry-After'), (await refused.json()).jsonrpc]).toEqual([
    503,
    '1',
    '2.0',
  ])
  await Promise.all(slow.map(({ end, response }) => end().then(() => response)))
  expect((await post(t.app, '/japan/mcp', initialize())).status).toBe(200)
})

describe('a stateless endpoint', () => {
  test('answers with no initialize, takes a notification with 202, and has no DELETE', async () => {
    expect(await (await post(t.app, '/api/mcp', rpc('ping', {}, 'a'), { Accept: 'application/json' })).json()).toEqual({
      jsonrpc: '2.0',
      id: 'a',
      result: {},
    })
    expect((await post(t.app, '/api/mcp', { jsonrpc: '2.0', method: 'notifications/initialized' })).status).toBe(202)
    expect(await outcome(t.app.request('/api/mcp', { method: 'DELETE' }))).toEqual([405, -32600])
  })

  test('takes a batch under 2025-03-26 and not later', async () => {
    const batch = [rpc('ping', {}, 1), { jsonrpc: '2.0', method: 'notifications/initialized' }, rpc('nothing', {}, 2)]
    expect(await (await post(t.app, '/mcp', batch)).json()).toMatchObject([
      { id: 1, result: {} },
      { id: 2, error: { code: -32601 } },
    ])
    expect(await outcome(post(t.app, '/mcp', batch, { 'Mcp-Protocol-Version': '2025-06-18' }))).toEqual([400, -32600])
  })

  test("refuses an unknown version header, and another server's tool", async () => {
    expect(await outcome(post(t.app, '/mcp', rpc('ping'), { 'Mcp-Protocol-Version': 'soon' }))).toEqual([400, -32600])
    expect(await outcome(post(t.app, '/api/mcp', rpc('tools/call', { name: 'search_assets' })))).toEqual([200, -32602])
  })

  test("names the catalog's language in its instructions once the titles show it", async () => {
    const instructions = async () => (await (await post(t.app, '/api/mcp', initialize())).json()).result.instructions
    expect(await instructions()).toContain('in the language of the titles the searches return')
    await t.write({ '町の人口.bin': '1' })
    await t.import('町の人口.bin')
    expect(await instructions()).toContain('search in Japanese')
  })
})

describe('sessions on /japan/mcp', () => {
  async function begin(revision = '2025-11-25') {
    const response = await post(t.app, '/japan/mcp', initialize(revision))
    return { 'Mcp-Session-Id': response.headers.get('Mcp-Session-Id'), 'Mcp-Protocol-Version': revision }
  }
  const list = (headers) => post(t.app, '/japan/mcp', rpc('tools/list'), headers)
  const end = (headers) => t.app.request('/japan/mcp', { method: 'DELETE', headers })

  test.each([
    ['2025-11-25', 400],
    ['2025-06-18', 400],
    ['2025-03-26', 200],
    ['2024-11-05', 200],
  ])('under %s a request with no Mcp-Protocol-Version gets %i', async (revision, status) => {
    const response = await list({ 'Mcp-Session-Id': (await begin(revision))['Mcp-Session-Id'] })
    expect([response.status, (await response.text()).includes('Missing Mcp-Protocol-Version')]).toEqual([
      status,
      status === 400,
    ])
  })

  test('a request needs a session, and the version that the session negotiated', async () => {
    expect(await outcome(list({ 'Mcp-Protocol-Version': '2025-11-25' }))).toEqual([400, -32600])
    expect(await outcome(list({ ...(await begin()), 'Mcp-Protocol-Version': '2025-06-18' }))).toEqual([400, -32600])
  })

  test('initialize with an existing session ID is rejected with 400', async () => {
    expect(await outcome(post(t.app, '/japan/mcp', initialize(), await begin()))).toEqual([400, -32600])
  })

  test('a session expires 15 minutes after initialize, even if it is active', async () => {
    const session = await begin()
    t.clock.time += 15 * 60_000 - 1
    expect((await list(session)).status).toBe(200)
    t.clock.time += 1
    expect(await outcome(list(session))).toEqual([404, -32600])
  })

  test('DELETE needs the version header, answers 204 with no body, and later use of the ID is 404', async () => {
    const session = await begin()
    expect((await end({ 'Mcp-Session-Id': session['Mcp-Session-Id'] })).status).toBe(400)
    const ended = await end(session)
    expect([ended.status, await ended.text()]).toEqual([204, ''])
    expect([(await list(session)).status, (await end(session)).status]).toEqual([404, 404])
  })

  test('the 257th session gets 503 and Retry-After: 30, while existing ones keep working', async () => {
    const first = await begin()
    for (let count = 1; count < 256; count++) await begin()
    const refused = await post(t.app, '/japan/mcp', initialize())
    expect([refused.status, refused.headers.get('Retry-After'), (await list(first)).status]).toEqual([503, '30', 200])
    t.clock.time += 15 * 60_000
    expect((await list(await begin())).status).toBe(200)
  })
})

test('the server card says where the server is and that it needs no key; /.well-known has nothing', async () => {
  expect(await (await t.app.request('/japan/mcp/server-card')).json()).toMatchObject({
    name: expect.any(String),
    description: expect.any(String),
    version: expect.any(String),
    url: 'http://localhost/japan/mcp',
    transport: 'streamable-http',
    authentication: { required: false },
  })
  for (const path of ['oauth-protected-resource', 'mcp.json', 'mcp/server-card.json']) {
    expect((await t.app.request(`/.well-known/${path}`)).status).toBe(404)
  }
})
