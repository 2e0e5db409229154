import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../../src/catalog/take-back/target.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { outcomeAsJson, outcomeAsText } from '../../../src/cli/registry-report.ts'
import { markRemoved } from '../../../src/ingest/registry/editions.ts'
import { changeRegistry, followCatalog } from '../../../src/ingest/registry/follow-catalog.ts'
import { importSources } from '../../../src/ingest/registry/import-sources.ts'
import { collection, feature, polygon, square } from '../../registry/sources/read.ts'
import { pointShapefile, ZONE_IX } from '../../registry/sources/shapefile.ts'
import { testSite } from '../../support/site.ts'

let t: Awaited<ReturnType<typeof testSite>>
beforeEach(async () => {
  t = await testSite()
})
afterEach(() => t.close())

const outline = (name, at = 0) =>
  collection([
    feature(
      { building: 'yes', name, 'addr:full': '東京都港区海岸1-1' },
      polygon(square(139.7 + at)),
      `way/${at * 100 + 1}`,
    ),
  ])
const add = async (files, request = {}) => {
  await t.write(files)
  return (await importSources(t.site, { paths: Object.keys(files).map((name) => t.path(name)), ...request })).outcomes
}
const get = (path) => t.app.request(path)
const json = async (path) => (await get(path)).json()
const names = async () => (await json('/japan/api/v1/assets?prefecture=tokyo')).items.map(({ name }) => name).sort()
const resource = async (name) =>
  (await json('/api/v1/datasets/building-registry')).resources.find((each) => each.name === name)
const download = async (name) => (await get(`/api/v1/resources/${(await resource(name)).id}/download`)).text()
const query = async (name, sql) => {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ sql }) }
  return (await (await t.app.request(`/api/v1/resources/${(await resource(name)).id}/query`, request)).json()).rows
}
const set = async (target, state) => {
  await setState(t.site, await findTarget(t.site.db, target), state)
  await followCatalog(t.site)
}

describe('importing sources', { timeout: 60_000 }, () => {
  test('the district is joined, reported, and published as tables under its own label', async () => {
    const { outcomes } = await importSources(t.site, { paths: ['examples/district'] })
    const osm = outcomes.find(({ source }) => source === 'mihon-osm')
    expect(JSON.parse(outcomeAsJson(osm))).toMatchObject({
      status: 'added',
      read: 10,
      joined: 6,
      created: 1,
      venues: 2,
      skipped: 1,
      skipReasons: { 'street furniture': 1 },
    })
    expect(outcomeAsText(osm)).toContain('skipped 1: street furniture')

    expect(await query('buildings.csv', 'select count(*), count(owner), min(yearBuilt) from data')).toEqual([
      [14, 4, 1968],
    ])
    expect(await query('venues.parquet', "select hazards from data where name = '見本海浜公園'")).toEqual([
      ['earthquake fire'],
    ])
    expect(await query('source-records.csv', 'select count(*) from data')).toEqual([[12 + 7 + 5]])
    expect(await query('sources.csv', 'select distinct licence from data')).toEqual([['CC0 1.0']])
    const { features, attribution } = JSON.parse(await download('buildings.geojson'))
    expect([features.length, attribution]).toEqual([14, 'Made-up sample data from Daicho'])
    expect(await download('buildings.csv')).not.toContain('みほん不動産')
  })

  test('a file is private, and its citation public; publishing an edition publishes no other', async () => {
    const [{ resourceId }] = await add({ 'a.geojson': outline('=一館') })
    const status = async (version) => (await get(`/api/v1/resources/${resourceId}/download?version=${version}`)).status
    expect(await status(1)).toBe(404)
    const [{ id }] = (await json('/japan/api/v1/assets?prefecture=tokyo')).items
    expect((await json(`/japan/api/v1/assets/${id}`)).provenance.name).toMatchObject({ resourceId, version: 1 })
    expect(await download('buildings.csv')).toContain(`"'=一館"`)

    await add({ 'later.geojson': outline('二館') }, { source: 'a', publishSources: true })
    expect([await status(1), await status(2)]).toEqual([404, 200])
    expect((await json(`/japan/api/v1/assets/${id}`)).fields.name).toBe('二館')
    await add({ 'later.geojson': outline('三館') })
    expect([await status(3), await names()]).toEqual([404, ['三館']])
  })

  test('files of one name are different sources, the same bytes are one, and a bad file fails alone', async () => {
    const files = {
      'x/map.geojson': outline('一館'),
      'cut.geojson': outline('切').slice(0, -2),
      'y/map.geojson': outline('二館', 0.01),
      'copy.geojson': outline('一館'),
    }
    expect((await add(files)).map(({ status, source }) => [status, source])).toEqual([
      ['added', 'map'],
      ['failed', undefined],
      ['added', 'map-y'],
      ['unchanged', 'map'],
    ])
    expect(await names()).toEqual(['一館', '二館'])
    expect(await t.site.db.selectFrom('datasets').select('name').where('name', 'like', '%cut%').execute()).toEqual([])
  })

  test("a Shapefile's files are one source, stored so that it can be read again", async () => {
    const { shp, dbf } = pointShapefile([[-10_000, -40_000, '原点館']])
    const files = { 'b.dbf': dbf, 'b.shp': shp, 'b.prj': ZONE_IX }
    const request = { area: '13103', mapping: { kind: 'building', columns: { name: 'NM' } } }
    expect(await add(files, request)).toMatchObject([{ status: 'added', counts: { created: 1 } }])
    expect(await add(files)).toMatchObject([{ status: 'unchanged' }])
  })
})

