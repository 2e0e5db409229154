// The peer: the tools of /mcp, with the same schemas, query functions and text, and no log, rate limit or tokens. As in
// the SDK's examples, each new server declares its input schemas and replies are event streams. `tuned` goes beyond the
// examples: it builds the schemas once and replies in JSON.
import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { z } from 'zod'
import { tools } from '../../../generated/tools.ts'
import { agentSettings } from '../../../src/app/settings.ts'
import { anonymous } from '../../../src/context/viewer.ts'

// The built modules, so that both sides run the same code.
const built = (path: string) => import(new URL(`../../../dist/src/${path}.js`, import.meta.url).href)
const [{ openSite }, { invoke }, { renderers }] = await Promise.all(
  ['app/site', 'operations/invoke', 'surfaces/mcp/text/index'].map(built),
)

const [data, pattern, tuned] = process.argv.slice(2)
const { site } = await openSite(agentSettings.parse({ data }))
const context = { ...site, viewer: anonymous, baseUrl: 'http://127.0.0.1:3000' }

const shapeOf = (schema: object): z.ZodRawShape =>
  (z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema) as z.ZodObject).shape
const definitions = tools.map(({ operationId, definition: { name, description, inputSchema, outputSchema } }) => ({
  name,
  operationId,
  inputSchema,
  config: { description, inputSchema: shapeOf(inputSchema), outputSchema: shapeOf(outputSchema) },
}))

async function connected(transport: StreamableHTTPServerTransport): Promise<McpServer> {
  const server = new McpServer({ name: 'peer', version: '0' })
  for (const { name, operationId, inputSchema, config } of definitions) {
    server.registerTool(name, tuned ? config : { ...config, inputSchema: shapeOf(inputSchema) }, async (input) => {
      const structuredContent = await invoke(operationId, input, context)
      return { content: [{ type: 'text', text: renderers[operationId](structuredContent) }], structuredContent }
    })
  }
  await server.connect(transport)
  return server
}

const sessions = new Map<unknown, StreamableHTTPServerTransport>()

async function transportFor(
  request: IncomingMessage,
  response: ServerResponse,
): Promise<StreamableHTTPServerTransport> {
  const known = sessions.get(request.headers['mcp-session-id'])
  if (known) return known
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    enableJsonResponse: Boolean(tuned),
    sessionIdGenerator: pattern === 'session' ? randomUUID : undefined,
    onsessioninitialized: (id) => void sessions.set(id, transport),
  })
  const server = await connected(transport)
  if (pattern === 'stateless') response.on('close', () => server.close())
  return transport
}

const app = createMcpExpressApp()
app.post('/mcp', async (request: IncomingMessage & { body: unknown }, response: ServerResponse) => {
  await (await transportFor(request, response)).handleRequest(request, response, request.body)
})
const listener = app.listen(0, '127.0.0.1', () =>
  console.log(`listening on http://127.0.0.1:${(listener.address() as AddressInfo).port}`),
)
