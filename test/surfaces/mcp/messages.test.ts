import { afterAll, beforeAll, expect, test } from 'vitest'
import { post, rpc } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'

let t
beforeAll(async () => {
  t = await testSite()
})
afterAll(() => t.close())

const replyTo = async (message, headers) => (await post(t.app, '/mcp', message, headers)).json()

test.each([
  ['tools/call', {}],
  ['tools/call', { name: { toString: 1 } }],
  ['tools/call', { name: 'list_tags', arguments: 5 }],
  ['tools/call', { name: 'list_tags', arguments: '{}' }],
  ['tools/call', { name: 'list_tags', arguments: [] }],
  ['tools/list', { cursor: 'never given out' }],
])('%s with %j is the protocol error -32602', async (method, params) => {
  expect(await replyTo(rpc(method, params))).toMatchObject({ id: 1, error: { code: -32602 } })
})

test('null stands for no arguments, and for no cursor', async () => {
  expect(await replyTo(rpc('tools/call', { name: 'list_tags', arguments: null }))).toHaveProperty('result.content')
  expect(await replyTo(rpc('tools/list', { cursor: null }))).toHaveProperty('result.tools')
})

test('a malformed request is refused under its ID, where that can be read', async () => {
  expect(await replyTo(rpc('ping', [], 'a'))).toMatchObject({ id: 'a', error: { code: -32600 } })
  expect(await replyTo(rpc('ping', {}, {}))).toMatchObject({ id: null, error: { code: -32600 } })
})

const selfDescribing = rpc('tools/call', {
  name: 'list_tags',
  _meta: { 'io.modelcontextprotocol/protocolVersion': '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {} },
})

test('of the headers that mirror the body, only Mcp-Name may be in base64', async () => {
  const headers = { 'Mcp-Protocol-Version': '2026-07-28', 'Mcp-Method': 'tools/call', 'Mcp-Name': 'list_tags' }
  const codeWith = async (other) => (await replyTo(selfDescribing, { ...headers, ...other })).error?.code
  expect(await codeWith({ 'Mcp-Name': '=?base64?bGlzdF90YWdz?=' })).toBeUndefined()
  expect(await codeWith({ 'Mcp-Name': '=?base64?bGlzdF90!YWdz?=' })).toBe(-32020)
  expect(await codeWith({ 'Mcp-Method': '=?base64?dG9vbHMvY2FsbA==?=' })).toBe(-32020)
})

test('a request of 2026-07-28 cannot go in a batch, where no header would be checked against it', async () => {
  expect(await replyTo([selfDescribing])).toMatchObject({ error: { code: -32600 } })
})

test('a challenge names an error only when a token was sent', async () => {
  const challenge = async (response) => (await response).headers.get('WWW-Authenticate')
  expect(await challenge(post(t.app, '/mcp', rpc('ping'), { Authorization: 'Bearer wrong' }))).toBe(
    'Bearer realm="daicho", error="invalid_token"',
  )
  expect(await challenge(t.app.request('/api/v1/datasets/towns', { method: 'DELETE' }))).toBe('Bearer realm="daicho"')
})
