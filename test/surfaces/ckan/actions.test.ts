import CkanRequest from '@portaljs/ckan-api-client-js'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { changeDataset } from '../../../src/catalog/datasets/save-dataset.ts'
import { editing } from '../../../src/catalog/editing.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { actions } from '../../../src/surfaces/ckan/actions.ts'
import { parseSolr } from '../../../src/surfaces/ckan/solr.ts'
import { ckan, dataset, harvested, idOf, resource, searchReply } from '../../ingest/harvest/records.ts'
import { testSite } from '../../support/site.ts'

let t
let table
let hiddenTable
const tags = (...names) => names.map((name) => ({ name }))
const hidden = (number, fields = {}) =>
  dataset(number, {
    name: `secret-${number}`,
    title: 'secret bus',
    organization: { name: 'secret-office' },
    groups: [{ name: 'secret-group' }],
    tags: tags('secret-tag'),
    license_id: 'secret-licence',
    resources: [resource(number, { name: 'secret', format: 'secret' })],
    ...fields,
  })

beforeAll(async () => {
  t = await testSite()
  await t.write({
    'dump.json': searchReply([
      dataset(1, {
        title: 'Bus stops',
        tags: tags('bus', 'open data'),
        url: 'http://city.test/bus',
        extras: [
          { key: '更新頻度', value: '毎年' },
          { key: 'theme', value: 'Public transport' },
          { key: 'year', value: 2020 },
        ],
        groups: [{ name: 'transport', title: '交通' }],
      }),
      dataset(2, {
        title: 'Bus routes (draft)',
        tags: tags('bus'),
        metadata_modified: '2026-03-30T00:00:00',
        resources: [resource(2, { format: 'PDF' })],
      }),
      dataset(3, {
        title: '避難所一覧',
        organization: { name: 'ward', title: '見本区' },
        extras: [],
        metadata_modified: '2023-01-01T00:00:00',
      }),
      hidden(4, { private: true }),
      hidden(5),
      hidden(6),
    ]),
    'wards.csv': '区,"people, all",since\nO\'Hara,30,2020-01-02\n港区,10,2021-03-04\n北区,,2022-05-06\n',
    'wide.csv': [0, 1]
      .map((row) =>
        Array.from({ length: 700 }, (_, n) =>
          n ? `${row ? 'v' : 'column'}${n}` : row ? '2024-04-01 09:30:00' : 'at',
        ).join(),
      )
      .join('\n'),
    'secret.csv': 'secret\n1\n',
  })
  await harvested(t, t.path('dump.json'))
  await setState(t.site, { datasetId: idOf(5) }, 'withdrawn')
  await editing(t.site, (db) => changeDataset(db, idOf(6), { draft: true }, t.site.now()))
  table = (await t.import('wards.csv'))[0].resourceId
  hiddenTable = (await t.import('secret.csv', { changes: { private: true } }))[0].resourceId
})
afterAll(() => t.close())

const reply = async (path, init = undefined) => {
  const response = await t.app.request(`/api/3/action/${path}`, init)
  return [response.status, await response.json()]
}
const found = async (query) =>
  (await ckan(t, 'package_search', { sort: 'name asc', ...query })).results.map(({ name }) => name).join(' ')

test('an action takes a query, JSON or a form, with or without /3', async () => {
  const post = (body) => ({ method: 'POST', body, headers: { 'Content-Type': 'application/x-www-form-urlencoded' } })
  const form = new FormData()
  form.set('id', 'set-1')
  const json = '{"id":"set-1"}'
  for (const [query, init] of [
    ['?id=set-1'],
    ['', post(json)],
    ['', post('id=set-1')],
    ['?name_or_id=set-1'],
    ['', { method: 'POST', body: form }],
    ['', post(`${encodeURIComponent(json)}=1`)],
  ])
    for (const root of ['/api/3/action', '/api/action'])
      expect(await (await t.app.request(`${root}/package_show${query}`, init)).json()).toMatchObject({
        success: true,
        result: { id: idOf(1) },
      })
})

