import { type Expression, sql } from 'kysely'

// Points are indexed by an ordinary B-tree on (band, longitude, latitude), where a band is a strip of latitude 111 m
// high. A small box is then a few short range scans, on either database, and the index costs little to write.

export type Box = [west: number, south: number, east: number, north: number]

const MOST_BANDS_LISTED = 64

export const bandOf = (latitude: number): number => Math.floor(latitude * 1000)

/** A condition that a row's point lies in a box, for a query that something else drives. */
export function pointWithin([west, south, east, north]: Box): Expression<boolean> {
  return sql<boolean>`longitude between ${west} and ${east} and latitude between ${south} and ${north}`
}

/** The same condition, answered from the index. */
export function indexedWithin(box: Box): Expression<boolean> {
  const [first, last] = [bandOf(box[1]), bandOf(box[3])]
  const count = last - first + 1
  // Listing the bands lets the database seek to the longitude in each.
  const bands =
    count > MOST_BANDS_LISTED
      ? sql`between ${first} and ${last}`
      : sql`in (${sql.join(Array.from({ length: count }, (_, step) => first + step))})`
  return sql<boolean>`band ${bands} and ${pointWithin(box)}`
}
