import type { Geometry, Outline, Position, SourceRecord } from '../../record.ts'
import { numberOf, textOf } from './cells.ts'
import type { Projection } from './projection.ts'

export type Placed = Pick<SourceRecord, 'geometry' | 'repair'>
const UNUSABLE: Placed = { repair: 'unusable-coordinates' }

// Japan's longitudes and latitudes do not overlap, so a swapped pair is never ambiguous.
const inJapan = (longitude: number, latitude: number): boolean =>
  longitude >= 122 && longitude <= 154 && latitude >= 20 && latitude <= 46

/** Seven decimals are about a centimetre. */
const rounded = (degrees: number): number => Math.round(degrees * 1e7) / 1e7

const isList = (value: unknown): value is unknown[] => Array.isArray(value)

export function outlineOf(polygons: Position[][][]): Outline | undefined {
  const [first] = polygons
  if (!first) return undefined
  return polygons.length > 1 ? { type: 'MultiPolygon', coordinates: polygons } : { type: 'Polygon', coordinates: first }
}

/** Checks a point or an outline from a file, and puts it in WGS 84 without heights. Lines give nothing. */
export function place(geometry: unknown, project?: Projection): Placed {
  if (typeof geometry !== 'object' || !geometry || !('type' in geometry) || !('coordinates' in geometry)) return {}
  let repair: Placed['repair']

  function position(value: unknown): Position | undefined {
    if (!isList(value)) return undefined
    let [x, y] = [Number(value[0] ?? Number.NaN), Number(value[1] ?? Number.NaN)]
    if (!Number.isFinite(x + y)) return undefined
    if (project) [x, y] = project([x, y])
    if (inJapan(x, y)) return [rounded(x), rounded(y)]
    if (!inJapan(y, x)) return undefined
    repair = 'swapped-coordinates'
    return [rounded(y), rounded(x)]
  }

  function ring(value: unknown): Position[] | undefined {
    if (!isList(value)) return undefined
    const positions: Position[] = []
    for (const each of value) {
      const next = position(each)
      if (!next) return undefined
      positions.push(next)
    }
    const [first, last] = [positions[0], positions.at(-1)]
    if (first && last && (first[0] !== last[0] || first[1] !== last[1])) positions.push(first)
    return positions.length >= 4 ? positions : undefined
  }

  function polygon(value: unknown): Position[][][] {
    const rings = isList(value) ? value.map(ring) : []
    return rings[0] ? [rings.filter((each) => each !== undefined)] : []
  }

  const { type, coordinates } = geometry
  let placed: Geometry | undefined
  if (type === 'Polygon') placed = outlineOf(polygon(coordinates))
  else if (type === 'MultiPolygon') placed = outlineOf(isList(coordinates) ? coordinates.flatMap(polygon) : [])
  else if (type === 'Point' || type === 'MultiPoint') {
    const point = position(type === 'MultiPoint' && isList(coordinates) ? coordinates[0] : coordinates)
    placed = point && { type: 'Point', coordinates: point }
  } else return {}
  if (!placed) return UNUSABLE
  return repair ? { geometry: placed, repair } : { geometry: placed }
}

const SEXAGESIMAL = /^\D*(\d{2,3})[度°:]\s*(\d\d?)[分'′:]\s*(\d\d?(?:\.\d+)?)/

function coordinateOf(cell: unknown): number | undefined {
  if (typeof cell !== 'string') return numberOf(cell)
  const text = cell.normalize('NFKC').trim()
  const [, degrees, minutes, seconds] = SEXAGESIMAL.exec(text) ?? []
  if (degrees) return Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600
  // 139,756 is not a hundred thousand degrees.
  return numberOf(text.replace(/^(\d{2,3}),(?=\d+$)/, '$1.').replace(/[,度°]$/, ''))
}

/** A point from two cells of a row. */
function placeCells(east: unknown, north: unknown, project?: Projection): Placed {
  if (!textOf(east) && !textOf(north)) return {}
  const coordinates = project ? [numberOf(east), numberOf(north)] : [coordinateOf(east), coordinateOf(north)]
  // Zero is how many tables say "not surveyed".
  if (coordinates.every((each) => each === 0)) return {}
  return place({ type: 'Point', coordinates }, project)
}

/** The feature's own geometry or, failing that, the point in its cells. */
export function placeFeature(geometry: unknown, east: unknown, north: unknown, project?: Projection): Placed {
  const own = place(geometry, project)
  return own.geometry ? own : { ...own, ...placeCells(east, north, geometry ? undefined : project) }
}
