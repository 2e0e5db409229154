import { afterAll, describe, expect, test } from 'vitest'
import { connectMcp } from '../support/mcp.ts'
import { callRest, exampleOf, exampleSite, MISSING, servers, tools } from './fixture.ts'

const t = await exampleSite()
afterAll(t.close)

const clients = Object.fromEntries(
  await Promise.all(servers.map(async ({ name, path }) => [name, await connectMcp(t.app, path)])),
)

/** The example as the tool's arguments, and the REST input that means the same. */
function inputsOf(tool, ids) {
  const example = exampleOf(tool.operation, ids)
  const given = tool.fields.filter(({ name }) => name in example).map(({ name }) => [name, example[name]])
  const defaults = tool.fields.map(({ name, schema }) => [name, schema.default])
  return { args: Object.fromEntries(given), rest: Object.fromEntries([...defaults, ...given]) }
}

describe.each(tools)('$name', (tool) => {
  test.each(tool.servers)('answers on the %s server as its REST route does', async (server) => {
    const { args, rest } = inputsOf(tool, t.ids)
    const result = await clients[server].callTool({ name: tool.name, arguments: args })
    const body = await (await callRest(t.app, tool.operation, rest)).json()
    expect(result.structuredContent).toEqual(tool.wrap ? { [tool.wrap]: body } : body)
    expect(result.content).toEqual([{ type: 'text', text: expect.stringMatching(/\S/) }])
    if (tool.servers.includes('registry')) expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent)
  })

  test('is declared read-only, with a schema that every client takes', async () => {
    const listed = (await clients.all.listTools()).tools.find(({ name }) => name === tool.name)
    expect(listed.annotations).toEqual({
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    })
    expect(JSON.stringify(listed.inputSchema)).not.toMatch(/"(\$ref|\$schema|anyOf|allOf)"/)
  })

  test.each(tool.fields.slice(0, 1))('gives a wrong argument back as a tool error that names it', async ({ name }) => {
    const result = await clients.all.callTool({
      name: tool.name,
      arguments: { ...inputsOf(tool, t.ids).args, [name]: [[]] },
    })
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(new RegExp(`^bad_request: .*${name}`)) }],
    })
  })
})

const aimed = tools.filter((tool) => JSON.stringify(inputsOf(tool, MISSING)) !== JSON.stringify(inputsOf(tool, t.ids)))
test.each(aimed)('$name gives the problem of its REST route as not_found', async (tool) => {
  const { args, rest } = inputsOf(tool, MISSING)
  const { detail } = await (await callRest(t.app, tool.operation, rest)).json()
  const result = await clients.all.callTool({ name: tool.name, arguments: args })
  expect(result).toEqual({ isError: true, content: [{ type: 'text', text: `not_found: ${detail}` }] })
})

const namesOn = async (server) => (await clients[server].listTools()).tools.map(({ name }) => name).sort()

test('/api/mcp has exactly the eleven catalog tools', async () => {
  expect(await namesOn('catalog')).toEqual([
    ...['get_dataset', 'get_document_outline', 'get_document_section', 'get_resource', 'get_resource_schema'],
    ...['list_groups', 'list_organizations', 'list_tags', 'query_resource', 'search_datasets', 'search_passages'],
  ])
})

test('/japan/mcp has exactly the four registry tools', async () => {
  expect(await namesOn('registry')).toEqual(['get_asset', 'get_asset_sources', 'get_owner_portfolio', 'search_assets'])
})

test('/mcp has every tool', async () => {
  expect(await namesOn('all')).toEqual(tools.map(({ name }) => name).sort())
})

test.each([
  ['search_datasets', 10, 50],
  ['list_organizations', 20, 100],
  ['list_groups', 20, 100],
  ['list_tags', 50, 200],
])('%s returns %i by default and at most %i', async (name, fallback, maximum) => {
  const listed = (await clients.catalog.listTools()).tools.find((tool) => tool.name === name)
  expect(listed.inputSchema.properties.limit).toMatchObject({ default: fallback, maximum })
  const call = (limit) => clients.catalog.callTool({ name, arguments: { q: '人口', limit } })
  expect([(await call(maximum)).isError, (await call(maximum + 1)).isError]).toEqual([undefined, true])
})

test('a tool reads quoted numbers and booleans, a lone item as a list, and null as left out', async () => {
  const args = { q: '人口', limit: '1', semantic: 'false', tags: '人口', organization: null }
  const { structuredContent } = await clients.catalog.callTool({ name: 'search_datasets', arguments: args })
  expect(structuredContent.items.map(({ name }) => name)).toEqual(['population'])
})
