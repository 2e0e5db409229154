import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { isAllowed, RefusedAddress, RestingHost, Web } from '../../../src/ingest/links/web.ts'
import { loopback, toLoopback } from './loopback.ts'

const web = (allowHosts = [], options = {}) => new Web({ allowHosts, fetchPauseMs: 0, lookup: toLoopback, ...options })
const read = async (client, url) => text((await client.get(new URL(url))).body)

test.each(['127.0.0.1', 'localhost', 'files.test', '2130706433', '0x7f.1', '[::1]', '[::ffff:127.0.0.1]'])(
  '%s is refused before anything is sent',
  async (host) => {
    const { port, requests } = await loopback(() => 'secret')
    for (const scheme of ['http', 'https'])
      await expect(read(web(), `${scheme}://${host}:${port}`)).rejects.toThrow(RefusedAddress)
    expect(requests).toEqual([])
  },
)

test('a host is allowed by its name, or by its name and one port', async () => {
  const { port } = await loopback(() => ({ headers: { 'content-encoding': 'gzip' }, body: gzipSync('open') }))
  const url = `http://files.test:${port}`
  expect(await read(web(['Files.Test']), url)).toBe('open')
  expect(await read(web([`files.test:${port}`]), url)).toBe('open')
  await expect(read(web([`files.test:${port + 1}`, 'test', '127.0.0.1']), url)).rejects.toThrow(RefusedAddress)
})

test('each redirect is checked for itself', async () => {
  const inner = await loopback(() => 'inner')
  const outer = await loopback(({ searchParams }) => ({
    status: 302,
    headers: { location: searchParams.get('to') ?? '/' },
  }))
  for (const to of [inner.url, `http://other.test:${inner.port}`])
    await expect(read(web([outer.host]), `${outer.url}?to=${to}`)).rejects.toThrow(RefusedAddress)
  await expect(read(web([outer.host]), `${outer.url}?to=file:///nothing`)).rejects.toThrow(/protocol|Only http/)
  await expect(read(web([outer.host]), outer.url)).rejects.toThrow(/Redirected/)
  expect(inner.requests).toEqual([])
  expect(await read(web([outer.host, inner.host]), `${outer.url}?to=${inner.url}`)).toBe('inner')
})

test('a host that is not allowed cannot redirect to one that is', () => {
  const [outside, inside] = [new URL('http://outside.test'), new URL('http://inside.test')]
  expect([isAllowed(['inside.test'], [inside]), isAllowed(['inside.test'], [outside, inside])]).toEqual([true, false])
})

test('a host that asks for a long rest gets no more requests', async () => {
  const { url, host, requests } = await loopback(() => ({ status: 429, headers: { 'retry-after': '3600' } }))
  const client = web([host])
  expect((await client.get(new URL(url))).status).toBe(429)
  await expect(read(client, url)).rejects.toThrow(RestingHost)
  expect(requests).toMatchObject([{ headers: { 'user-agent': expect.stringMatching(/^Daicho\//) } }])
})

test('requests to one host are spaced', async () => {
  const { url, host, requests } = await loopback(() => 'x')
  const [client, start] = [web([host], { fetchPauseMs: 40 }), Date.now()]
  await Promise.all([1, 2, 3].map(() => read(client, url)))
  expect(requests[2].at - start).toBeGreaterThanOrEqual(78)
})
