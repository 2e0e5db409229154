import { gunzipSync } from 'node:zlib'
import { afterAll, expect, test } from 'vitest'
import { pageSettings } from '../../../src/app/page-settings.ts'
import { testSite } from '../../support/site.ts'
import { all, parse, textOf } from './read.ts'

const BASE = 'https://city.example/open'
const t = await testSite({ baseUrl: BASE, siteName: '見本市', baseMap: 'https://tiles.example/{z}/{x}/{y}.png' })
afterAll(t.close)
const get = (path, headers = {}) => t.app.request(path, { headers })
const page = async (path, headers = {}) => parse(await (await get(path, headers)).text())

test.each([
  ['', {}, 'en'],
  ['', { 'Accept-Language': 'fr, en;q=0.5, ja-JP;q=0.8' }, 'ja'],
  ['', { 'Accept-Language': 'ja', Cookie: 'lang=en' }, 'en'],
  ['?lang=ja', { Cookie: 'lang=en' }, 'ja'],
  ['?lang=xx', { 'Accept-Language': 'ja;q=0' }, 'en'],
])('"%s" with %o is in %s', async (query, headers, language) => {
  const document = await page(`/japan${query}`, headers)
  expect(document.documentElement.lang).toBe(language)
  expect(textOf(document.querySelector('h1'))).toBe({ en: 'Building registry', ja: '建物台帳' }[language])
})

test('a chosen language is remembered, by a reply that no cache keeps', async () => {
  const { headers } = await get('/?lang=ja')
  expect([headers.get('Set-Cookie'), headers.get('Cache-Control')]).toEqual([
    expect.stringMatching(/^lang=ja;/),
    'private, no-store',
  ])
})

test('a page is revalidated by its ETag, which differs by form and language', async () => {
  const replies = [await get('/'), await get('/index.md'), await get('/', { 'Accept-Language': 'ja' })]
  const tags = replies.map(({ headers }) => headers.get('ETag'))
  expect(new Set(tags).size).toBe(3)
  const again = await get('/', { 'If-None-Match': `W/${tags[0]}` })
  expect([again.status, await again.text(), again.headers.get('Cache-Control')]).toEqual([304, '', 'public, no-cache'])
  expect(again.headers.get('Vary')).toBe('Accept, Accept-Language, Authorization, Cookie, Accept-Encoding')
  expect((await get('/', { 'If-None-Match': tags[1] })).status).toBe(200)
})

test('no cache keeps what a token was shown', async () => {
  const { headers } = await get('/', { Authorization: `Bearer ${await t.token({ user: 'reader' })}` })
  expect([headers.get('Cache-Control'), headers.get('ETag')]).toEqual(['private, no-store', null])
})

test('canonical and alternate links use the public address, and drop stray parameters', async () => {
  const links = all(await page('/japan?utm_source=x&page=1'), '[rel=canonical], [rel=alternate]')
  expect(links.map((link) => link.getAttribute('href').replace(BASE, ''))).toEqual([
    '/japan',
    '/japan?lang=en',
    '/japan?lang=ja',
    '/japan',
    '/japan.md',
    '/japan/api/v1/areas',
  ])
  expect((await get('/japan.md')).headers.get('Link')).toBe(`<${BASE}/japan>; rel="canonical"`)
})

test('the policy allows nothing inline, and no other host than the base map', async () => {
  const policy = (await get('/')).headers.get('Content-Security-Policy')
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/)
  expect(new Set(policy.match(/https?:[^ ;]+|\*|unsafe/g))).toEqual(new Set(['https://tiles.example']))
})

test.each(['https://tiles.example/map.png', 'https://a;b/{z}/{x}/{y}', 'file:///{z}/{x}/{y}'])(
  '%s is refused as a base map',
  (baseMap) => expect(pageSettings.safeParse({ baseMap }).success).toBe(false),
)

test('a stylesheet is compressed and kept for good, but only under its own version', async () => {
  const path = (await page('/')).querySelector('[rel=stylesheet]').getAttribute('href').replace('/open', '')
  const [plain, packed] = [await get(path), await get(path, { 'Accept-Encoding': 'br, gzip' })]
  expect(gunzipSync(await packed.arrayBuffer()).toString()).toBe(await plain.text())
  expect(packed.headers.get('Cache-Control')).toContain('immutable')
  expect((await get('/assets/older/site.css')).headers.get('Cache-Control')).toBe('no-store')
})

test('the bundled libraries come with their licences', async () => {
  expect(await (await get('/assets/any/licences.txt')).text()).toMatch(
    /== @observablehq\/plot\n\nCopyright.*== maplibre-gl/s,
  )
})

test('a site with no buildings has no tab for them', async () => {
  expect(all(await page('/'), '.masthead nav a').map(textOf)).toEqual(['Datasets', 'API'])
})

test('a refused token and a wrong path get pages', async () => {
  expect(textOf((await page('/', { Authorization: 'Bearer wrong' })).querySelector('h1'))).toBe('401 Unauthorized')
  expect(textOf((await page('/nothing?lang=ja')).querySelector('h1'))).toBe('404 ページが見つかりません')
})
