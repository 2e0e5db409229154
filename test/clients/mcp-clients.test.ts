import { Client as ClientV2, StreamableHTTPClientTransport as HttpV2 } from '@modelcontextprotocol/client'
import { StdioClientTransport as StdioV2 } from '@modelcontextprotocol/client/stdio'
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as StdioV1 } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport as HttpV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { daichoArgs } from '../support/cli.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)
await t.write({ 'towns.csv': '町名,人口\n本町,1200\n新町,345\n', 'hidden.bin': 'x' })
await t.import('towns.csv')
await t.import('hidden.bin', { changes: { private: true } })
const url = await t.listen()

const info = { name: 'test', version: '0' }
const stdio = (env = {}) => ({ command: process.execPath, args: daichoArgs('mcp', '--data', t.data), env })

async function connected(client, transport) {
  await client.connect(transport)
  onTestFinished(() => client.close())
  await client.listTools()
  return async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
}

describe.each([
  ["the SDK's client", () => new ClientV1(info), HttpV1, StdioV1],
  ['the v2 client', () => new ClientV2(info), HttpV2, StdioV2],
  [
    'the v2 client held to 2026-07-28',
    () => new ClientV2(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    HttpV2,
    StdioV2,
  ],
])('%s', (_, newClient, Http, Stdio) => {
  test.each([
    ['/mcp', () => new Http(new URL('/mcp', url))],
    ['/api/mcp', () => new Http(new URL('/api/mcp', url))],
    ['stdio', () => new Stdio(stdio())],
  ])('goes from search to schema to query over %s', async (_, transport) => {
    const call = await connected(newClient(), transport())
    const { id } = (await call('search_datasets', { q: '新町' })).items[0].matchedFiles[0]
    const { columns } = await call('get_resource_schema', { id })
    expect((await call('query_resource', { id, sql: `select sum("${columns[1].name}") from data` })).rows).toEqual([
      [1545],
    ])
  })

  test('calls a tool on /japan/mcp', async () => {
    const call = await connected(newClient(), new Http(new URL('/japan/mcp', url)))
    expect(await call('search_assets', { q: '本町' })).toMatchObject({
      items: [],
      page: 1,
      total: 0,
      totalCapped: false,
    })
  })
})

test('daicho mcp is anonymous unless DAICHO_TOKEN is set', async () => {
  const found = async (env) =>
    (await (await connected(new ClientV1(info), new StdioV1(stdio(env))))('search_datasets', { q: 'hidden' })).total
  expect([await found({}), await found({ DAICHO_TOKEN: await t.token({ user: 'root', sysadmin: true }) })]).toEqual([
    0, 1,
  ])
})