describe('taking a source back', { timeout: 60_000 }, () => {
  test('the registry follows what is withdrawn and reinstated, and an import does not undo it', async () => {
    await add({ 'a.geojson': outline('一館') })
    await add({ 'a.geojson': outline('二館') })
    await set('source-a@2', 'withdrawn')
    expect(await names()).toEqual(['一館'])
    await set('source-a', 'withdrawn')
    expect(await add({ 'a.geojson': outline('三館') })).toMatchObject([
      { message: expect.stringContaining('reinstate source-a') },
    ])
    expect(await query('buildings.parquet', 'select count(*) from data')).toEqual([[0]])
    await set('source-a', 'active')
    expect(await names()).toEqual(['一館'])
  })

  test('a removed source stays out until it is imported again', async () => {
    await add({ 'a.geojson': outline('一館'), 'b.geojson': outline('二館', 0.01) })
    await changeRegistry(t.site, () => markRemoved(t.site.db, 'a'))
    await followCatalog(t.site)
    expect(await names()).toEqual(['二館'])
    await expect(markRemoved(t.site.db, 'a')).rejects.toThrow('No source is named a')
    await add({ 'a.geojson': outline('一館') })
    expect(await names()).toEqual(['一館', '二館'])
  })

  test('a purged source leaves none of its values on disk, and returns only on purpose', async () => {
    await add({ 'a.geojson': outline('zzsecretzz'), 'b.geojson': outline('二館', 0.01) })
    const holders = async () => {
      const entries = await readdir(t.data, { recursive: true, withFileTypes: true })
      const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
      const found = await Promise.all(paths.map(async (path) => (await readFile(path)).includes('zzsecretzz')))
      return paths.filter((_, index) => found[index])
    }
    expect(await holders()).not.toEqual([])
    await purge(t.site, await findTarget(t.site.db, 'source-a'))
    await followCatalog(t.site)
    expect([await names(), await holders()]).toEqual([['二館'], []])

    await importSources(t.site, { paths: [t.path()] })
    expect([await names(), await holders()]).toEqual([['二館'], []])
    await importSources(t.site, { paths: [t.path()], includePurged: true })
    expect(await names()).toContain('zzsecretzz')
  })
})
