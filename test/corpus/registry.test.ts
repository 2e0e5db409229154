import { readFileSync } from 'node:fs'
import inPolygon from '@turf/boolean-point-in-polygon'
import clipping from 'polygon-clipping'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { importSources } from '../../src/ingest/registry/import-sources.ts'
import { openRegistry } from '../registry/made-up.ts'
import { corpusPath } from './corpus.ts'

// Every file is imported in one command, with no mapping and no --area. docs/registry.md publishes these figures.

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))
const featuresOf = (path) => JSON.parse(readFileSync(corpusPath('buildings', path), 'utf8')).features
const percent = (part, whole) => Math.round((1000 * part) / whole) / 10

let registry
let outcomes
let buildings
let holders
const sourceOf = (path) => outcomes.find((outcome) => outcome.path.endsWith(path)).source
const holderOf = (sourceRecordId) => holders.get(sourceRecordId)

beforeAll(async () => {
  registry = await openRegistry()
  ;({ outcomes } = await importSources(registry.site, { paths: [corpusPath('buildings')] }))
  buildings = await registry.buildings()
  holders = new Map(buildings.flatMap((each) => each.sources.map(({ sourceRecordId }) => [sourceRecordId, each])))
})
afterAll(() => registry.close())

test.each(rowsOf(corpusPath('BUILDINGS.tsv')))('%s is recognised, and each record is accounted for', (path) => {
  const { status, counts } = outcomes.find((outcome) => outcome.path === corpusPath(path))
  const { read, joined, created, venues, unplacedVenues, sites, towns, skipped } = counts
  const used = joined + created + venues + unplacedVenues + sites + towns
  expect([status, used > 0]).toEqual(['added', true])
  expect(Object.values(skipped).reduce((sum, count) => sum + count, used)).toBe(read)
})

test('no building holds two records of one source', () => {
  const doubled = buildings.filter(({ sources }) => new Set(sources.map((each) => each.sourceId)).size < sources.length)
  expect(doubled).toEqual([])
})

/** Each pair of outlines that touch, measured by a clipping library and not by the registry's own geometry. */
function overlapsOf(osmPath, plateauPath) {
  const ringArea = (ring) =>
    Math.abs(ring.slice(1).reduce((sum, [x, y], at) => sum + (x - ring[at][0]) * (y + ring[at][1]), 0)) / 2
  const areaOf = (polygons) =>
    polygons.reduce(
      (sum, [outer, ...holes]) => holes.reduce((rest, hole) => rest - ringArea(hole), sum + ringArea(outer)),
      0,
    )
  const outlinesOf = (path) =>
    featuresOf(path).map(({ properties, geometry: { type, coordinates } }) => {
      const polygons = type === 'Polygon' ? [coordinates] : coordinates
      const [xs, ys] = [0, 1].map((axis) => polygons.flat(2).map((position) => position[axis]))
      const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
      return { id: properties.建物ID ?? properties.id, polygons, box, area: areaOf(polygons) }
    })
  const footprints = outlinesOf(plateauPath)
  return outlinesOf(osmPath).flatMap((a) =>
    footprints
      .filter(({ box }) => box[0] <= a.box[2] && a.box[0] <= box[2] && box[1] <= a.box[3] && a.box[1] <= box[3])
      .map((b) => {
        const shared = areaOf(clipping.intersection(a.polygons, b.polygons))
        return { osm: a.id, plateau: b.id, likeness: shared / (a.area + b.area - shared), covered: shared / a.area }
      }),
  )
}

