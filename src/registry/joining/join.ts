import type { Precedence } from '../fields/precedence.ts'
import { groupBy } from '../lists.ts'
import { BuildingJoin, type JoinedBy } from './buildings.ts'
import { type Facility, placeFacilities } from './facilities.ts'
import type { Group } from './groups.ts'
import { sameListings } from './listings.ts'
import { hasOutline, isLocated, type Located, type Member } from './member.ts'
import { findOverlaps, indexShapes } from './overlaps.ts'
import { type RelationKind, relate } from './relations.ts'

export interface Building extends Group {
  relations: Array<{ kind: RelationKind; other: Group }>
  venues: Facility[]
  /** The record that says where it is: its lead or, if that has no coordinates, a venue in it. */
  position: Located | undefined
}

export interface Joined {
  buildings: Building[]
  /** Facilities in no building. */
  unplaced: Facility[]
  /** The buildings that a correction withdrew. */
  retired: Group[]
  joinedBy: ReadonlyMap<Member, JoinedBy>
}

/** The publisher's corrections, as the keys of the records that they concern. */
export interface Rulings {
  merged: string[][]
  retired: string[][]
}

/** Turns records into buildings and facilities. The order of the records makes no difference. */
export function joinRecords(records: readonly Member[], precedence: Precedence, rulings?: Rulings): Joined {
  const members = precedence.leadsFirst(records)
  const buildingRecords = members.filter((member) => member.record.kind === 'building')
  const index = indexShapes(buildingRecords.filter(isLocated))
  const overlaps = findOverlaps(buildingRecords.filter(hasOutline), index)
  const listings = sameListings(members)

  const join = new BuildingJoin(buildingRecords)
  join.byIdentifier()
  join.byOverlap(overlaps)
  join.byListing(listings)
  join.byPoint(index)
  for (const keys of rulings?.merged ?? []) join.byCorrection(keys)

  const { groups, joinedBy } = join
  const retired = new Set(rulings?.retired.flatMap((keys) => join.withAnyKey(keys)).map((member) => groups.of(member)))
  const relations = relate(groups, overlaps, index)
  const relationsOf = (group: Group): Building['relations'] =>
    [...(relations.get(group) ?? [])].flatMap(([other, kind]) => (retired.has(other) ? [] : { kind, other }))
  const facilities = placeFacilities(members, listings, {
    index,
    buildingOf: (member) => (groups.has(member) && !retired.has(groups.of(member)) ? groups.of(member) : undefined),
    isReplaced: (group) => relationsOf(group).some(({ kind }) => kind === 'replacedBy'),
  })

  const hosted = groupBy(facilities, (facility) => facility.host)
  const toBuilding = (group: Group): Building => {
    const [lead] = group.members
    const venues = hosted.get(group) ?? []
    const position = isLocated(lead) ? lead : venues.find((venue) => venue.position)?.position
    return { members: group.members, relations: relationsOf(group), venues, position }
  }
  return {
    buildings: groups
      .all()
      .filter((group) => !retired.has(group))
      .map(toBuilding),
    unplaced: facilities.filter((facility) => !facility.host),
    retired: [...retired],
    joinedBy,
  }
}
