import type { FC } from 'hono/jsx'
import type { BuildingGeometry } from '../../../../../generated/types.ts'
import { METRES_NORTH, metresEast } from '../../../../registry/geometry/box.ts'
import { MapView } from '../../maps/map-view.tsx'
import type { OfBuilding } from './facts.tsx'
import { useWords } from './words.ts'

/** The shape alone, north up, for a browser that draws no map. */
const Outline: FC<{ geometry: Exclude<BuildingGeometry, { type: 'Point' }> }> = ({ geometry }) => {
  const rings = geometry.type === 'Polygon' ? geometry.coordinates : geometry.coordinates.flat()
  const [west = 0, north = 0] = rings[0]?.[0] ?? []
  const drawn = rings.map((ring) =>
    ring.map(([x = 0, y = 0]) => [(x - west) * metresEast(north), (north - y) * METRES_NORTH] as const),
  )
  const [left, top, right, bottom] = drawn
    .flat()
    .reduce(([l, t, r, b], [x, y]) => [Math.min(l, x), Math.min(t, y), Math.max(r, x), Math.max(b, y)], [
      0, 0, 0, 0,
    ] as [number, number, number, number])
  const print = (numbers: readonly number[]): string => numbers.map((number) => number.toFixed(1)).join(' ')
  return (
    <svg viewBox={print([left, top, right - left, bottom - top])} aria-hidden="true">
      <path d={drawn.map((ring) => `M${print(ring.flat())}Z`).join('')} />
    </svg>
  )
}

export const Footprint: OfBuilding = ({ building: { geometry, location } }) => {
  const shape =
    geometry ?? (location && { type: 'Point' as const, coordinates: [location.longitude, location.latitude] })
  return (
    shape && (
      <MapView label={useWords().map} building={{ type: 'Feature', geometry: shape, properties: {} }}>
        {shape.type !== 'Point' && <Outline geometry={shape} />}
      </MapView>
    )
  )
}
