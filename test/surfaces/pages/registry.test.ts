import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { mergeBuildings, retireBuilding } from '../../../src/registry/index.ts'
import { box, building, openRegistry, point, town, venue } from '../../registry/made-up.ts'
import { testSite } from '../../support/site.ts'
import { all, jsonLdOf, parse, parseTwin, textOf } from './read.ts'

const ODD = '</script><b>[a](javascript:x) | *b*'
const registry = await openRegistry()
afterAll(registry.close)
await registry.load(
  {
    towns: [town('本町', box(-500, -500, 1500, 1500), { kana: 'ホンマチ' })],
    plateau: [
      building('tower', box(0, 0, 20, 20), { floorsAbove: 12, heightM: 48.5, type: 'office', owner: '千代田区' }),
      building('shed', box(40, 0), { heightM: 8 }),
      ...['kept', 'merged', 'retired', 'succeeded'].map((id, index) => building(id, box(index * 30, 60))),
      ...Array.from({ length: 20 }, (_, index) => building(`row-${index}`, box(index * 20, 400))),
    ],
    osm: [
      building('way/1', box(0, 0, 20, 20), { name: 'Tower', floorsAbove: 20 }, { sourceUrl: 'https://osm.example/1' }),
      building('way/2', box(200, 200), { name: ODD }, { sourceUrl: 'javascript:alert(1)' }),
      venue('node/1', point(5, 5), { name: 'Corner Shop' }),
    ],
  },
  { osm: { title: 'Volunteers' } },
)
const [tower, shed, odd, one, another, retired, succeeded] = await Promise.all(
  ['tower', 'shed', 'way/2', 'kept', 'merged', 'retired', 'succeeded'].map(registry.pageOf),
)
const { survivor, merged } = await mergeBuildings(registry.db, one.id, another.id)
await retireBuilding(registry.db, retired.id)
await retireBuilding(registry.db, succeeded.id, { into: tower.id })

const url = await registry.listen()
const get = (path, headers = {}) => fetch(url + path, { headers, redirect: 'manual' })
const text = async (path, headers = {}) => (await get(path, headers)).text()
const page = async (path, headers = {}) => parse(await text(path, headers))
const redirection = async (path) => get(path).then(({ status, headers }) => [status, headers.get('Location')])
const AS_MARKDOWN = { Accept: 'text/markdown' }
const TOWN = `/japan/tokyo/chiyoda/${tower.area.machiAza.slug}`
const HUBS = ['/japan', '/japan/tokyo', '/japan/tokyo/chiyoda', TOWN]

