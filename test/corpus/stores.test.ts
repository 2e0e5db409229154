import { afterAll, beforeAll, expect, test } from 'vitest'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { importSources } from '../../src/ingest/registry/import-sources.ts'
import { allBuildings } from '../../src/registry/index.ts'
import { harvested } from '../ingest/harvest/records.ts'
import { startPostgres, startS3 } from '../support/services.ts'
import { testSite } from '../support/site.ts'
import { testDatabase, testStorage } from '../support/stores.ts'
import { corpusPath } from './corpus.ts'
import { labelledRows } from './labelled.ts'

// The corpus is taken in twice, on SQLite and a folder and on PostgreSQL and S3, and both are asked the same.

const LONG = { timeout: 1_200_000 }

let services
let sites
beforeAll(async () => {
  services = await Promise.all([startPostgres(), startS3()])
  const shared = { database: await testDatabase(services[0].url), ...testStorage(services[1].url) }
  sites = await Promise.all([testSite({ database: undefined }), testSite(shared)])
})
afterAll(async () => {
  for (const t of sites) await t.close()
  for (const service of services) await service.remove()
})

const onBoth = (work) => Promise.all(sites.map(work))
/** Each site draws its own UUIDs. */
const withoutUuids = (text) => JSON.parse(text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'UUID'))

/** Asks both sites, expects the same of each, and gives how many answers had items. */
async function compare(paths, view = (answer) => answer) {
  let found = 0
  for (const path of paths) {
    const [embedded, shared] = await onBoth(async ({ app }) => withoutUuids(await (await app.request(path)).text()))
    expect(view(shared), path).toEqual(view(embedded))
    if (embedded.items?.length > 0 || embedded.fields) found++
  }
  return found
}

const searching = (path, queries) => queries.map((query) => `${path}?${new URLSearchParams(query)}`)

test("Tokyo's datasets match the same searches, in the same order", LONG, async () => {
  await onBoth((t) => harvested(t, corpusPath('catalog/tokyo-ckan-package-show.tar.gz')))
  const queries = [...labelledRows('dataset-searches.tsv').map(({ search }) => search), '区', '人口', 'AED', '2020']
  expect(
    await compare(
      searching(
        '/api/v1/datasets',
        queries.map((q) => ({ q })),
      ),
    ),
  ).toBeGreaterThan(90)
})

test('the documents give the same passages', LONG, async () => {
  await onBoth(({ site }) => importFiles(site, { paths: [corpusPath('documents')] }))
  const paths = searching(
    '/api/v1/passages',
    labelledRows('passage-questions.tsv').map(({ keywords }) => ({ q: keywords })),
  )
  const view = ({ items }) => items.map(({ source, position, text }) => [source.resourceName, position, text])
  expect(await compare(paths, view)).toBeGreaterThan(50)
})

test('every building has the same ID, fields and sources, and is found by the same searches', LONG, async () => {
  const [embedded, shared] = await onBoth(async ({ site }) => {
    await importSources(site, { paths: [corpusPath('buildings')] })
    const buildings = []
    for await (const batch of allBuildings(site.db)) buildings.push(...withoutUuids(JSON.stringify(batch)))
    return buildings
  })
  expect(embedded.length).toBeGreaterThan(1000)
  expect(shared.length).toBe(embedded.length)
  for (const [index, building] of embedded.entries()) expect(shared[index]).toEqual(building)

  const named = embedded.filter(({ fields }) => fields.name && fields.address)
  const some = named.filter((_, index) => index % Math.ceil(named.length / 50) === 0)
  const queries = some.flatMap(({ fields: { name, address } }) => [name, address, name.slice(0, 1)].map((q) => ({ q })))
  const paths = [...searching('/japan/api/v1/assets', queries), ...some.map(({ id }) => `/japan/api/v1/assets/${id}`)]
  expect(await compare(paths)).toBeGreaterThan(150)
})
