import booleanPointInPolygon from '@turf/boolean-point-in-polygon'
import type { Position } from '../../record.ts'

const same = (a?: Position, b?: Position): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1]

/** Joins lines end to end, in any order and direction. Undefined when they do not all close. */
export function ringsOf(lines: Position[][]): Position[][] | undefined {
  const rings: Position[][] = []
  const left = [...lines]
  for (let ring = left.shift(); ring; ring = left.shift()) {
    while (!same(ring[0], ring.at(-1))) {
      const end: Position | undefined = ring.at(-1)
      const index = left.findIndex((line) => same(line[0], end) || same(line.at(-1), end))
      const [next] = index < 0 ? [] : left.splice(index, 1)
      if (!next) return undefined
      ring = ring.concat((same(next[0], end) ? next : next.toReversed()).slice(1))
    }
    if (ring.length >= 4) rings.push(ring)
  }
  return rings
}

/** Gives each outer ring the holes that lie in it. */
export function polygonsOf(outers: Position[][], holes: Position[][]): Position[][][] {
  return outers.map((outer) => {
    const polygon = { type: 'Polygon' as const, coordinates: [outer] }
    return [outer, ...holes.filter((hole) => hole.every((position) => booleanPointInPolygon(position, polygon)))]
  })
}
