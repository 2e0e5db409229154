import { afterAll, expect, test } from 'vitest'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)

test.each([
  ['/japan/api/v1/assets/DNK-JP-13-echo', 'path parameters'],
  ['/japan/api/v1/areas/%E0%A4echo', 'path parameters'],
  ['/japan/api/v1/assets?page=echo', 'query parameters'],
  ['/japan/api/v1/assets?page=0&q=echo', 'query parameters'],
  ['/japan/api/v1/assets?page=0x10', 'query parameters'],
  ['/api/v1/tags?q=echo%00', 'query parameters'],
])('%s is a 400 that names the %s without echoing the input', async (path, part) => {
  const response = await t.app.request(path)
  const { detail } = await response.json()
  expect([response.status, detail.includes(part), detail.includes('echo')]).toEqual([400, true, false])
})

test.each([
  '/japan/api/v1/nothing',
  '/japan/api/v1/areas/osaka',
  '/japan/api/v1/assets/DNK-JP-13-99999999',
  '/api/v1/nothing',
])('%s is a 404 ApiProblem', async (path) => {
  expect(await (await t.app.request(path)).json()).toEqual({
    status: 404,
    title: 'Not Found',
    detail: expect.any(String),
  })
})

test.each(['POST', 'DELETE', 'OPTIONS'])(
  '%s on any path of the registry API is 405 with Allow: GET, HEAD',
  async (method) => {
    for (const path of ['assets', 'nothing']) {
      const response = await t.app.request(`/japan/api/v1/${path}`, { method })
      expect([response.status, response.headers.get('Allow')]).toEqual([405, 'GET, HEAD'])
    }
  },
)

test.each([
  ['/japan/tokyo/chiyoda/?page=2', '/japan/tokyo/chiyoda?page=2'],
  ['/japan/api/v1/assets//', '/japan/api/v1/assets'],
])('a trailing slash in %s is a 308 to %s, query string intact', async (path, location) => {
  const response = await t.app.request(path)
  expect([response.status, response.headers.get('Location')]).toEqual([308, location])
})

test('the registry is keyless: a token sent to it is not looked at', async () => {
  expect((await t.app.request('/japan/api/v1/assets', { headers: { Authorization: 'Bearer anything' } })).status).toBe(
    200,
  )
})

test('a preflight lets any page send a token', async () => {
  const headers = {
    Origin: 'https://elsewhere.example',
    'Access-Control-Request-Method': 'GET',
    'Access-Control-Request-Headers': 'authorization',
  }
  const response = await t.app.request('/api/v1/datasets', { method: 'OPTIONS', headers })
  expect([response.status, response.headers.get('Access-Control-Allow-Headers')]).toEqual([204, 'authorization'])
})

test('a body that is not JSON is a 400', async () => {
  const response = await t.app.request('/api/v1/query', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: '{',
  })
  expect(await response.json()).toMatchObject({ status: 400, detail: expect.stringContaining('not JSON') })
})

test('a request is logged without its query string', async () => {
  await t.app.request('/api/v1/tags?q=confidential')
  expect(t.logged.at(-1)).toEqual({
    level: 30,
    time: expect.any(Number),
    method: 'GET',
    path: '/api/v1/tags',
    status: 200,
    ms: expect.any(Number),
    msg: 'request',
  })
})

test('a Host that is longer than any name is refused, since links are made from it', async () => {
  const statusAt = async (host) => (await t.app.request(`http://${host}/api/v1/datasets`)).status
  const name = Array(4).fill('a'.repeat(62)).join('.')
  expect([await statusAt(`${name}:65535`), await statusAt(name + name)]).toEqual([200, 400])
})
