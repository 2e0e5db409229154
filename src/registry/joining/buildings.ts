import type { BuildingSource } from '../../../generated/types.ts'
import { type BoxIndex, grow, intersects } from '../geometry/box.ts'
import { contains, likeness, sharedAreaM2 } from '../geometry/shape.ts'
import { addTo, distinct, groupBy, only } from '../lists.ts'
import { anyPair, type Group, Groups } from './groups.ts'
import {
  areToldApart,
  dateOf,
  hasOutline,
  identifiersOf,
  isLoose,
  isPoint,
  keysOf,
  type Located,
  type Member,
  type Source,
} from './member.ts'
import { namesAgree } from './names.ts'
import type { Overlap } from './overlaps.ts'
import { builtSince, differInStature, type Sighting } from './succession.ts'

export type JoinedBy = BuildingSource['joinedBy']

/** Two outlines are one building from this intersection over union. */
const SAME_FOOTPRINT = 0.5
/** No two outlines of one building may be less alike than this, so that overlaps cannot chain along a block. */
const RELATED_FOOTPRINT = 0.3
/** An identifier on two things further apart than this is a mistake, or has been used again. */
const IDENTIFIER_REACH_M = 200

export const sightingOf = (member: Member): Sighting => ({ fields: member.record.fields, date: dateOf(member) })

const shareSource = (a: Group, b: Group): boolean => anyPair(a, b, (first, second) => first.source === second.source)

export function identifierHolds(identifier: string, a: Member, b: Member): boolean {
  if (!a.shape || !b.shape) return true
  if (isLoose(identifier) && hasOutline(a) && hasOutline(b)) return sharedAreaM2(a.shape, b.shape) > 0
  return intersects(grow(a.shape.box, IDENTIFIER_REACH_M), b.shape.box)
}

export function byIdentifier(members: readonly Member[]): Map<string, Member[]> {
  const bearers = new Map<string, Member[]>()
  for (const member of members) for (const identifier of identifiersOf(member)) addTo(bearers, identifier, member)
  return bearers
}

/** One footprint, but not one building: it was rebuilt, to another height, after the other record was made. */
function wasRebuilt(a: Member, b: Member): boolean {
  if (!differInStature(a.record.fields, b.record.fields)) return false
  return builtSince(sightingOf(a), sightingOf(b)) || builtSince(sightingOf(b), sightingOf(a))
}

function nameMatch(a: Member, b: Member): 'agree' | 'differ' | 'unknown' {
  const [first, second] = [a.record.fields.name, b.record.fields.name]
  if (first === undefined || second === undefined) return 'unknown'
  return namesAgree(first, second) ? 'agree' : 'differ'
}

/** A point is weak evidence, so anything that speaks against it settles the matter. */
function contradicts(point: Member, other: Member): boolean {
  const { floorAreaM2, floorsAbove = 1, floorsBelow = 0 } = point.record.fields
  const roomM2 = hasOutline(other) ? other.shape.areaM2 * (floorsAbove + floorsBelow) : undefined
  const misfits =
    point.record.fields.floorsAbove && floorAreaM2 && roomM2 && Math.abs(Math.log(floorAreaM2 / roomM2)) > 1
  return (
    areToldApart(point, other) ||
    nameMatch(point, other) === 'differ' ||
    differInStature(point.record.fields, other.record.fields) ||
    !!misfits
  )
}

/** Joins building records, one rule at a time. No rule but a correction puts two records of a source together. */
export class BuildingJoin {
  readonly groups: Groups
  readonly joinedBy = new Map<Member, JoinedBy>()
  readonly #members: readonly Member[]

  /** The records come in the order in which they may lead. */
  constructor(members: readonly Member[]) {
    this.#members = members
    this.groups = new Groups(members)
  }

