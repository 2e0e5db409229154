import { afterAll, describe, expect, test } from 'vitest'
import { findTarget } from '../../src/catalog/take-back/target.ts'
import { setState } from '../../src/catalog/take-back/withdraw.ts'
import { initialize, post, rpc } from '../support/mcp.ts'
import {
  addExampleDataset,
  callRest,
  exampleOf,
  exampleSite,
  isAimed,
  isChange,
  MISSING,
  operations,
  tools,
} from './fixture.ts'

const t = await exampleSite()
afterAll(t.close)

const outsiders = {
  anonymous: undefined,
  'another organization': await t.token({ user: 'outsider', organization: 'city', role: 'admin' }),
}
const reads = operations.filter((operation) => !isChange(operation))
const SEARCHES = ['人口', '機密', '機密東町', '機密 人口', '撤回']

/** All that a caller can learn from every operation, tool and feed, with searches for the hidden words. */
async function everything(token, ids) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {}
  const replies = {}
  const keep = async (name, response) => {
    const text = `${response.status} ${await response.text()}`
    replies[name] = Object.keys(ids).reduce((masked, key) => masked.replaceAll(ids[key], MISSING[key]), text)
  }
  for (const operation of reads) {
    const example = exampleOf(operation, ids)
    const has = (name) => operation.fields.some((field) => field.name === name)
    const variants = [
      {},
      ...['q', 'query'].filter(has).flatMap((name) => SEARCHES.map((words) => ({ [name]: words }))),
      ...[{ version: 1 }, { organization: 'bureau' }, { tags: ['機密'] }, { group: '機密' }].filter((variant) =>
        Object.keys(variant).every(has),
      ),
    ]
    for (const variant of variants) {
      const input = { ...example, ...variant }
      await keep(`${operation.id} ${JSON.stringify(variant)}`, await callRest(t.app, operation, input, { token }))
      for (const { name } of tools.filter((tool) => tool.operation === operation)) {
        await keep(
          `${name} ${JSON.stringify(variant)}`,
          await post(t.app, '/mcp', rpc('tools/call', { name, arguments: input }), headers),
        )
      }
    }
  }
  for (const path of ['', '/$metadata', '/Rows', '/Rows/$count']) {
    await keep(`OData ${path}`, await t.app.request(`/odata/v1/resources/${ids.table}${path}`, { headers }))
  }
  await keep('initialize', await post(t.app, '/mcp', initialize(), headers))
  return replies
}

const before = {}
for (const [who, token] of Object.entries(outsiders)) before[who] = await everything(token, MISSING)
const secret = await addExampleDataset(t, 'confidential', '機密', { organization: 'bureau', private: true })
const withdrawn = await addExampleDataset(t, 'retracted', '撤回', { organization: 'archive' })
await setState(t.site, await findTarget(t.site.db, 'retracted'), 'withdrawn')

describe.each(Object.entries(outsiders))('to %s', (who, token) => {
  test.each([
    ['private', secret],
    ['withdrawn', withdrawn],
  ])('a %s dataset changes no reply, and its own IDs answer as missing ones do', async (_, ids) => {
    expect(await everything(token, ids)).toEqual(before[who])
  })
})

describe.each([
  ['a member', await t.token({ user: 'insider', organization: 'bureau' })],
  ['a sysadmin', await t.token({ user: 'root', sysadmin: true })],
])('to %s', (_, token) => {
  const aimed = operations.filter((operation) => isAimed(operation) && !operation.role)

  test.each(aimed)('$id serves the private dataset, for no cache to keep', async (operation) => {
    const response = await callRest(t.app, operation, exampleOf(operation, secret), { token })
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([200, 'private, no-store'])
    await response.arrayBuffer()
  })

  test('search and the lists include the private dataset', async () => {
    const client = t.client(token)
    expect((await client.searchDatasets({ q: '機密東町' })).items).toMatchObject([
      { name: 'confidential', private: true },
    ])
    expect((await client.listTags({ q: '人口' })).items).toEqual([{ name: '人口', datasetCount: 2 }])
    expect((await client.listOrganizations({ q: 'bureau' })).items).toMatchObject([{ datasetCount: 1 }])
  })

  test('a withdrawn dataset is missing all the same', async () => {
    await expect(t.client(token).getResource({ id: withdrawn.table })).rejects.toMatchObject({ status: 404 })
  })
})

test.each(['Bearer daicho_wrong', 'Bearer', 'Basic YTpi', ''])(
  'the header "Authorization: %s" gets 401, not the public view',
  async (Authorization) => {
    const overRest = await t.app.request('/api/v1/datasets', { headers: { Authorization } })
    const overMcp = await post(t.app, '/api/mcp', rpc('tools/list'), { Authorization })
    expect([overRest.status, overMcp.status]).toEqual([401, 401])
    expect(overMcp.headers.get('WWW-Authenticate')).toMatch(/^Bearer/)
  },
)

test('a token is stored only as a hash, and never logged', async () => {
  const token = outsiders['another organization']
  const stored = await t.site.db.selectFrom('tokens').selectAll().execute()
  expect(JSON.stringify([stored, t.logged])).not.toContain(token.slice('daicho_'.length))
})
