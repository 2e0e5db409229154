import Flatbush from 'flatbush'
import type { Box } from '../../storage/spatial-index.ts'

export type { Box }

export interface Location {
  longitude: number
  latitude: number
}

// Buildings and the gaps between them are small, so the ground is taken to be flat.
export const METRES_NORTH = 110_950
export const metresEast = (latitude: number): number => 111_450 * Math.cos((latitude * Math.PI) / 180)

export function distanceM(a: Location, b: Location): number {
  const east = (a.longitude - b.longitude) * metresEast((a.latitude + b.latitude) / 2)
  const north = (a.latitude - b.latitude) * METRES_NORTH
  return Math.sqrt(east * east + north * north)
}

export function grow([west, south, east, north]: Box, metres: number): Box {
  const [across, up] = [metres / metresEast(north), metres / METRES_NORTH]
  return [west - across, south - up, east + across, north + up]
}

export const around = ({ longitude, latitude }: Location, metres: number): Box =>
  grow([longitude, latitude, longitude, latitude], metres)

export const intersects = (a: Box, b: Box): boolean => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]

export const union = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
]

/** Finds things by their boxes, in memory. */
export class BoxIndex<T> {
  readonly #items: readonly T[]
  readonly #tree: Flatbush | undefined

  constructor(items: readonly T[], boxOf: (item: T) => Box) {
    this.#items = items
    if (items.length === 0) return
    this.#tree = new Flatbush(items.length)
    for (const item of items) this.#tree.add(...boxOf(item))
    this.#tree.finish()
  }

  /** In the order in which the items were given. */
  search(box: Box): T[] {
    const found = this.#tree?.search(box[0], box[1], box[2], box[3]) ?? []
    return found.sort((a, b) => a - b).map((index) => this.#items[index] as T)
  }
}
