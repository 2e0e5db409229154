import { afterAll, expect, test } from 'vitest'
import { testSite } from '../support/site.ts'

const t = await testSite({ rateLimit: 'on' })
afterAll(() => t.close())
const url = await t.listen()

test.each([
  ['GET', '/japan/api/v1/areas', '120'],
  ['HEAD', '/japan/api/v1/areas', '120'],
  ['GET', '/japan/api/v1/nothing', '120'],
  ['GET', '/api/v1/datasets', null],
  ['GET', '/', null],
])('%s %s has the usual headers once, over a socket as in process', async (method, path, limit) => {
  for (const { headers } of [await fetch(url + path, { method }), await t.app.request(path, { method })]) {
    const names = ['Access-Control-Allow-Origin', 'X-Content-Type-Options', 'X-RateLimit-Limit']
    expect(names.map((name) => headers.get(name))).toEqual(['*', 'nosniff', limit])
  }
})
