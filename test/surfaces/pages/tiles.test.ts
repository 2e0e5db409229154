import { VectorTile } from '@mapbox/vector-tile'
import * as pbf from 'pbf'
import { afterAll, expect, test } from 'vitest'
import { at, box, building, openRegistry } from '../../registry/made-up.ts'

const registry = await openRegistry()
afterAll(registry.close)
const url = await registry.listen()

/** The formula of OpenStreetMap's "slippy map" tile names. */
function tileAt([longitude, latitude]) {
  const north = Math.asinh(Math.tan((latitude * Math.PI) / 180)) / Math.PI
  return [(longitude + 180) / 360, (1 - north) / 2].map((share) => Math.floor(share * 2 ** 16))
}

async function featuresAt(position) {
  const [x, y] = tileAt(position)
  const bytes = await (await fetch(`${url}/tiles/buildings/16/${x}/${y}.pbf`)).arrayBuffer()
  const layer = new VectorTile(new pbf.PbfReader(bytes)).layers.buildings
  return Array.from({ length: layer?.length ?? 0 }, (_, index) => layer.feature(index).toGeoJSON(x, y, 16))
}

const hall = building('hall', box(0, 0, 30, 20), { name: 'Hall' })
const huts = Array.from({ length: 300 }, (_, n) =>
  building(`hut-${n}`, box(-10 - (n % 20) * 4, 10 + Math.floor(n / 20) * 4, 3, 3)),
)
await registry.load({ plateau: [hall, ...huts, building('mill', box(-100, 100, 1200, 10), { name: 'Mill' })] })

test('a tile holds every footprint on its ground, to a tenth of a metre or so, with its credit', async () => {
  const features = await featuresAt(at(0, 0))
  expect(features).toHaveLength(302)
  const { geometry, properties } = features.find((feature) => feature.properties.name === 'Hall')
  expect(properties).toEqual({ id: (await registry.pageOf('hall')).id, name: 'Hall', credit: 'plateau makers' })
  for (const [x, y] of hall.geometry.coordinates[0])
    expect(geometry.coordinates[0]).toContainEqual([expect.closeTo(x, 5), expect.closeTo(y, 5)])
})

test('a building is in each tile that it crosses, and open ground is an empty tile', async () => {
  expect((await featuresAt(at(1090, 105))).map(({ properties }) => properties.name)).toEqual(['Mill'])
  expect(await featuresAt(at(5000, 5000))).toEqual([])
})

test('another zoom, or a tile off the world, is not served', async () => {
  for (const tile of ['10/909/403', '16/65536/0', '16/1/-1'])
    expect((await fetch(`${url}/tiles/buildings/${tile}.pbf`)).status).toBe(404)
})

test('a rebuild shows at once', async () => {
  await registry.load({ plateau: [hall] })
  expect(await featuresAt(at(0, 0))).toHaveLength(1)
})
