import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseAddress, townKey, townKeysOf } from '../../src/registry/addresses/index.ts'
import { readPath } from '../registry/sources/read.ts'
import { corpusPath } from './corpus.ts'

const files = readFileSync(corpusPath('BUILDINGS.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([path, count, box]) => ({ path, count, box }))
const itemsOf = async (path, options = {}) => (await readPath(corpusPath('buildings', path), options)).items
const having = (items, field) => items.filter((item) => item.fields?.[field] !== undefined).length

test.each(files)('$path gives $count', { timeout: 60_000 }, async ({ path, count, box }) => {
  const { items } = await readPath(corpusPath(path))
  const [, all] = /^(\d+) (?:features|rows|bldg)/.exec(count) ?? []
  if (all) expect(items.filter(({ kind }) => kind !== 'skip')).toHaveLength(Number(all))
  // Of OpenStreetMap's ways and relations, each that is tagged as a building is one, or the outline of one.
  const drawn = [...count.matchAll(/(\d+) (?:ways|relations) with building/g)].map(([, number]) => Number(number))
  if (!all) {
    const buildings = items.filter(
      ({ kind, reason, sourceRecordId }) =>
        !sourceRecordId.startsWith('node/') && (kind === 'building' || reason?.startsWith('outline of')),
    )
    expect(buildings).toHaveLength(drawn.reduce((sum, number) => sum + number, 0))
    expect(items.filter(({ kind }) => kind !== 'skip').length).toBeGreaterThan(0)
  }
  const [, placed] = /(\d+) with coordinates/.exec(count) ?? []
  if (placed) expect(items.filter(({ geometry }) => geometry)).toHaveLength(Number(placed))
  if (!all || !box || items.some(({ repair }) => repair)) return
  const [west, south, east, north] = box.split(',').map(Number)
  const outside = items
    .flatMap(({ geometry }) => (geometry ? [geometry.coordinates.flat(3)] : []))
    .filter(([x, y]) => x < west - 1e-5 || x > east + 1e-5 || y < south - 1e-5 || y > north + 1e-5)
  expect(outside).toEqual([])
})

test("Shunan's placeholders are no values", async () => {
  const items = await itemsOf('shunan/plateau-51311624_bldg.gml')
  expect(['yearBuilt', 'floorsAbove', 'floorAreaM2'].map((field) => having(items, field))).toEqual([28, 82, 82])
})

test("Tokyo's six swapped rows are noticed", async () => {
  const items = await itemsOf('tokyo-wide/metropolitan-public-facilities.csv')
  expect(items.filter(({ repair }) => repair === 'swapped-coordinates')).toHaveLength(6)
})

test("Sapporo's register is the city's own under any file name", async () => {
  const items = await itemsOf('sapporo/011002publicfacility.csv', { fileName: 'download.csv' })
  expect(items.filter(({ fields }) => fields.owner === '札幌市').length).toBeGreaterThan(650)
  expect(items.find(({ fields }) => fields.name === '中小企業支援センター').kind).toBe('venue')
})

test.each([
  ['sapporo/011002publicfacility.csv', 'sapporo/abr-towns-011011.csv'],
  ['sapporo/gsi-emergency-sites-011002.geojson', 'sapporo/abr-towns-011011.csv'],
  ['shunan/gsi-emergency-sites-352152.geojson', 'shunan/abr-towns-352152.csv'],
  ['tokyo-wide/130001_evacuation_center.csv', 'ota/abr-towns-131113.csv'],
  ['tokyo-wide/ksj-P05-22_13.geojson', 'chiyoda/abr-towns-131016.csv'],
  ['tokyo-wide/ksj-P05-22_13.geojson', 'shibuya/abr-towns-131130.csv'],
])('95% of the addresses in %s name a town of %s', { timeout: 60_000 }, async (list, townList) => {
  const towns = await itemsOf(townList)
  const keys = new Set(towns.map(({ name }) => townKey(name)))
  const addresses = (await itemsOf(list))
    .filter((item) => item.municipalityCode === towns[0].municipalityCode)
    .map(({ fields }) => fields.address)
  const missed = addresses.filter((address) => !townKeysOf(parseAddress(address)).some((key) => keys.has(key)))
  expect(missed.length, missed.join(' ')).toBeLessThan(addresses.length * 0.05)
})