describe('the page surface', () => {
  test.each([...HUBS, tower.path, '/japan/owners/千代田区'])('%s has a twin, by .md or by Accept', async (path) => {
    const twin = await get(`${path}.md`)
    expect([twin.status, twin.headers.get('Content-Type')]).toEqual([200, 'text/markdown; charset=utf-8'])
    expect(await text(path, AS_MARKDOWN)).toBe(await twin.text())
    expect((await get(path)).headers.get('Vary')).toMatch(/\bAccept,/)
  })

  test.each([
    ['text/html,application/xhtml+xml,*/*;q=0.8', 'html'],
    ['*/*', 'html'],
    ['text/markdown, text/html;q=0.9', 'markdown'],
    ['text/markdown;q=0.5, text/html', 'html'],
    ['text/markdown;q=0', 'html'],
  ])('Accept: %s gets %s', async (Accept, type) => {
    expect((await get('/japan', { Accept })).headers.get('Content-Type')).toBe(`text/${type}; charset=utf-8`)
  })

  test.each([
    ['an area with no buildings', '/japan/osaka'],
    ['an invalid slug', '/japan/Tokyo_!'],
    ['an invalid slug above a real building', tower.path.replace('chiyoda', 'Chi_yoda')],
    ['a slug with a NUL', '/japan/tokyo%00'],
    ['an unknown building', `${TOWN}/building-99999999`],
    ['a path that is too deep', `${tower.path}/more`],
    ['a malformed ID', '/japan/id/DNK-JP-13-1'],
    ['an unknown ID', '/japan/id/DNK-JP-13-99999999'],
    ['an ID retired with no successor', `/japan/id/${retired.id}`],
    ['an owner of nothing', '/japan/owners/nobody'],
    ['a page that is no positive integer', `${TOWN}?page=0`],
    ['a page past the last', `${TOWN}?page=3`],
  ])('%s is the 404 page, or the Markdown recovery body', async (_name, path) => {
    const reply = await get(path)
    expect([reply.status, textOf(parse(await reply.text()).querySelector('h1'))]).toEqual([404, '404 Not Found'])
    for (const twin of [await get(path, AS_MARKDOWN), await get(path.replace(/\?|$/, '.md$&'))]) {
      expect([twin.status, twin.headers.get('Content-Type')]).toEqual([404, 'text/markdown; charset=utf-8'])
      const body = await twin.text()
      for (const part of ['names no record', 'DNK-JP-<2-digit prefecture>-<8 digits>', '/japan/search', '/llms.txt)'])
        expect(body).toContain(part)
    }
  })

  test('400 is for an escape that does not decode, and for nothing else', async () => {
    for (const path of ['/japan/%E0%A4%A', '/japan/id/%zz', `${TOWN}/%ff.md`])
      expect((await get(path)).status).toBe(400)
    const reply = await get('/japan/search?heightMin=tall')
    expect([reply.status, await reply.text()]).toEqual([200, expect.stringContaining('heightMin: ')])
  })

  test('an ID leads to its path with a 301, and its .md to the twin', async () => {
    expect(await redirection(`/japan/id/${tower.id}`)).toEqual([301, tower.path])
    expect(await redirection(`/japan/id/${tower.id}.md`)).toEqual([301, `${tower.path}.md`])
  })

  test("a merged or retired ID, and its old path, lead to the survivor's path", async () => {
    const { path } = await registry.get(`assets/${survivor}`)
    expect(await redirection(`/japan/id/${merged}`)).toEqual([301, path])
    expect(await redirection(`/japan/id/${merged}.md`)).toEqual([301, `${path}.md`])
    expect(await redirection(`/japan/id/${succeeded.id}`)).toEqual([301, tower.path])
    expect(await redirection(`${succeeded.path}.md?lang=ja`)).toEqual([301, `${tower.path}.md?lang=ja`])
  })

  test('a trailing slash is a 308 with the query intact', async () => {
    expect(await redirection('/japan/tokyo/chiyoda/?page=2&a=%20')).toEqual([308, '/japan/tokyo/chiyoda?page=2&a=%20'])
    expect(await redirection('/japan/')).toEqual([308, '/japan'])
    expect(await redirection('//elsewhere.example/')).toEqual([404, null])
  })

  test('the 601st request of a minute is a Markdown 429, and no page reports its budget', async () => {
    const t = await testSite({ rateLimit: 'on' })
    onTestFinished(t.close)
    t.clock.time += 48_000
    for (let count = 1; count < 600; count++) await t.app.request('/japan/tokyo/')
    const [last, refused] = [await t.app.request('/japan'), await t.app.request('/japan')]
    expect([last.status, refused.status, refused.headers.get('Retry-After')]).toEqual([200, 429, '12'])
    expect(refused.headers.get('Content-Type')).toBe('text/markdown; charset=utf-8')
    expect(await refused.text()).toBe(
      '# 429 Too Many Requests\n\nThis page surface allows 600 requests per minute. Retry after 12 seconds.\n',
    )
    expect([...last.headers.keys(), ...refused.headers.keys()].join()).not.toContain('x-ratelimit')
  })

  test('a path under the API that is no endpoint stays a JSON problem', async () => {
    expect(await (await get('/japan/api/v1/nothing')).json()).toMatchObject({ status: 404 })
  })

  const connection = (panel) => ({
    title: textOf(panel.querySelector('h2')),
    control: textOf(panel.querySelector('details summary')),
    url: textOf(panel.querySelector('details code')),
    json: JSON.parse(textOf(all(panel, 'details code')[1])),
  })
  const control = (server = '/japan/mcp') => ({
    control: 'Connect an agent with MCP',
    url: url + server,
    json: { mcpServers: { daicho: { url: url + server } } },
  })

  test.each(['/', ...HUBS])('%s shows how to connect an agent in "Build with this data"', async (path) => {
    expect(connection((await page(path)).querySelector('#build'))).toEqual({
      title: 'Build with this data',
      ...control(path === '/' ? '/mcp' : undefined),
    })
  })

  test('a building shows it in "API & agent", which "Use this data" beside the title leads to', async () => {
    const document = await page(tower.path)
    const link = all(document, '.heading a').find((each) => textOf(each) === 'Use this data')
    expect(connection(document.querySelector(link.getAttribute('href')))).toEqual({
      title: 'API & agent',
      ...control(),
    })
  })
})