test.each([
  ['package_show?id=none', 404, { success: false, error: { __type: 'Not Found Error' } }],
  ['package_show', 409, { success: false, error: { __type: 'Validation Error', id: ['Missing value'] } }],
  ['package_show?id=%00', 409, { error: { __type: 'Validation Error' } }],
  ['package_search?rows=many', 409, { error: { rows: ['Invalid integer'] } }],
  ['package_search?fq=tags:(a', 400, { error: { __type: 'Search Query Error' } }],
  ['package_search?fq=metadata_modified:[soon TO *]', 400, { error: { __type: 'Search Query Error' } }],
  [`package_search?fq=${'('.repeat(50)}`, 400, { error: { __type: 'Search Query Error' } }],
  ['package_search?sort=size desc', 400, { error: { __type: 'Search Query Error' } }],
  ['tag_list?vocabulary_id=genre', 404, { error: { __type: 'Not Found Error' } }],
  ['datastore_search', 409, { error: { resource_id: ['Missing value'] } }],
  [`datastore_search?resource_id=${idOf(1001)}`, 404, { error: { __type: 'Not Found Error' } }],
])('%s fails as CKAN does', async (path, status, body) => {
  expect(await reply(path)).toMatchObject([status, body])
})

test('an unknown action, a bad body and a bad token are refused', async () => {
  expect(await reply('constructor')).toEqual([400, 'Bad request - Action name not known: constructor'])
  expect((await reply('package_list', { method: 'POST', body: '{' }))[0]).toBe(400)
  expect(await reply('package_list', { headers: { Authorization: 'wrong' } })).toMatchObject([
    403,
    { error: { __type: 'Authorization Error' } },
  ])
})

describe('package_search', () => {
  test.each([
    [{ q: '*:*' }, 'set-1 set-2 set-3 wards'],
    [{ q: 'bus stops' }, 'set-1'],
    [{ q: 'routes (draft' }, 'set-2'],
    [{ q: '避難' }, 'set-3'],
    [{ q: 'bus -stops' }, 'set-2'],
    [{ q: 'stops OR 避難' }, 'set-1 set-3'],
    [{ q: 'bus res_format:PDF' }, 'set-2'],
    [{ q: 'title:STOP' }, 'set-1'],
    [{ q: 'name:set-*', start: 1, rows: 1 }, 'set-2'],
    [{ fq: 'tags:"open data"' }, 'set-1'],
    [{ fq: '+organization:(city OR ward) -groups:transport +dataset_type:dataset' }, 'set-2 set-3'],
    [{ fq: `NOT owner_org:${idOf(900)}` }, 'set-3 wards'],
    [{ fq: 'license_id:CC-BY-4.0', fq_list: ['更新頻度:毎年'] }, 'set-1 set-2'],
    [{ fq: 'metadata_modified:[2023-01-01T00:00:00Z TO *]' }, 'set-2 set-3 wards'],
    [{ fq: 'metadata_modified:{2023-01-01T00:00:00Z TO NOW-1DAY]' }, 'set-2'],
    [{ fq: 'metadata_modified:[* TO NOW-4YEARS/DAY]' }, 'set-1'],
    [{ fq: 'unknown:field' }, ''],
    [{ q: '""', sort: 'rank', rows: 1, _: 1 }, 'wards'],
    [{ q: 'year:2020' }, 'set-1'],
    [{ fq: 'extras_theme:TRANSPORT' }, 'set-1'],
    [{ fq: 'extras_theme:sport OR theme:transport' }, ''],
    [{ fq: 'res_name:"file 2" OR res_url:"http://files.test/3/data.csv"' }, 'set-2 set-3'],
    [{ fq: 'title:* -notes:* url:*' }, 'set-1'],
    [{ fq: '-owner_org:[* TO *]' }, 'wards'],
    [{ fq: 'title_string:避難*' }, 'set-3'],
    [{ fq: 'capacity:other' }, ''],
    [{ sort: 'metadata_modified desc' }, 'wards set-2 set-3 set-1'],
  ])('%j finds %s', async (query, names) => {
    expect(await found(query)).toBe(names)
  })

  test.each([
    'organization=city',
    'ext_bbox=139,35,140,36',
    'facet.field=["author"]',
    'fq=num_resources:1',
    'fq=title:b?s',
    'fq=title:bus~',
    'fq={!tag=a}tags:bus',
    'sort=score asc',
  ])('%s is refused, and not ignored', async (query) => {
    expect(await reply(`package_search?${query}`)).toMatchObject([400, { error: { __type: 'Search Query Error' } }])
  })

  test('one who may have drafts is told that they are not searched', async () => {
    const headers = { Authorization: await t.token({ user: 'clerk', organization: 'ward', role: 'editor' }) }
    expect((await reply('package_search?include_drafts=true', { headers }))[0]).toBe(400)
    expect((await reply('package_search?include_drafts=true'))[0]).toBe(200)
  })

  test('a month before the 31st is the end of a shorter month', () => {
    const range = parseSolr('metadata_modified:[NOW-1MONTH TO *]', new Date('2023-03-31T00:00:00Z'))
    expect(JSON.stringify(range)).toContain('2023-02-28T')
  })

  test("fl gives the fields of CKAN's index", async () => {
    const { results } = await ckan(t, 'package_search', { q: 'stops', fl: 'organization,tags res_format,extras_theme' })
    expect(results).toEqual([
      { organization: 'city', tags: ['bus', 'open data'], res_format: ['CSV'], theme: 'Public transport' },
    ])
  })

  test('facets count every match, in both of their shapes', async () => {
    const [, { result }] = await reply('package_search?q=bus&rows=0&facet.field=["tags","groups"]')
    expect(result).toMatchObject({ count: 2, results: [], facets: { tags: { bus: 2, 'open data': 1 } } })
    expect(result.search_facets.groups).toEqual({
      title: 'groups',
      items: [{ name: 'transport', display_name: '交通', count: 1 }],
    })
  })
})

