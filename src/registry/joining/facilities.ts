import { around, BoxIndex, distanceM } from '../geometry/box.ts'
import { contains, distanceToWallM } from '../geometry/shape.ts'
import { addTo, distinct, groupBy, least, only } from '../lists.ts'
import { byIdentifier, identifierHolds } from './buildings.ts'
import { anyPair, type Group, Groups } from './groups.ts'
import { areToldApart, hasOutline, identifiersOf, isLocated, isLoose, type Located, type Member } from './member.ts'
import { nameKey } from './names.ts'

/** A venue or a site, with the record of it from each list. */
export interface Facility extends Group {
  /** The record whose position is nearest to all the others'. */
  position: Located | undefined
  openAir: boolean
  host: Group | undefined
  /** Where it may be, when it has no host. */
  candidates: Array<{ building: Group; distanceM: number }>
}

/** The buildings that facilities may lie in. */
export interface Hosts {
  /** Every building record with coordinates. */
  index: BoxIndex<Located>
  /** Undefined for a record that is no building's. */
  buildingOf(member: Member): Group | undefined
  isReplaced(building: Group): boolean
}

/** Lists put one facility this far apart, at its gate or in its middle. */
const SAME_PLACE_M = 100
const CANDIDATE_REACH_M = 50
const MOST_CANDIDATES = 3

const keyOfName = ({ record }: Member): string | undefined => record.fields.name && nameKey(record.fields.name)

function matchAcrossLists(members: readonly Member[], listings: readonly Member[][]): Group[] {
  const groups = new Groups(members)
  const join = (a: Member, b: Member): void => groups.join(groups.of(a), groups.of(b))
  for (const [identifier, [first, ...others]] of byIdentifier(members)) {
    for (const other of isLoose(identifier) ? [] : others) {
      if (first && first.source !== other.source && identifierHolds(identifier, first, other)) join(first, other)
    }
  }
  for (const listing of listings) {
    const [first, ...others] = listing.filter((member) => groups.has(member))
    for (const other of others) if (first) join(first, other)
  }
  // A map's points seldom have an address, and lists misspell towns. There a name and a short distance stand in.
  for (const namesakes of groupBy(members.filter(isLocated), keyOfName).values()) {
    if (namesakes.every((member) => member.source === namesakes[0]?.source)) continue
    const index = new BoxIndex(namesakes, (member) => member.shape.box)
    for (const member of namesakes) {
      for (const other of index.search(around(member.shape, SAME_PLACE_M))) {
        const mayBeOne = !member.listing || String(member.address?.numbers) === String(other.address?.numbers)
        if (mayBeOne && !anyPair(groups.of(member), groups.of(other), areToldApart)) join(member, other)
      }
    }
  }
  return groups.all()
}

/** Of nested or shifted outlines, prefers one that still stands, one from the point's own map, and then the smallest. */
function buildingAt(point: Located, hosts: Hosts): Group | undefined {
  const under = hosts.index.search(point.shape.box).filter((outline) => contains(outline.shape, point.shape))
  const best = least(under, (outline) => {
    const building = hosts.buildingOf(outline)
    if (!building) return Number.POSITIVE_INFINITY
    const isOwnMap = outline.source.description.kind === point.source.description.kind
    const tier = hosts.isReplaced(building) ? 3 : isOwnMap ? 0 : building.members[0] === outline ? 1 : 2
    return tier * 1e9 + outline.shape.areaM2
  })
  return best && hosts.buildingOf(best)
}

function hostByPosition(points: readonly Located[], position: Located, hosts: Hosts): Group | undefined {
  const trusted = points.filter((point) => distanceM(point.shape, position.shape) <= SAME_PLACE_M)
  const votes = groupBy(trusted, (point) => buildingAt(point, hosts))
  return least(votes, ([, voters]) => -voters.length)?.[0]
}

function candidatesNear(position: Located, hosts: Hosts): Facility['candidates'] {
  const nearest = new Map<Group, number>()
  for (const member of hosts.index.search(around(position.shape, CANDIDATE_REACH_M))) {
    const building = hosts.buildingOf(member)
    if (!building || (building.members[0] !== member && !hasOutline(member))) continue
    const metres = distanceToWallM(member.shape, position.shape)
    if (metres <= (nearest.get(building) ?? CANDIDATE_REACH_M)) nearest.set(building, metres)
  }
  return [...nearest]
    .map(([building, distanceM]) => ({ building, distanceM }))
    .sort((a, b) => a.distanceM - b.distanceM)
}

function place({ members }: Group, twins: Map<Member, Member[]>, hosts: Hosts): Facility {
  const points = members.filter(isLocated)
  const position = least(points, (a) => points.reduce((sum, b) => sum + distanceM(a.shape, b.shape), 0))
  const openAir = members.every((member) => member.record.kind === 'site')
  const facility: Facility = { members, position, openAir, host: undefined, candidates: [] }
  if (openAir) return facility

  const namedHosts = members
    .flatMap((member) => twins.get(member) ?? [])
    .flatMap((twin) => hosts.buildingOf(twin) ?? [])
  facility.host = only(distinct(namedHosts)) ?? (position && hostByPosition(points, position, hosts))
  if (facility.host || !position) return facility

  const candidates = candidatesNear(position, hosts)
  const names = members.flatMap((member) => keyOfName(member) ?? [])
  const bearsItsName = (member: Member): boolean => names.includes(keyOfName(member) ?? '')
  facility.host = only(candidates.filter(({ building }) => building.members.some(bearsItsName)))?.building
  return facility.host ? facility : { ...facility, candidates: candidates.slice(0, MOST_CANDIDATES) }
}

/** Matches venues and sites across lists, and only then puts each in a building, since lists disagree on positions. */
export function placeFacilities(members: readonly Member[], listings: readonly Member[][], hosts: Hosts): Facility[] {
  const facilities = members.filter((member) => member.record.kind !== 'building')
  // A twin is a building's record of the same thing: it has the facility's name and address, or its identifier.
  const twins = new Map<Member, Member[]>()
  for (const listing of listings) for (const member of listing) twins.set(member, [...listing])
  const bearers = byIdentifier(facilities)
  for (const member of bearers.size > 0 ? members : []) {
    for (const identifier of identifiersOf(member)) {
      for (const bearer of bearers.get(identifier) ?? []) {
        if (!isLoose(identifier) && identifierHolds(identifier, bearer, member)) addTo(twins, bearer, member)
      }
    }
  }
  return matchAcrossLists(facilities, listings).map((group) => place(group, twins, hosts))
}