describe("a building's page", () => {
  const fact = (document, label) => all(document, '#facts dt').find((term) => textOf(term) === label).nextElementSibling

  test('leads from each value to the record that it came from', async () => {
    const document = await page(tower.path)
    const recordOf = (label) =>
      document.querySelector(fact(document, label).querySelector('.cite a').getAttribute('href'))
    expect(textOf(fact(document, 'Height'))).toMatch(/^48\.5 m/)
    expect(textOf(recordOf('Height').querySelector('code'))).toBe('tower')
    expect(textOf(recordOf('Name').querySelector('code'))).toBe('way/1')
    expect(recordOf('Name').querySelector('[href="https://osm.example/1"]')).not.toBeNull()
  })

  test('sets conflicting values side by side, and lists venues, neighbours and credits', async () => {
    const document = await page(tower.path)
    expect(all(document, '#conflicts li').map(textOf)).toEqual([
      '12 Published — Source: plateau (plateau, tower)',
      '20 — Source: Volunteers (osm, way/1)',
    ])
    expect(textOf(document.querySelector('#venues li'))).toContain('Corner Shop')
    expect(document.querySelector('#nearby li a').getAttribute('href')).toBe(shed.path)
    expect(all(document, '#attribution li').map(textOf).sort()).toEqual([
      'osm makers · osm licence',
      'plateau makers · plateau licence',
      'towns makers · towns licence',
    ])
  })

  test('marks an estimate, and keeps it out of JSON-LD', async () => {
    const document = await page(shed.path)
    expect(textOf(fact(document, 'Floors above ground'))).toMatch(/^2 Estimate Height ÷/)
    expect(await text(`${shed.path}.md`)).toContain('- Floors above ground: 2 (Estimate) ')
    expect(jsonLdOf(document).additionalProperty).toEqual([{ '@type': 'PropertyValue', name: 'heightM', value: 8 }])
  })

  test("keeps a source's text as text", async () => {
    const [document, twin] = [await page(odd.path), parseTwin(await text(`${odd.path}.md`))]
    expect([document, twin].map((each) => textOf(each.querySelector('h1')))).toEqual([ODD, ODD])
    expect(jsonLdOf(document).name).toBe(ODD)
    expect([document, twin].flatMap((each) => all(each, 'b, [href^="javascript"]'))).toEqual([])
  })
})

test('a long public page is compressed for those who take that, and is still revalidated', async () => {
  const [plain, packed] = await Promise.all(
    ['identity', 'gzip'].map((coding) => get(tower.path, { 'Accept-Encoding': coding })),
  )
  expect([plain, packed].map(({ headers }) => headers.get('Content-Encoding'))).toEqual([null, 'gzip'])
  expect(await packed.text()).toBe(await plain.text())
  const again = await get(tower.path, { 'If-None-Match': packed.headers.get('ETag') })
  expect([again.status, again.headers.get('Content-Encoding')]).toEqual([304, null])
})

test('a site with buildings has a tab for them', async () => {
  expect(all(await page('/'), '.masthead nav a').map(textOf)).toEqual(['Datasets', 'Buildings', 'API'])
})

test('a town lists each of its buildings once, over its pages', async () => {
  const pages = [await page(TOWN), await page(`${TOWN}?page=2`)]
  const listed = pages.flatMap((each) => all(each, '.results h3 a').map((link) => link.getAttribute('href')))
  expect(listed.sort()).toEqual((await registry.buildings()).map(({ path }) => path).sort())
})

test('a search form with its empty fields finds what the API finds, and says what a filter left out', async () => {
  const document = await page('/japan/search?q=&type=&prefecture=tokyo&heightMin=40&heightMax=')
  expect(all(document, '.results h3').map(textOf)).toEqual(['Tower'])
  expect(textOf(document.querySelector('.notice'))).toBe(
    'Height is not on record for 22 buildings, which this filter leaves out.',
  )
})
