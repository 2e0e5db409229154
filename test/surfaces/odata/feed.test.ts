import { OData } from '@odata/client'
import { expect, test } from 'vitest'
import { TOWNS, tableSite, workbook } from '../../catalog/tables/published.ts'
import { acceptedRowType } from './csdl.ts'

const site = await tableSite()
const url = await site.listen()
const counting = (length, word) => `n,word\n${Array.from({ length }, (_, n) => `${n + 1},${word}`).join('\n')}\n`
const roots = async (...args) => (await site.publish(...args)).map((id) => `${url}/odata/v1/resources/${id}`)

const [towns, odd, long, book, readme] = await roots({
  'towns.csv': TOWNS,
  'odd.csv': `RowId,"a<b>&""c""",tiny,at\n9007199254740993,x,0.0000001,2024-04-01 09:30:00\n9007199254740993,x,0.0000001,2024-04-01 09:30:00\n`,
  'long.csv': counting(12_000, 'a'),
  'book.xlsx': workbook({
    one: [
      ['k', 'v'],
      ['a', 1],
      ['b', 2],
    ],
    '第2表 & 注': [
      ['k', 'w'],
      ['c', 3],
      ['d', 4],
    ],
  }),
  'readme.md': '# No table\n',
})
const [pairs] = await roots(
  { 'pairs.csv': "year,name,v\n2020,O'Hara/1,1\n2021,O'Hara/1,1\n2021,b,1\n" },
  { overrides: { key: ['year', 'name'] } },
)

const json = async (address, headers) => (await fetch(address, { headers })).json()
const text = async (address, headers) => (await fetch(address, { headers })).text()

async function pagesFrom(address, headers) {
  const page = await json(address, headers)
  return [page, ...(page['@odata.nextLink'] ? await pagesFrom(page['@odata.nextLink'], headers) : [])]
}

test('Power Query finds its way from the service document to the rows', async () => {
  const headers = {
    'OData-MaxVersion': '4.0',
    Accept:
      'application/json;odata.metadata=minimal;q=1.0,application/json;odata=minimalmetadata;q=0.9,application/atomsvc+xml;q=0.8,application/atom+xml;q=0.8,application/xml;q=0.7,text/plain;q=0.7',
  }
  const response = await fetch(towns, { headers })
  expect(response.headers.get('OData-Version')).toBe('4.0')
  expect(response.headers.get('Content-Type')).toMatch(/^application\/json;odata.metadata=minimal/)
  const service = await response.json()
  expect(await json(`${towns}/`)).toEqual(service)

  const { key, properties } = acceptedRowType(await text(service['@odata.context']))
  expect(key).toEqual(['市区町村コード'])
  expect(properties.人口_人).toEqual({ $Type: 'Edm.Int64', $Nullable: true, '@Core.Description': '人口（人）' })

  const rows = await json(new URL(service.value[0].url, service['@odata.context']), headers)
  expect(rows['@odata.context']).toBe(`${towns}/$metadata#Rows`)
  expect(Object.keys(rows.value[0])).toEqual(Object.keys(properties))
  expect(rows.value[0]).toMatchObject({ 市区町村名: '千代田区', 人口_人: 66_680, 調査日: '2020-10-01' })
})

test('@odata/client filters, sorts, selects and counts', async () => {
  const rows = OData.New4({ serviceEndpoint: `${towns}/` }).getEntitySet('Rows')
  const large = rows.newFilter().property('人口_人').gt(100_000)
  const options = rows.newOptions().filter(large).orderby('人口_人', 'desc').select('市区町村名').skip(1).top(5)
  expect(await rows.query(options)).toMatchObject([{ 市区町村名: '中央区' }])
  expect(await rows.count(large)).toBe(2)
  expect(await text(`${towns}/Rows/%24count?$filter=人口_人 eq null`)).toBe('1')
})

test('a table with no key gets a row number, and long numbers stay exact', async () => {
  const { key, properties } = acceptedRowType(await text(`${odd}/$metadata`))
  expect(key).toEqual(['RowId_'])
  expect(properties.a_b_c['@Core.Description']).toBe('a<b>&"c"')
  expect(await text(`${odd}/Rows?$skip=1`)).toContain(
    '[{"RowId_":2,"RowId":9007199254740993,"a_b_c":"x","tiny":0.0000001,"at":"2024-04-01T09:30:00Z"}]',
  )
  expect(
    await json(`${odd}/Rows?$count=true&$top=1`, { Accept: 'application/json;IEEE754Compatible=true' }),
  ).toMatchObject({
    '@odata.count': '2',
    value: [{ RowId: '9007199254740993', tiny: '0.0000001' }],
  })
})

test.each([towns, odd, pairs])('a row without its key carries an address that leads to it (%#)', async (root) => {
  const [whole] = (await json(`${root}/Rows`)).value
  const selected = await json(`${root}/Rows?$select=${Object.keys(whole).at(-1)}`)
  const row = await json(selected.value[0]['@odata.id'])
  expect(row).toEqual({ '@odata.context': `${root}/$metadata#Rows/$entity`, ...whole })
})

test('next links keep every option, and stop at $top', async () => {
  const pages = await pagesFrom(`${long}/Rows?$filter=word ne '%26'&$orderby=n desc&$skip=10&$top=10500&$count=true`)
  expect(pages.map(({ value }) => value.length)).toEqual([5000, 5000, 500])
  expect(pages[0]['@odata.count']).toBe(12_000)
  const numbers = pages.flatMap(({ value }) => value.map(({ n }) => n))
  expect(numbers.join()).toBe(Array.from({ length: 10_500 }, (_, index) => 11_990 - index).join())
  expect(await pagesFrom(`${long}/Rows?$top=0`)).toMatchObject([{ value: [] }])
})

