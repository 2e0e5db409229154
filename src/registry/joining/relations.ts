import type { BuildingRelation } from '../../../generated/types.ts'
import type { BoxIndex } from '../geometry/box.ts'
import { contains, coverage } from '../geometry/shape.ts'
import { sightingOf } from './buildings.ts'
import { anyPair, type Group, type Groups } from './groups.ts'
import { isPoint, type Located, type Member } from './member.ts'
import type { Overlap } from './overlaps.ts'
import { replaces } from './succession.ts'

export type RelationKind = BuildingRelation['kind']
/** For each building, what it is to each other. */
export type Relations = Map<Group, Map<Group, RelationKind>>

const MOSTLY = 0.5
const INVERSE: Record<RelationKind, RelationKind> = {
  partOf: 'hasPart',
  hasPart: 'partOf',
  overlaps: 'overlaps',
  replaces: 'replacedBy',
  replacedBy: 'replaces',
}

const isSurveyed = (member: Member): boolean => member.source.description.kind === 'plateau'

/** Two records of one source prove nothing: it saw both standing. */
function succeeds(later: Group, earlier: Group): boolean {
  // A building that the survey has too was standing then, however it towers.
  const isUnsurveyed = (survey: Member): boolean => later.members.every((member) => member.source !== survey.source)
  return anyPair(
    later,
    earlier,
    (a, b) => a.source !== b.source && replaces(sightingOf(a), sightingOf(b), isSurveyed(b) && isUnsurveyed(b)),
  )
}

function kindOf(small: Group, large: Group, covered: number): RelationKind {
  if (covered < MOSTLY) return 'overlaps'
  if (succeeds(large, small)) return 'replacedBy'
  return succeeds(small, large) ? 'replaces' : 'partOf'
}

/** Relates the buildings that stand on the same ground and were not joined. */
export function relate(groups: Groups, overlaps: readonly Overlap[], outlines: BoxIndex<Located>): Relations {
  const relations: Relations = new Map()
  const record = (from: Group, to: Group, kind: RelationKind): void => {
    if (from === to || relations.get(from)?.has(to)) return
    relations.set(from, (relations.get(from) ?? new Map()).set(to, kind))
    record(to, from, INVERSE[kind])
  }

  for (const { a, b, sharedM2 } of overlaps) {
    const [smaller, larger] = a.shape.areaM2 <= b.shape.areaM2 ? [a, b] : [b, a]
    const [small, large] = [groups.of(smaller), groups.of(larger)]
    if (small === large) continue
    const covered = coverage(a.shape, b.shape, sharedM2)
    // An outline that is not the published one counts only where it swallows a building that its source lacks.
    const arePublished = small.members[0] === smaller && large.members[0] === larger
    const swallows = covered >= MOSTLY && small.members.every((member) => member.source !== larger.source)
    if (arePublished || swallows) record(small, large, kindOf(small, large, covered))
  }

  for (const group of groups.all()) {
    const [point] = group.members
    if (!isPoint(point)) continue
    for (const outline of outlines.search(point.shape.box)) {
      if (contains(outline.shape, point.shape)) record(group, groups.of(outline), 'overlaps')
    }
  }
  return relations
}
