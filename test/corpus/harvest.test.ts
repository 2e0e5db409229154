import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { ckan, harvested } from '../ingest/harvest/records.ts'
import { testSite } from '../support/site.ts'
import { corpusPath } from './corpus.ts'

const ARCHIVE = corpusPath('catalog/tokyo-ckan-package-show.tar.gz')

let t
let outcomes
beforeAll(async () => {
  t = await testSite()
  outcomes = await harvested(t, ARCHIVE)
}, 300_000)
afterAll(() => t.close())

async function everyPackage(site) {
  const pages = [0, 1000, 2000, 3000].map((start) =>
    ckan(site, 'package_search', { start, rows: 1000, sort: 'id asc' }),
  )
  return (await Promise.all(pages)).flatMap(({ results }) => results)
}

/** The paths at which `served` lacks or changes something of `source`. */
function lost(source, served, path = '') {
  if (typeof source !== 'object' || source === null) return source === served ? [] : [path]
  if (Array.isArray(source) && source.length !== served?.length) return [path]
  return Object.entries(source).flatMap(([key, value]) => lost(value, served?.[key], `${path}/${key}`))
}

test("Tokyo's 3,029 datasets come back with no field lost", { timeout: 120_000 }, async () => {
  expect(outcomes.filter(({ status }) => status === 'added')).toHaveLength(3029)
  await t.write({ '.keep': '' })
  execFileSync('tar', ['-xzf', ARCHIVE, '-C', t.path()])
  const served = new Map((await everyPackage(t)).map((one) => [one.id, one]))
  const sources = readdirSync(t.path('package_show')).map(
    (name) => JSON.parse(readFileSync(t.path('package_show', name), 'utf8')).result,
  )
  // The archive has 208 datasets that were made again under the same name, and only one of each pair can keep it.
  const isOlder = (source) =>
    sources.some(({ name, metadata_created }) => name === source.name && metadata_created > source.metadata_created)
  const expected = sources.map((source) =>
    isOlder(source) ? { ...source, name: `${source.name}-${source.id.slice(0, 8)}` } : source,
  )
  expect(expected.flatMap((source) => lost(source, served.get(source.id), source.id)).slice(0, 10)).toEqual([])
})

test('a second site harvests it to the same catalog', { timeout: 300_000 }, async () => {
  const second = await testSite()
  onTestFinished(() => second.close())
  await harvested(second, await t.listen())
  const [ours, theirs] = [await everyPackage(t), await everyPackage(second)]
  expect([...lost(ours, theirs), ...lost(theirs, ours)].slice(0, 10)).toEqual([])
  const page = async (site) =>
    Promise.all(
      ours.slice(0, 200).map(async ({ id }) => ({ ...(await site.client().getDataset({ nameOrId: id })), etag: '' })),
    )
  expect(await page(second)).toEqual(await page(t))
})

test("the USDA's data.json comes back with no field lost", async () => {
  const [site, path] = [await testSite(), corpusPath('catalog/dcat/usda.gov.data.json')]
  onTestFinished(() => site.close())
  await harvested(site, path)
  const { dataset: served } = await (await site.app.request('/data.json')).json()
  for (const source of JSON.parse(readFileSync(path, 'utf8')).dataset)
    expect(
      lost(
        source,
        served.find(({ identifier }) => identifier === source.identifier),
      ),
    ).toEqual([])
})