describe('Shibuya', () => {
  let overlaps
  beforeAll(() => {
    overlaps = overlapsOf('shibuya/osm-buildings.geojson', 'shibuya/plateau-2020-footprints.derived.geojson')
  })
  const areJoined = ({ osm, plateau }) => holderOf(osm) === holderOf(plateau)

  test('joins at least 98% of its 1,027 pairs, and no others', () => {
    const pairs = overlaps.filter(({ likeness }) => likeness >= 0.5)
    expect(pairs).toHaveLength(1027)
    expect(pairs.filter(areJoined).length).toBeGreaterThanOrEqual(0.98 * 1027)
    expect(overlaps.filter((pair) => pair.likeness < 0.5 && areJoined(pair))).toEqual([])
  })

  test('at most 1% of a model-labelled sample of its joins are wrong', () => {
    const labelled = rowsOf(new URL('registry-labels.tsv', import.meta.url))
    const wrong = labelled.filter(([osm, plateau, label]) => {
      const partner = holderOf(osm).sources.find(({ sourceRecordId }) => sourceRecordId.includes('-bldg-'))
      return partner && (partner.sourceRecordId !== plateau || label === 'different')
    })
    expect(labelled).toHaveLength(200)
    expect(wrong.length).toBeLessThanOrEqual(2)
  })

  test('each other outline that lies mostly on a footprint is related to it, and so is no silent duplicate', async () => {
    const lying = overlaps.filter(({ osm, covered }) => covered >= 0.5 && holderOf(osm).sources.length === 1)
    const unrelated = []
    for (const { osm, plateau } of lying) {
      const { relations } = await registry.get(`assets/${holderOf(osm).id}`)
      if (!relations.some(({ id }) => id === holderOf(plateau).id)) unrelated.push(osm)
    }
    expect(unrelated).toEqual([])
    const all = buildings.filter(({ sources }) => /shibuya|^osm-buildings/.test(sources[0].sourceId))
    expect(percent(new Set(lying.map(({ osm }) => osm)).size, all.length)).toBeLessThanOrEqual(9.2)
  })

  test('the new tower replaces the five footprints that it covers', async () => {
    const [{ id }] = (await registry.search({ q: '渋谷アクシュ' })).items
    const { relations } = await registry.get(`assets/${id}`)
    expect(relations.filter(({ kind }) => kind === 'replaces')).toHaveLength(5)
  })
})

describe('Chiyoda', () => {
  const sourcesOfVenues = (venues) => venues.map(({ sources }) => sources.map(({ sourceId }) => sourceId))

  test('its places land as venues, and name no building', () => {
    const places = JSON.parse(readFileSync(corpusPath('buildings/chiyoda/osm-named-places.overpass.json'), 'utf8'))
    const shops = places.elements.filter(
      ({ type, tags }) => type === 'node' && tags?.name && (tags.shop || tags.cuisine),
    )
    const housed = new Set(
      buildings.flatMap(({ venues }) => venues.flatMap(({ sources }) => sources.map((each) => each.sourceRecordId))),
    )
    expect(shops.filter(({ id }) => housed.has(`node/${id}`)).length).toBeGreaterThan(0.9 * shops.length)
    expect(shops.filter(({ id }) => holderOf(`node/${id}`))).toEqual([])
    expect(buildings.map(({ fields }) => fields.name).filter((name) => /機構$|事務局$|公庫$/.test(name))).toEqual([])
  })

  test('each of the 13 shelters that two lists share is one venue, in one building', () => {
    const lists = ['gsi-shelters-131016.geojson', '130001_evacuation_center.csv'].map(sourceOf)
    const venues = sourcesOfVenues(buildings.flatMap(({ venues }) => venues))
    expect(venues.filter((sources) => lists.every((list) => sources.includes(list))).length).toBeGreaterThanOrEqual(13)
  })

  test('a famous address has the path that anyone would guess', async () => {
    expect((await registry.get('areas/tokyo/chiyoda/marunouchi-1')).name).toBe('丸の内一丁目')
  })
})

test("Sapporo's register, which has no coordinates, yields the city's portfolio, and no other source an owner", async () => {
  const { total, items } = await registry.get('owners/札幌市/assets')
  expect(total).toBeGreaterThan(0.98 * 674)
  expect(items.every(({ id }) => id.startsWith('DNK-JP-01-'))).toBe(true)
  expect(buildings.filter(({ fields }) => fields.owner !== null)).toHaveLength(total)
})

test("Ota's nine pairs join, untuned", () => {
  expect(outcomes.find(({ path }) => path.endsWith('osm-minami-rokugo.osm')).counts.joined).toBe(9)
})

// Last, since it changes the registry.
test("without its boundaries, Chiyoda's towns are still right for 97% of its footprints", async () => {
  const boundaries = featuresOf('chiyoda/town-polygons.geojson')
  const source = sourceOf('chiyoda/plateau-2020-footprints.derived.geojson')
  const spelled = (name) => name?.replace(/^東京都千代田区|[一二三四五六]丁目$/g, '').replace(/[がケヶ]/, 'ケ')
  function accuracyOf(all) {
    const judged = all
      .filter(({ sources }) => sources.some(({ sourceId }) => sourceId === source))
      .map(({ area, location: { longitude, latitude } }) => ({
        given: spelled(area.machiAza.name),
        truth: spelled(boundaries.find((boundary) => inPolygon([longitude, latitude], boundary))?.properties.name),
      }))
      .filter(({ truth }) => truth)
    return percent(judged.filter(({ given, truth }) => given === truth).length, judged.length)
  }
  expect(accuracyOf(buildings)).toBe(100)
  await registry.remove(sourceOf('town-polygons.geojson'))
  expect(accuracyOf(await registry.buildings())).toBeGreaterThanOrEqual(97)
})