test('the lists and shows agree with the datasets', async () => {
  expect(await ckan(t, 'package_list', { offset: 1, limit: 2 })).toEqual(['set-2', 'set-3'])
  expect(await ckan(t, 'organization_list', { all_fields: 'True', sort: 'package_count' })).toMatchObject([
    { name: 'city', package_count: 2 },
    { name: 'ward' },
  ])
  expect(await ckan(t, 'organization_list', { limit: 0, order_by: 'name desc', organizations: 'city,ward' })).toEqual([
    'ward',
    'city',
  ])
  expect(await ckan(t, 'group_list', { type: 'theme' })).toEqual([])
  expect(await ckan(t, 'organization_show', { id: idOf(900) })).toMatchObject({
    title: '見本市',
    is_organization: true,
  })
  expect(await ckan(t, 'group_show', { id: 'transport', include_datasets: true })).toMatchObject({
    packages: [{ name: 'set-1' }],
  })
  expect(await ckan(t, 'tag_list', { query: 'OPEN' })).toEqual(['open data'])
  expect((await ckan(t, 'tag_show', { id: 'bus', include_datasets: true })).packages).toHaveLength(2)
  expect(await ckan(t, 'license_list')).toMatchObject([{ id: 'CC-BY-4.0', od_conformance: 'approved' }])
  const shown = await ckan(t, 'resource_show', { id: table })
  expect(shown).toMatchObject({ format: 'CSV', datastore_active: true, url_type: 'upload' })
  expect(await (await t.app.request(shown.url)).text()).toContain('港区')
})

describe('datastore_search', () => {
  const search = (query) => ckan(t, 'datastore_search', { resource_id: table, ...query })

  test.each([
    [{ filters: { 区: "O'Hara" } }, [1]],
    [{ filters: '{"people, all":["10",30],"since":"2021-03-04"}' }, [2]],
    [{ filters: { 'people, all': null } }, [3]],
    [{ q: 'hara 30' }, [1]],
    [{ full_text: '港', filters: '' }, [2]],
    [{ filters: { _id: Array.from({ length: 3000 }, (_, n) => n + 3) } }, [3]],
    [{ q: { 区: '区' }, sort: '_id desc' }, [3, 2]],
    [{ sort: '"people, all"' }, [2, 1, 3]],
    [{ sort: '"people, all" desc nulls last, 区' }, [1, 2, 3]],
  ])('%j gives the rows %j', async (query, ids) => {
    expect((await search(query)).records.map(({ _id }) => _id)).toEqual(ids)
  })

  test('it has typed fields, other forms of record, and a link that goes on', async () => {
    const first = await search({ limit: 2, fields: 'since,"people, all"', records_format: 'csv' })
    expect(first).toMatchObject({
      total: 3,
      records: '2020-01-02,30\n2021-03-04,10\n',
      fields: [{ id: 'since', type: 'date' }, { type: 'int8' }],
    })
    expect((await (await t.app.request(first._links.next)).json()).result.records).toBe('2022-05-06,\n')
  })

  test('words are found in a wide table, and times have a T', async () => {
    const [{ resourceId }] = await t.import('wide.csv', { changes: { private: true } })
    const token = await t.token({ user: 'root', sysadmin: true })
    const { records } = await ckan(t, 'datastore_search', { id: resourceId, q: 'v699', fields: 'at' }, token)
    expect(records).toEqual([{ at: '2024-04-01T09:30:00' }])
  })

  test.each([
    { fields: 'none' },
    { filters: { 'people, all': '1) or (true' } },
    { filters: { since: '2020-13-45' } },
    { distinct: true },
    { filter: { 区: '港区' } },
  ])('%j is invalid', async (query) => {
    expect(
      (await reply('datastore_search', { method: 'POST', body: JSON.stringify({ resource_id: table, ...query }) }))[0],
    ).toBe(409)
  })
})

