import { type Address, compareAddresses, parseAddress } from '../addresses/index.ts'
import { BoxIndex, grow, intersects } from '../geometry/box.ts'
import { coverage, likeness, type Shape, shapeOf } from '../geometry/shape.ts'
import { sightingOf } from '../joining/buildings.ts'
import type { Group } from '../joining/groups.ts'
import { hasOutline, isLoose, keysOf, type Member, memberKey } from '../joining/member.ts'
import { nameKey } from '../joining/names.ts'
import { replaces } from '../joining/succession.ts'
import { addTo, compareText, least } from '../lists.ts'
import { isCurrent, type Lineage, type StoredBuilding } from '../stored-building.ts'

/** An ID that was given before, with the building as it was then. */
export interface Former {
  id: string
  building: Lineage
}

interface Claim<G> {
  claimant: G
  /** How many of its records' keys the former building had. */
  keys: number
}

const MOSTLY = 0.5
const SAME_GROUND_M = 50

export const ledgerKeysOf = ({ members }: Lineage): string[] =>
  members.flatMap(({ sourceId, sourceRecordId, identifiers = [] }) => [
    memberKey(sourceId, sourceRecordId),
    ...identifiers.filter((identifier) => !isLoose(identifier)),
  ])

/** Follows a building that has no outline through a list that numbers its rows anew, or is loaded under a new name. */
function rowKey(name: string | undefined, address: Address | undefined): string[] {
  return name && address?.town ? [`row:${nameKey(name)}|${address.key}`] : []
}

const rowKeyOf = (member: Member): string[] =>
  hasOutline(member) ? [] : rowKey(member.record.fields.name, member.address)

/** A record with no outline may gain, lose or mend its coordinates. These keys find its ID wherever it was. */
export const wanderingKeysOf = (member: Member): string[] =>
  member.record.kind === 'building' && !hasOutline(member) ? [member.key, ...rowKeyOf(member)] : []

const addressOf = ({ fields, area }: StoredBuilding): Address | undefined =>
  fields.address === undefined ? undefined : parseAddress(fields.address, area.ward.code)

function formerKeysOf(building: Lineage): string[] {
  if (!isCurrent(building) || building.footprintM2 > 0) return ledgerKeysOf(building)
  return [...ledgerKeysOf(building), ...rowKey(building.fields.name, addressOf(building))]
}

/** Lists use their numbers again. A record with another name, in another place, is not the one that had the number. */
function isAnotherBuilding(member: Member, { building }: Former, shape: Shape | undefined): boolean {
  if (!isCurrent(building) || building.members.some(({ joinedBy }) => joinedBy === 'correction')) return false
  const isNear = shape && member.shape && intersects(grow(shape.box, SAME_GROUND_M), member.shape.box)
  if (isNear && hasOutline(member)) return false
  const [name, formerName] = [member.record.fields.name, building.fields.name]
  if (name && formerName && nameKey(name) === nameKey(formerName)) return false
  const address = addressOf(building)
  if (member.address && address) return compareAddresses(member.address, address) === 'different'
  return isNear === false
}

function wasReplaced({ building }: Former, claimant: Group): boolean {
  if (!isCurrent(building)) return false
  const earlier = { fields: building.fields, date: building.members[0]?.date ?? null }
  return claimant.members.some((member) => replaces(sightingOf(member), earlier, building.fields.heightM !== undefined))
}

/** A current ID comes before a retired one, and then the older before the younger. */
export const bySeniority = (a: Former, b: Former): number =>
  Number(isCurrent(b.building)) - Number(isCurrent(a.building)) ||
  a.building.born - b.building.born ||
  compareText(a.id, b.id)

/**
 * Passes each former ID to at most one building. A building keeps the first of the IDs that it inherits, and the rest
 * merge into that one. A building that inherits none is new, and an ID that nothing inherits is retired.
 */
export function inheritIds<G extends Group, F extends Former>(
  buildings: readonly G[],
  formers: readonly F[],
): Map<G, F[]> {
  const inherited = new Map<G, F[]>()
  if (formers.length === 0) return inherited
  const shapes = new Map<Former, Shape | undefined>()
  const byKey = new Map<string, Former[]>()
  for (const former of formers) {
    const { building } = former
    shapes.set(former, isCurrent(building) && building.geometry ? shapeOf(building.geometry) : undefined)
    for (const key of formerKeysOf(building)) addTo(byKey, key, former)
  }

  const claims = new Map<Former, Claim<G>[]>()
  const pasts = new Map<G, Former[]>()
  for (const claimant of buildings) {
    for (const member of claimant.members) {
      for (const former of [...keysOf(member), ...rowKeyOf(member)].flatMap((key) => byKey.get(key) ?? [])) {
        const last = claims.get(former)?.at(-1)
        if (last?.claimant === claimant) last.keys++
        else if (!isAnotherBuilding(member, former, shapes.get(former))) {
          addTo(claims, former, { claimant, keys: 1 })
          addTo(pasts, claimant, former)
        }
      }
    }
  }

  let drawn: BoxIndex<G> | undefined
  /** The buildings that have come to stand on a former one's ground. One that overlapped it all along is no heir. */
  const newcomers = (former: Former, ground: Shape): Claim<G>[] => {
    drawn ??= new BoxIndex(
      buildings.filter(({ members }) => hasOutline(members[0])),
      ({ members }) => members[0].shape?.box ?? ground.box,
    )
    const standsOn = (shape: Shape | undefined): boolean => shape !== undefined && coverage(ground, shape) >= MOSTLY
    return drawn
      .search(ground.box)
      .filter((claimant) => standsOn(claimant.members[0].shape) && !wasReplaced(former, claimant))
      .filter((claimant) => !pasts.get(claimant)?.some((past) => standsOn(shapes.get(past))))
      .map((claimant) => ({ claimant, keys: 0 }))
  }

  for (const former of formers) {
    const ground = shapes.get(former)
    const byRecord = claims.get(former) ?? []
    const groundOf = ({ claimant }: Claim<G>): Shape | undefined => claimant.members[0].shape
    const isUnchanged = byRecord.some((claim) => groundOf(claim)?.areaM2 === ground?.areaM2)
    const all = ground && ground.areaM2 > 0 && !isUnchanged ? [...byRecord, ...newcomers(former, ground)] : byRecord
    const weight = (claim: Claim<G>): number => {
      const shape = groundOf(claim)
      return (all.length > 1 && ground && shape ? likeness(ground, shape) : 0) * 1e6 + claim.keys
    }
    const heir = least(all, (claim) => -weight(claim))
    if (heir) addTo(inherited, heir.claimant, former)
  }
  for (const ids of inherited.values()) ids.sort(bySeniority)
  return inherited
}
