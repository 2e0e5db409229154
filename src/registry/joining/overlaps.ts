import { BoxIndex } from '../geometry/box.ts'
import { likeness, sharedAreaM2 } from '../geometry/shape.ts'
import type { Located } from './member.ts'

export interface Overlap {
  a: Located
  b: Located
  sharedM2: number
  likeness: number
}

/** Less than this share of the smaller outline is a neighbour drawn a little out of place. */
const SLIVER = 0.2

export const indexShapes = (members: readonly Located[]): BoxIndex<Located> =>
  new BoxIndex(members, (member) => member.shape.box)

/** Every pair of outlines that share more than a sliver, most alike first. */
export function findOverlaps(outlines: readonly Located[], index: BoxIndex<Located>): Overlap[] {
  const overlaps: Overlap[] = []
  const done = new Set<Located>()
  for (const a of outlines) {
    done.add(a)
    for (const b of index.search(a.shape.box)) {
      if (done.has(b) || b.shape.areaM2 === 0) continue
      const sharedM2 = sharedAreaM2(a.shape, b.shape)
      if (sharedM2 < SLIVER * Math.min(a.shape.areaM2, b.shape.areaM2)) continue
      overlaps.push({ a, b, sharedM2, likeness: likeness(a.shape, b.shape, sharedM2) })
    }
  }
  return overlaps.sort((first, second) => second.likeness - first.likeness)
}
