import { setImmediate } from 'node:timers/promises'
import { type GeoJSONVTTile, geoJSONToTile } from '@maplibre/geojson-vt'
import { fromGeojsonVt } from '@maplibre/vt-pbf'
import type { Feature } from 'geojson'
import { LRUCache } from 'lru-cache'
import type { Database } from '../../storage/database.ts'
import { cellAt, neighbourhood, toBounds } from '../build/areas.ts'
import type { Box } from '../geometry/box.ts'
import { type Generation, readRegistry } from '../queries/generation.ts'
import { type StoredBuilding, supplierOf } from '../stored-building.ts'

/** The one zoom that is served, at which a tile is about 500 m across. A map enlarges it for closer views. */
export const TILE_ZOOM = 16
const TILES_ACROSS = 2 ** TILE_ZOOM
/** One for every 30 m² of ground, which no town reaches. */
const MOST_BUILDINGS = 8000
const BATCH = 250
const KEPT_BYTES = 32 * 2 ** 20

type Tile = Uint8Array<ArrayBuffer>

function boxOf(x: number, y: number): Box {
  const longitude = (column: number): number => (column / TILES_ACROSS) * 360 - 180
  const latitude = (row: number): number =>
    (Math.atan(Math.sinh(Math.PI * (1 - (2 * row) / TILES_ACROSS))) * 180) / Math.PI
  return [longitude(x), latitude(y + 1), longitude(x + 1), latitude(y)]
}

async function rowsIn({ db, holds }: Generation, box: Box): Promise<number[]> {
  const { west, south, east, north } = toBounds(box)
  const found = await db
    .selectFrom('registryLedger')
    .select('row')
    .where('area', 'in', neighbourhood(cellAt({ longitude: box[0], latitude: box[1] })))
    .where((eb) =>
      eb.and([eb('west', '<=', east), eb('south', '<=', north), eb('east', '>=', west), eb('north', '>=', south)]),
    )
    .where('retired', '=', 0)
    .where(holds)
    .limit(MOST_BUILDINGS)
    .execute()
  return found.map(({ row }) => row).sort((a, b) => a - b)
}

function featureOf(generation: Generation, id: string, building: StoredBuilding): Feature[] {
  const { geometry, fields } = building
  const supplier = supplierOf(building, 'geometry')
  if (!geometry || geometry.type === 'Point' || !supplier) return []
  const credit = generation.source(supplier.sourceId).description.attribution
  return [{ type: 'Feature', geometry, properties: { id, name: fields.name, credit } }]
}

async function draw(generation: Generation, x: number, y: number): Promise<Tile> {
  const rows = await rowsIn(generation, boxOf(x, y))
  const ledger = generation.db.selectFrom('registryLedger').select(['id', 'building']).orderBy('row')
  const parts: GeoJSONVTTile[] = []
  for (let start = 0; start < rows.length; start += BATCH) {
    const batch = await ledger.where('row', 'in', rows.slice(start, start + BATCH)).execute()
    const features = batch.flatMap(({ id, building }) => featureOf(generation, id, JSON.parse(building)))
    parts.push(geoJSONToTile({ type: 'FeatureCollection', features }, TILE_ZOOM, x, y, { clip: true, tolerance: 0 }))
    // Other requests are served between batches.
    await setImmediate()
  }
  if (!parts[0]) return new Uint8Array()
  const buildings = { ...parts[0], features: parts.flatMap((part) => part.features) }
  return fromGeojsonVt({ buildings }, { version: 2, extent: 4096 }).slice()
}

const tilesOf = (generation: Generation): LRUCache<string, Tile> =>
  new LRUCache({
    maxSize: KEPT_BYTES,
    sizeCalculation: (tile) => tile.length + 500,
    ignoreFetchAbort: true,
    fetchMethod: (key) => draw(generation, ...(key.split('/').map(Number) as [number, number])),
  })

/** Footprints as a Mapbox Vector Tile: the layer `buildings`, with `id`, `name` and `credit`. Empty where there are none. */
export function buildingTile(db: Database, x: number, y: number): Promise<Tile | undefined> {
  if (x >= TILES_ACROSS || y >= TILES_ACROSS) return Promise.resolve(undefined)
  return readRegistry(db, (generation) => generation.keep(tilesOf).fetch(`${x}/${y}`))
}
