import type { Geometry, Position } from '../record.ts'
import { type Box, distanceM, intersects, type Location, METRES_NORTH, metresEast } from './box.ts'

/** A geometry, measured. Its location is its centre of area. */
export interface Shape extends Location {
  box: Box
  /** 0 for a point. */
  areaM2: number
  rings: Ring[]
}

interface Ring {
  positions: Position[]
  /** Turns the ring so that an outside counts for the area and a hole against, whichever way it was drawn. */
  sign: number
}

/** A side that is not vertical, in degrees from some origin. `sign` is 1 with the inside below it, and -1 above. */
interface Edge {
  left: number
  right: number
  atLeft: number
  slope: number
  sign: number
}

export function pointShape(longitude: number, latitude: number): Shape {
  return { longitude, latitude, box: [longitude, latitude, longitude, latitude], areaM2: 0, rings: [] }
}

export function shapeOf(geometry: Geometry): Shape {
  if (geometry.type === 'Point') return pointShape(geometry.coordinates[0], geometry.coordinates[1])
  const polygons = geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates
  const [x0, y0] = polygons[0]?.[0]?.[0] ?? [0, 0]
  const box: Box = [x0, y0, x0, y0]
  const rings: Ring[] = []
  const total = { area: 0, x: 0, y: 0 }
  for (const polygon of polygons) {
    for (const positions of polygon) {
      const ring = measureRing(positions, x0, y0, box)
      const sign = Math.sign(ring.area) * (positions === polygon[0] ? 1 : -1)
      rings.push({ positions, sign })
      total.area += sign * ring.area
      total.x += sign * ring.x
      total.y += sign * ring.y
    }
  }
  const areaM2 = total.area * METRES_NORTH * metresEast(y0)
  if (areaM2 < 0.01) return pointShape((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
  return { longitude: x0 + total.x / total.area, latitude: y0 + total.y / total.area, box, areaM2, rings }
}

/** A ring's signed area and moments about an origin. It widens `box` on the way. */
function measureRing(positions: Position[], x0: number, y0: number, box: Box): { area: number; x: number; y: number } {
  const sum = { area: 0, x: 0, y: 0 }
  for (let index = 1; index < positions.length; index++) {
    const from = positions[index - 1] as Position
    const to = positions[index] as Position
    const half = ((from[0] - x0) * (to[1] - y0) - (to[0] - x0) * (from[1] - y0)) / 2
    sum.area += half
    sum.x += (half * (from[0] + to[0] - 2 * x0)) / 3
    sum.y += (half * (from[1] + to[1] - 2 * y0)) / 3
    box[0] = Math.min(box[0], to[0])
    box[1] = Math.min(box[1], to[1])
    box[2] = Math.max(box[2], to[0])
    box[3] = Math.max(box[3], to[1])
  }
  return sum
}

/** The sides that reach between two longitudes. */
function edgesOf({ rings }: Shape, origin: Location, west: number, east: number): Edge[] {
  const edges: Edge[] = []
  for (const { positions, sign } of rings) {
    for (let index = 1; index < positions.length; index++) {
      const from = positions[index - 1] as Position
      const to = positions[index] as Position
      const left = from[0] < to[0] ? from : to
      const right = left === from ? to : from
      if (left[0] === right[0] || right[0] <= west || left[0] > east) continue
      edges.push({
        left: left[0] - origin.longitude,
        right: right[0] - origin.longitude,
        atLeft: left[1] - origin.latitude,
        slope: (right[1] - left[1]) / (right[0] - left[0]),
        sign: left === from ? -sign : sign,
      })
    }
  }
  return edges
}

const heightAt = (edge: Edge, x: number): number => edge.atLeft + edge.slope * (x - edge.left)

/** The area under the lower of two edges, where both run. */
function areaUnderBoth(a: Edge, b: Edge): number {
  const left = Math.max(a.left, b.left)
  const right = Math.min(a.right, b.right)
  if (right <= left) return 0
  const gapLeft = heightAt(a, left) - heightAt(b, left)
  const gapRight = heightAt(a, right) - heightAt(b, right)
  const spread = Math.abs(gapLeft) + Math.abs(gapRight)
  const meanGap = gapLeft * gapRight >= 0 ? spread / 2 : (gapLeft * gapLeft + gapRight * gapRight) / (2 * spread)
  const middle = (left + right) / 2
  return ((heightAt(a, middle) + heightAt(b, middle) - meanGap) / 2) * (right - left)
}

/**
 * The area that two shapes share. Each is a signed sum of the trapezoids under its edges, so the answer is a sum over
 * pairs of edges. A clipping library would build the shared polygon first, and can throw on touching or crossed rings.
 */
export function sharedAreaM2(a: Shape, b: Shape): number {
  if (!intersects(a.box, b.box)) return 0
  const others = edgesOf(b, a, a.box[0], a.box[2])
  let area = 0
  for (const edge of edgesOf(a, a, b.box[0], b.box[2])) {
    for (const other of others) area += edge.sign * other.sign * areaUnderBoth(edge, other)
  }
  return Math.max(0, Math.min(area * METRES_NORTH * metresEast(a.latitude), a.areaM2, b.areaM2))
}

/** Intersection over union. */
export const likeness = (a: Shape, b: Shape, shared = sharedAreaM2(a, b)): number =>
  shared === 0 ? 0 : shared / (a.areaM2 + b.areaM2 - shared)

/** How much of the smaller shape lies on the other. */
export const coverage = (a: Shape, b: Shape, shared = sharedAreaM2(a, b)): number =>
  shared === 0 ? 0 : shared / Math.min(a.areaM2, b.areaM2)

export function contains(shape: Shape, point: Location): boolean {
  let depth = 0
  for (const edge of edgesOf(shape, point, point.longitude, point.longitude)) {
    if (heightAt(edge, 0) > 0) depth += edge.sign
  }
  return depth > 0
}

/** From a point outside a shape to its nearest wall. */
export function distanceToWallM(shape: Shape, point: Location): number {
  const east = metresEast(point.latitude)
  const inMetres = ([x, y]: Position): Position => [(x - point.longitude) * east, (y - point.latitude) * METRES_NORTH]
  let nearest = shape.rings.length > 0 ? Number.POSITIVE_INFINITY : distanceM(shape, point)
  for (const { positions } of shape.rings) {
    for (let index = 1; index < positions.length; index++) {
      const [x, y] = inMetres(positions[index - 1] as Position)
      const [toX, toY] = inMetres(positions[index] as Position)
      const [dx, dy] = [toX - x, toY - y]
      const along = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)))
      nearest = Math.min(nearest, Math.hypot(x + along * dx, y + along * dy))
    }
  }
  return nearest
}