  byIdentifier(): void {
    const shared = [...byIdentifier(this.#members)].filter(([, bearers]) => bearers.length > 1)
    shared.sort(([a], [b]) => Number(isLoose(a)) - Number(isLoose(b)))
    for (const [identifier, bearers] of shared) {
      const [first, ...others] = aloneInSource(bearers)
      for (const other of others) {
        if (first && identifierHolds(identifier, first, other)) this.#join(first, other, 'identifier')
      }
    }
  }

  /** The overlaps come most alike first, so the first that a record has with a source is its best there. */
  byOverlap(overlaps: readonly Overlap[]): void {
    const met = new Map<Member, Source[]>()
    for (const { a, b, likeness: alike } of overlaps) {
      if (alike < SAME_FOOTPRINT) break
      const isMutualBest = !met.get(a)?.includes(b.source) && !met.get(b)?.includes(a.source)
      addTo(met, a, b.source)
      addTo(met, b, a.source)
      const strays = (first: Member, second: Member): boolean =>
        (first !== a || second !== b) &&
        hasOutline(first) &&
        hasOutline(second) &&
        likeness(first.shape, second.shape) < RELATED_FOOTPRINT
      if (isMutualBest && !wasRebuilt(a, b) && !anyPair(this.groups.of(a), this.groups.of(b), strays)) {
        this.#join(a, b, 'overlap')
      }
    }
  }

  /** A school's wings share its name and address. They stay apart, and a row that could be either joins neither. */
  byListing(listings: readonly Member[][]): void {
    for (const listing of listings) {
      const buildings = listing.filter((member) => this.groups.has(member))
      const isDrawn = (member: Member): boolean => hasOutline(this.groups.of(member).members[0])
      const drawn = distinct(buildings.filter(isDrawn).map((member) => this.groups.of(member)))
      const [first, ...others] = aloneInSource(buildings).filter((member) => drawn.length < 2 || !isDrawn(member))
      for (const other of others) if (first) this.#join(first, other, 'name-and-address')
    }
  }

  /** A building known only as a point joins the footprint that it stands in, if each is the other's only choice. */
  byPoint(outlines: BoxIndex<Located>): void {
    const suitors = new Map<Group, Member[]>()
    for (const group of this.groups.all()) {
      const [point] = group.members
      if (!isPoint(point)) continue
      const under = outlines.search(point.shape.box).filter((outline) => contains(outline.shape, point.shape))
      const hosts = distinct(under.map((outline) => this.groups.of(outline)))
      const host = only(hosts.filter((each) => isNamedAlike(group, each))) ?? only(hosts)
      if (host && !anyPair(group, host, contradicts)) addTo(suitors, host, point)
    }
    for (const [host, points] of suitors) {
      const named = points.filter((point) => isNamedAlike(this.groups.of(point), host))
      const chosen = aloneInSource(named.length > 0 ? named : points)
      const areRivals = chosen.some((a) => chosen.some((b) => a !== b && contradicts(a, b)))
      if (!areRivals) for (const point of chosen) this.#join(host.members[0], point, 'point')
    }
  }

  byCorrection(keys: readonly string[]): void {
    const [first, ...others] = this.withAnyKey(keys)
    for (const other of others) if (first) this.#join(first, other, 'correction')
  }

  withAnyKey(keys: readonly string[]): Member[] {
    return this.#members.filter((member) => keysOf(member).some((key) => keys.includes(key)))
  }

  #join(a: Member, b: Member, rule: JoinedBy): void {
    const [first, second] = [this.groups.of(a), this.groups.of(b)]
    if (first === second || (rule !== 'correction' && shareSource(first, second))) return
    const leads = [first.members[0], second.members[0]]
    this.groups.join(first, second)
    for (const lead of leads) if (lead !== this.groups.of(a).members[0]) this.joinedBy.set(lead, rule)
  }
}

const isNamedAlike = (a: Group, b: Group): boolean => anyPair(a, b, (x, y) => nameMatch(x, y) === 'agree')

/** Where a source offers two records for one match, neither can be trusted to be the one. */
const aloneInSource = (members: readonly Member[]): Member[] =>
  [...groupBy(members, (member) => member.source).values()].flatMap((own) => only(own) ?? [])
