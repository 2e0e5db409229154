import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, expect, test } from 'vitest'
import { daicho, startServer } from '../support/cli.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'

const t = await testSite()
const tables = ['cao-holidays', 'census-2020-population', 'fr-laposte-postcodes'].map((name) =>
  corpusPath('tables', `${name}.csv`),
)
const imported = await daicho(['import', '--data', t.data, corpusPath('catalog/frictionless/co2-ppm'), ...tables])
const server = await startServer(t.data)
afterAll(() => server.stop().then(t.close))

const client = new Client({ name: 'test', version: '0' })
await client.connect(new StreamableHTTPClientTransport(new URL('/api/mcp', server.url)))
await client.listTools()
const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent

test('the import succeeds, and the package keeps its metadata', async () => {
  expect(imported.code).toBe(0)
  expect(await call('get_dataset', { nameOrId: 'co2-ppm' })).toMatchObject({
    license: { id: 'ODC-PDDL-1.0' },
    resources: { length: 6 },
  })
})

// The counts and facts are those of the corpus's EXPECTED.tsv.
test.each([
  ['勤労感謝', 942, 0, (column) => `first(${column}), last(${column})`, ['1955-01-01', '2020-11-23']],
  ['与那国', 1965, 4, (column) => `sum(${column}), count(${column})`, [415970631, 1964]],
  ['与那国', 1965, 1, (column) => `first(${column}), last(${column})`, ['00000', '47382']],
  ['ajaccio', 39193, 0, (column) => `first(${column}), last(${column})`, ['01002', '98830']],
])(
  'an agent that searches for %s reaches a table of %i rows and the facts of column %i',
  async (q, rowCount, position, select, facts) => {
    const { id } = (await call('search_datasets', { q })).items[0].matchedFiles[0]
    const schema = await call('get_resource_schema', { id })
    const { rows } = await call('query_resource', {
      id,
      sql: `select count(*), ${select(`"${schema.columns[position].name}"`)} from data`,
    })
    expect([schema.rowCount, rows]).toEqual([rowCount, [[rowCount, ...facts]]])
  },
)
