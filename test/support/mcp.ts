import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'

export const JSON_HEADERS = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' }

/** The SDK's own client, connected in process. It has listed the tools, so it checks each result against its schema. */
export async function connectMcp(app, path = '/mcp', token = undefined) {
  const client = new Client({ name: 'test', version: '0' })
  const transport = new StreamableHTTPClientTransport(new URL(path, 'http://localhost'), {
    fetch: async (url, init) => app.request(url, init),
    requestInit: { headers: token ? { Authorization: `Bearer ${token}` } : {} },
  })
  await client.connect(transport)
  await client.listTools()
  return client
}

export const rpc = (method, params = {}, id = 1) => ({ jsonrpc: '2.0', id, method, params })

export const initialize = (protocolVersion = '2025-11-25') =>
  rpc('initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '0' } })

/** Posts a message by hand. */
export const post = (app, path, message, headers = {}) =>
  app.request(path, { method: 'POST', headers: { ...JSON_HEADERS, ...headers }, body: JSON.stringify(message) })