test('a reader stays on its version, until it loses access', async () => {
  const small = { Prefer: 'odata.maxpagesize=2' }
  const [root] = await roots({ 'changing.csv': counting(4, 'old') })
  const first = await fetch(`${root}/Rows`, { headers: small })
  const next = (await first.json())['@odata.nextLink']
  const again = () => fetch(`${root}/Rows`, { headers: { ...small, 'If-None-Match': first.headers.get('ETag') } })
  expect((await again()).status).toBe(304)

  await site.publish({ 'changing.csv': counting(9, 'new') })
  expect(await pagesFrom(next, small)).toMatchObject([
    {
      value: [
        { n: 3, word: 'old' },
        { n: 4, word: 'old' },
      ],
    },
  ])
  expect((await again()).status).toBe(200)
  expect(await text(`${root}/Rows/$count?version=1`)).toBe('4')

  await site.import('changing.csv', { changes: { private: true } })
  expect([(await fetch(next)).status, (await again()).status]).toEqual([404, 404])
})

test('a private table looks like a missing one, and a token does not open its feed', async () => {
  const [root] = await roots({ 'secret.csv': counting(2, 'x') }, { changes: { private: true } })
  const [id, missing] = [root.split('/').at(-1), crypto.randomUUID()]
  const Authorization = `Bearer ${await site.token({ user: 'admin', sysadmin: true })}`
  for (const path of ['', '/$metadata', '/Rows', '/Rows/$count', '/Rows(1)']) {
    expect((await text(root + path)).replace(id, missing)).toBe(await text(root.replace(id, missing) + path))
    expect((await fetch(root + path, { headers: { Authorization } })).status).toBe(404)
  }
})

test('each sheet has a feed, at the address that its schema gives', async () => {
  const { odata } = await json(`${book.replace('odata', 'api')}/schema?table=2`)
  const { value, '@odata.context': context } = await json(odata.url)
  expect(value).toMatchObject([{ w: 3 }, { w: 4 }])
  expect(acceptedRowType(await text(context)).properties).toHaveProperty('w')
})

test.each([
  ['/Rows?$expand=x', 501],
  ['/Rows?$apply=groupby((n))', 501],
  ['/Rows?$format=atom', 501],
  ['/Rows?$filter=n eq @p&@p=1', 501],
  ['/$batch', 501],
  ['/Rows?$top=-1', 400],
  ['/Rows?$top=1&$top=2', 400],
  ['/Rows?$count=yes', 400],
  ['/Rows?$fliter=n eq 1', 400],
  ['/Rows?$filter=', 400],
  ['/Rows?$filter=m eq 1', 400],
  ['/Rows?$select=m', 400],
  ['/Rows?$skiptoken=1-5-stale', 400],
  ['/Rows(1 or true)', 400],
  ['/Rows(%FF)', 400],
  ['/Rows(1)?$filter=n eq 2', 400],
  ['/Rows?$format=application/json;odata=verbose', 406],
  ['/versions/first/Rows', 400],
  ['/Rows(0)', 404],
  ['/Columns', 404],
  ['/tables/other/Rows', 404],
])('%s is answered with an OData error, %i', async (path, status) => {
  const response = await fetch(long + path)
  expect([response.status, response.headers.get('OData-Version')]).toEqual([status, '4.0'])
  expect(await response.json()).toEqual({ error: { code: expect.any(String), message: expect.any(String) } })
})

test.each([
  ['application/atom+xml,application/xml', 406, 'not_acceptable'],
  ['application/json;odata=verbose', 406, 'not_acceptable'],
  ['application/json;odata.metadata=full;q=0.5,*/*,application/json;metadata=NONE', 200, '{"value":'],
  ['text/html,*/*;q=0.8', 200, '{"@odata.context":'],
])('Accept: %s is answered with %i', async (Accept, status, start) => {
  const response = await fetch(`${towns}/Rows`, { headers: { Accept } })
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(start)])
})

test('the addresses in a reply keep to the version and the sheet that were asked for', async () => {
  const [root] = await roots({ 'renamed.csv': counting(3, 'old') })
  await site.publish({ 'renamed.csv': 'other,columns\n1,2\n' })
  for (const [asked, property] of [
    [`${root}?version=1`, 'word'],
    [`${book}?table=2`, 'w'],
  ]) {
    const { '@odata.context': context, value } = await json(asked)
    expect(acceptedRowType(await text(context)).properties).toHaveProperty(property)
    const pages = await pagesFrom(new URL(value[0].url, context), { Prefer: 'odata.maxpagesize=1' })
    expect(pages.at(-1).value[0]).toHaveProperty(property)
  }
})

test('only tables are served, and only for reading', async () => {
  expect((await json(readme)).error.message).toContain('holds no table')
  expect((await fetch(`${long}/Rows`, { method: 'POST', body: '{}' })).status).toBe(405)
})

test('full metadata names the types that JSON does not show', async () => {
  const [row] = (await json(`${towns}/Rows?$top=1`, { Accept: 'application/json;odata.metadata=full' })).value
  expect(row).toMatchObject({ '人口_人@odata.type': '#Int64', '調査日@odata.type': '#Date' })
  expect(Object.keys(row)).not.toContain('市区町村名@odata.type')
})
