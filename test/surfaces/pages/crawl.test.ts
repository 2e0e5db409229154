import { afterAll, expect, test } from 'vitest'
import { datasetBlocks, datasetsInBlock } from '../../../src/catalog/sitemap.ts'
import { importSources } from '../../../src/ingest/registry/import-sources.ts'
import { allBuildings } from '../../../src/registry/index.ts'
import { addExampleDataset, exampleSite } from '../../contract/fixture.ts'
import { collect } from '../../registry/made-up.ts'
import { all, parse, parseTwin, textOf } from './read.ts'

const ORIGIN = 'http://localhost'
const MOST_PAGES = 3000
/** All that a twin may leave out. Of what a page marks to be skipped, that is its links and labels alone. */
const CONTROLS = `form, button, svg, script, template, textarea, select, [hidden],
  a[data-markdown], [data-markdown] :is(a, summary, label)`
const t = await exampleSite()
afterAll(t.close)
await importSources(t.site, { paths: ['examples/district/mihon-osm.osm'], publishSources: true })
await addExampleDataset(t, 'odd', '&<i>*a*|[b]', { organization: 'city', title: '<i>[a](b)</i> *c* | `d`' })
const hidden = await addExampleDataset(t, 'hidden-set', '極秘', { organization: 'city', private: true })
const SECRETS = new RegExp(['極秘', encodeURIComponent('極秘'), ...Object.values(hidden)].join('|'))

async function fetchFollowing(url) {
  const reply = await t.app.request(url)
  const location = reply.headers.get('Location')
  if (location) return fetchFollowing(new URL(location, url).href)
  const type = reply.headers.get('Content-Type') ?? ''
  const body = await reply.text()
  return { url, status: reply.status, type, body, document: type.includes('html') ? parse(body) : undefined }
}

function linksOf({ url, type, body, document }) {
  const elements = all(
    document ?? parseTwin(/markdown|plain/.test(type) ? body : ''),
    '[href], [src], form:not([method])',
  )
  const written = elements.map(
    (each) => each.getAttribute('href') ?? each.getAttribute('src') ?? each.getAttribute('action'),
  )
  const listed = [...body.matchAll(/(?<=<loc>|^Sitemap: )[^<\n]+/gm)].flat()
  return [...written, ...listed].map((link) => new URL(link ?? '', url)).filter(({ origin }) => origin === ORIGIN)
}

/** Filters and sorts combine without end, so a path is visited once with each set of parameter names. */
const kindOf = ({ pathname, searchParams }) =>
  pathname + [...new Set(searchParams.keys())].filter((name) => name !== 'lang').sort()

const queue = new Map(['/', '/robots.txt'].map((path) => [path, { link: ORIGIN + path, from: '' }]))
const visited = []
for (const { link, from } of queue.values()) {
  if (visited.length === MOST_PAGES) throw new Error(`The crawl does not end: ${link}`)
  const page = { ...(await fetchFollowing(link)), from }
  visited.push(page)
  for (const next of linksOf(page))
    if (!queue.has(kindOf(next))) queue.set(kindOf(next), { link: next.href.split('#')[0], from: link })
}
const pages = visited.filter(({ document, url }) => document && !url.endsWith('/docs'))
const buildings = (await collect(allBuildings(t.site.db))).map(({ path }) => path)
const locations = (body) => [...body.matchAll(/<loc>http:\/\/localhost([^<]+)/g)].map(([, path]) => path)

test('a crawl from / reaches every building and public dataset, and finds no broken link', () => {
  expect(
    visited.filter(({ status }) => status !== 200).map(({ from, url, status }) => `${from} → ${url}: ${status}`),
  ).toEqual([])
  const paths = pages.map(({ url }) => new URL(url).pathname)
  expect(paths).toEqual(expect.arrayContaining([...buildings, '/datasets/population', `/resources/${t.ids.table}`]))
})

test('every link within a page has its target', () => {
  const dangling = pages.flatMap(({ url, document }) =>
    all(document, 'a[href^="#"]').flatMap((link) => {
      const id = link.getAttribute('href').slice(1)
      return document.getElementById(decodeURIComponent(id)) ? [] : `${url}#${id}`
    }),
  )
  expect(dangling).toEqual([])
})

test("every page's twin has all its text, in order, and its links to other sites", async () => {
  const squeezed = (node) => node.textContent.replace(/\s/g, '')
  const textsOf = (node) => (node.nodeType === 3 ? [squeezed(node)] : [...node.childNodes].flatMap(textsOf))
  const outside = (root) => all(root, 'a[href^="http"]').map((link) => decodeURI(link.getAttribute('href')))
  const lacking = []
  for (const { url, body } of pages) {
    const main = parse(body).querySelector('main')
    for (const control of all(main, CONTROLS)) control.remove()
    const twin = parseTwin(await (await t.app.request(url, { headers: { Accept: 'text/markdown' } })).text())
    const said = squeezed(twin.body)
    let at = 0
    for (const text of textsOf(main)) {
      at = said.indexOf(text, at)
      if (at < 0) lacking.push(`${url}: ${text}`)
      at = at < 0 ? 0 : at + text.length
    }
    expect(outside(twin), url).toEqual(expect.arrayContaining(outside(main)))
    expect(textOf(twin.querySelector('h1')), url).toBe(textOf(main.querySelector('h1')))
  }
  expect(lacking).toEqual([])
})

test("nothing that was reached is private, or has a publisher's markup", () => {
  expect(visited.filter(({ body }) => SECRETS.test(body)).map(({ url }) => url)).toEqual([])
  expect(pages.filter(({ body }) => body.includes('<i>')).map(({ url }) => url)).toEqual([])
})

test('the sitemaps list every building and public dataset once, and only pages that answer there', () => {
  const listed = visited.filter(({ body }) => body.includes('<urlset')).flatMap(({ body }) => locations(body))
  expect(listed).toEqual([...new Set(listed)])
  expect(listed).toEqual(
    expect.arrayContaining([...buildings, '/', '/japan/tokyo', '/datasets/population', '/datasets/odd']),
  )
  expect(pages.map(({ url }) => url)).toEqual(
    expect.arrayContaining(listed.map((path) => expect.stringContaining(path))),
  )
})

test('blocks of datasets leave none out', async () => {
  const names = (await t.client().searchDatasets({ limit: 50 })).items.map(({ name }) => name).sort()
  const firsts = await datasetBlocks(t.site.db, 2)
  const blocks = await Promise.all(firsts.map((first) => datasetsInBlock(t.site.db, first, 2)))
  expect(blocks.length).toBeGreaterThan(1)
  expect(blocks.flat().map(({ name }) => name)).toEqual(names)
})

test('what crawlers read is the same for an administrator, whose home page has more', async () => {
  const headers = { Authorization: `Bearer ${await t.token({ user: 'root', sysadmin: true })}` }
  const asAdmin = async (url) => (await t.app.request(url, { headers })).text()
  expect(await asAdmin('/')).toMatch(SECRETS)
  const files = visited.filter(({ url }) => /\.(xml|txt)$/.test(url))
  expect(files.map(({ url }) => url)).toContain(`${ORIGIN}/llms.txt`)
  for (const { url, body } of files) expect(await asAdmin(url)).toBe(body)
})