test('no action, and no DCAT view, shows an outsider anything private, withdrawn or in draft', async () => {
  const outsider = await t.token({ user: 'outsider', organization: 'city', role: 'admin' })
  const ids = [4, 5, 6, 1004, 1005, 1006].map(idOf).concat(hiddenTable, 'secret-office', 'secret-group', 'secret-tag')
  const widest = (name) =>
    ({
      datastore_search: {},
      package_search: {
        include_private: true,
        'facet.field': ['organization', 'groups', 'tags', 'res_format', 'license_id'],
      },
    })[name] ?? { all_fields: true, include_private: true, include_datasets: true }
  for (const headers of [{}, { Authorization: `Bearer ${outsider}` }]) {
    for (const name of Object.keys(actions)) {
      for (const id of /_show|datastore/.test(name) && name !== 'status_show' ? ids : [undefined]) {
        const [status, { result = '' }] = await reply(name, {
          method: 'POST',
          headers,
          body: JSON.stringify({ id, ...widest(name) }),
        })
        expect([name, id, status]).toEqual([name, id, id ? 404 : 200])
        expect(JSON.stringify(result)).not.toContain('secret')
      }
    }
    expect(await (await t.app.request('/data.json', { headers })).text()).not.toContain('secret')
    for (const id of ids)
      expect((await t.app.request(`/datasets/${id}/datapackage.json`, { headers })).status).toBe(404)
  }
})

test('a published client searches, reads rows, signs in and understands an error', async () => {
  const client = CkanRequest.default ?? CkanRequest
  const ckanUrl = await t.listen()
  const apiKey = await t.token({ user: 'insider', organization: 'secret-office', role: 'member' })
  const count = async (json) => (await client.post('package_search', { ckanUrl, apiKey, json })).result.count
  expect([await count({ q: 'bus' }), await count({ q: 'bus', include_private: true })]).toEqual([2, 3])
  const listed = async (json) =>
    (await client.post('package_list', { ckanUrl, apiKey, json })).result.includes('secret-4')
  expect([await listed({}), await listed({ include_private: true })]).toEqual([false, true])
  expect((await client.get(`datastore_search?resource_id=${table}`, { ckanUrl })).result.records).toHaveLength(3)
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  await expect(client.get('package_show', { ckanUrl })).rejects.toThrow('"id": Missing value')
})

test('a dataset that has been served shows each later change at once, and to each viewer what they may see', async () => {
  const token = await t.token({ user: 'root', sysadmin: true })
  const root = t.client(token)
  const served = async (as = undefined) =>
    [
      JSON.stringify(await ckan(t, 'package_show', { id: 'set-3' }, as)),
      JSON.stringify(await ckan(t, 'package_search', { fq: 'name:set-3' }, as)),
      await (await t.app.request('/data.json')).text(),
    ].map(
      (reply) =>
        /changed-\d/g.test(reply) &&
        reply
          .match(/changed-\d/g)
          .sort()
          .at(-1),
    )
  expect(await served()).toEqual([false, false, false])
  await root.updateResource({ id: idOf(1003), description: 'changed-1' })
  expect(await served()).toEqual(Array(3).fill('changed-1'))
  await root.updateOrganization({ name: 'ward', title: 'changed-2' })
  expect(await served()).toEqual(Array(3).fill('changed-2'))
  await root.createResource({ nameOrId: 'set-3', path: 'changed-3.csv' })
  expect(await served(token)).toEqual(['changed-3', 'changed-3', 'changed-2'])
  expect(await served()).toEqual(Array(3).fill('changed-2'))
  await root.updateDataset({ nameOrId: 'set-3', private: true })
  expect(await served()).toEqual([false, false, false])
})
