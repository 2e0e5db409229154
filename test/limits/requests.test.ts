import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, expect, test } from 'vitest'
import { checkNewPassword } from '../../src/catalog/sign-in/passwords.ts'
import { throttled } from '../../src/catalog/sign-in/throttle.ts'
import { exampleSite } from '../contract/fixture.ts'
import { JSON_HEADERS, rpc } from '../support/mcp.ts'
import { visitor } from '../surfaces/pages/visitor.ts'

const t = await exampleSite()
afterAll(t.close)
const url = await t.listen()
const publisher = { Authorization: `Bearer ${await t.token({ user: 'root' })}` }
const { table } = t.ids

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const nested = (levels, open, inner) => open.repeat(levels) + inner + ')'.repeat(levels)
const get = (path, query) => fetch(`${url}${path}?${new URLSearchParams(query)}`)
const send = (method, path, body, headers = {}) =>
  fetch(url + path, { method, body, headers: { ...JSON_HEADERS, ...headers } })
const change = (body) => send('PATCH', '/api/v1/datasets/population', body, publisher)
const filter = ($filter) => get(`/odata/v1/resources/${table}/Rows`, { $filter })
const ckan = (query) => get('/api/3/action/package_search', query)

/** What is limited, its most, a request of a size, and the status and words of a refusal. */
const LIMITS = [
  [
    'bytes of a JSON body',
    65_536,
    (size) => send('POST', `/api/v1/resources/${table}/query`, '{"sql":"FROM data"}'.padEnd(size)),
    413,
    '65536',
  ],
  ["bytes of a publisher's JSON body", 2 ** 20, (size) => change('{"title":"人口"}'.padEnd(size - 4)), 413, '1048576'],
  [
    'levels of a JSON body',
    64,
    (size) => change(`{"extras":${'{"a":'.repeat(size - 1)}1${'}'.repeat(size)}`),
    400,
    '64 levels',
  ],
  [
    'words of a search',
    32,
    (size) => get('/api/v1/datasets', { q: times(size, (at) => `w${at}`).join(' ') }),
    400,
    '32 words',
  ],
  [
    'words of a search for passages',
    32,
    (size) => get('/api/v1/passages', { q: times(size, (at) => `w${at}`).join(' ') }),
    400,
    '32 words',
  ],
  [
    'characters of an OData filter',
    10_000,
    (size) => filter(`${"市区町村名 ne '".padEnd(size - 1, '語')}'`),
    400,
    /10,?000/,
  ],
  ['levels of a filter', 100, (size) => filter(nested(size - 1, '(', 'true')), 400, '100 deep'],
  [
    'levels of calls in a filter',
    100,
    (size) => filter(`${nested(size - 1, 'trim(', '市区町村名')} ne 'a'`),
    400,
    '100 deep',
  ],
  [
    'parts of a CKAN query',
    600,
    (size) => ckan({ fq: times(size, (at) => (at % 2 ? `t${at}` : at < 600 ? 'tags:' : 'a')).join(' ') }),
    400,
    '600',
  ],
  ['levels of a CKAN query', 20, (size) => ckan({ fq: nested(size - 1, '(', 'tags:a') }), 400, 'nested'],
  [
    'words under OR in a CKAN query',
    20,
    (size) => ckan({ q: times(size, (at) => `w${at}`).join(' OR ') }),
    400,
    'most 20',
  ],
  [
    'messages of an MCP batch',
    20,
    (size) => send('POST', '/mcp', JSON.stringify(times(size, (at) => rpc('ping', {}, at)))),
    400,
    '20 messages',
  ],
  [
    "filters of a table's page",
    20,
    (size) => fetch(`${url}/resources/${table}?${times(size, () => 'column=市区町村名&test=ne&value=a').join('&')}`),
    400,
    '20 filters',
  ],
  ["bytes of a page's URL", 16_384, (size) => fetch(`${url}/datasets?x=`.padEnd(size, 'a')), 414, '16384'],
]

test.each(LIMITS)('%s: %i are taken, and one more is refused', async (_, most, request, status, words) => {
  const over = await request(most + 1)
  expect([over.status, await over.text()]).toEqual([status, expect.stringMatching(words)])
  const at = await request(most)
  expect(at.status, await at.text()).toBe(200)
})

test.each([
  ['a URL of 127 KB', `GET /healthz?${'a'.repeat(127 * 1024)} HTTP/1.1`, /^HTTP\/1.1 200/],
  ['a URL of 128 KB', `GET /healthz?${'a'.repeat(128 * 1024)} HTTP/1.1`, /^HTTP\/1.1 431.*limit of 131072 bytes/s],
  ['what is not HTTP', 'hello', /^HTTP\/1.1 400.*not valid HTTP/s],
])('%s gets its answer', async (_, line, answer) => {
  const socket = connect(new URL(url).port, '127.0.0.1')
  await once(socket, 'connect')
  socket.write(`${line}\r\nHost: localhost\r\nConnection: close\r\n\r\n`)
  expect(await text(socket)).toMatch(answer)
})

test('a form of 1 MB is read, and one of a byte more is refused', async () => {
  const statusOf = async (size) => {
    const fields = { do: 'signIn', user: 'nobody', password: 'a wrong password', rest: '' }
    fields.rest = 'a'.repeat(size - String(new URLSearchParams(fields)).length)
    return (await visitor(t).post('/sign-in', fields)).status
  }
  expect([await statusOf(2 ** 20), await statusOf(2 ** 20 + 1)]).toEqual([401, 413])
})

test('the SQL console runs a statement of 10,000 Japanese characters', async () => {
  const page = await get(`/resources/${table}/sql`, { sql: 'SELECT 1111 * 3 AS n --'.padEnd(10_000, '語') })
  expect(await page.text()).toMatch(/>3,?333</)
})

test('a password has 12 to 256 characters, however many code units each is', () => {
  for (const length of [12, 256]) checkNewPassword('𠮷'.repeat(length))
  for (const length of [11, 257]) expect(() => checkNewPassword('𠮷'.repeat(length))).toThrow('12 to 256')
})

test.each([
  ['from one address', 50, (at) => [`user${at}`, '192.0.2.1']],
  ['for one name', 100, (at) => ['chief', `198.51.100.${at}`]],
])('wrong passwords %s are checked %i times', async (_, most, guess) => {
  const attempt = (at) => throttled(t.site, ...guess(at), () => Promise.reject({ status: 401 }))
  for (let at = 0; at < most; at++) await expect(attempt(at)).rejects.toMatchObject({ status: 401 })
  await expect(attempt(most)).rejects.toMatchObject({ status: 429, retryAfter: 900 })
})
