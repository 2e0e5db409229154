import type { BuildingArea, MapLocation } from '../../../generated/types.ts'
import type { JoinedBy } from '../joining/buildings.ts'
import type { Facility } from '../joining/facilities.ts'
import type { Building } from '../joining/join.ts'
import type { Located, Member } from '../joining/member.ts'
import { namesAgree } from '../joining/names.ts'
import { distinct } from '../lists.ts'
import { HAZARDS } from '../record.ts'
import type { BuildingFacts, Citation, StoredMember, StoredVenue } from '../stored-building.ts'
import type { Whereabouts } from '../towns/locate.ts'
import { estimateSize } from './estimates.ts'
import { FIELDS, type Precedence } from './precedence.ts'
import { namesOf, type Resolved, resolveFields } from './resolve.ts'

export const rounded = (value: number, places: number): number => Math.round(value * 10 ** places) / 10 ** places

const locationOf = (position: Located | undefined): MapLocation | null =>
  position ? { longitude: rounded(position.shape.longitude, 7), latitude: rounded(position.shape.latitude, 7) } : null

const cite = ({ source: { sourceId }, record: { sourceRecordId, sourceUrl, date } }: Member): Citation => ({
  sourceId,
  sourceRecordId,
  sourceUrl,
  date,
})

export function venueOf(
  facility: Pick<Facility, 'members' | 'position' | 'openAir'>,
  precedence: Precedence,
): StoredVenue {
  const { members, position, openAir } = facility
  const { name = null, address = null } = resolveFields(members, precedence).fields
  return {
    name,
    kinds: distinct(members.flatMap(({ record }) => record.venue?.kind ?? [])),
    hazards: HAZARDS.filter((hazard) => members.some(({ record }) => record.venue?.hazards?.includes(hazard))),
    address,
    location: locationOf(position),
    openAir,
    otherNames: distinct(members.flatMap(namesOf)).filter((other) => other !== name),
    sources: members.map(cite),
  }
}

/** The venues placed in a building, and the tenants that a map drew as the whole of it. */
function venuesOf({ members, venues, position }: Building, precedence: Precedence): StoredVenue[] {
  const groups = venues.map((venue) => ({ ...venue, members: [...venue.members] as Facility['members'] }))
  for (const member of members) {
    const { venue, fields, names } = member.record
    if (!venue) continue
    const name = venue.name ?? fields.name
    const record = { ...member.record, fields: { name }, names: fields.name === undefined ? names : undefined }
    const tenant = { ...member, record }
    const isNamesake = (other: Member): boolean =>
      name === undefined ? !other.record.fields.name : namesOf(other).some((each) => namesAgree(each, name))
    const same = groups.find((group) => group.members.some(isNamesake))
    if (same) same.members.push(tenant)
    else groups.push({ members: [tenant], position, openAir: false, host: undefined, candidates: [] })
  }
  return groups.map((group) => venueOf(group, precedence))
}

function storedMember(member: Member, isLead: boolean, { suppliers }: Resolved, joinedBy?: JoinedBy): StoredMember {
  const fields: string[] = FIELDS.filter((field) => suppliers[field] === member)
  if (isLead && member.shape) fields.push('geometry')
  const { sourceId, sourceRecordId, sourceUrl, date } = cite(member)
  const { identifiers } = member.record
  return { sourceId, sourceRecordId, sourceUrl, date, identifiers, joinedBy: joinedBy ?? 'lead', fields }
}

export interface Setting {
  whereabouts: Whereabouts
  area: BuildingArea
  /** Whether a facility may be in it. */
  isCandidate: boolean
  precedence: Precedence
  joinedBy: ReadonlyMap<Member, JoinedBy>
}

/** Everything about a building that follows from its records alone. */
export function factsOf(building: Building, setting: Setting): BuildingFacts {
  const { members, position, relations } = building
  const { whereabouts, area, precedence, joinedBy } = setting
  const [lead] = members
  const resolved = resolveFields(members, precedence)
  const { fields, conflicts } = resolved
  const footprintM2 = rounded(lead.shape?.areaM2 ?? 0, 1)
  const location = locationOf(position)
  const estimates = [...estimateSize(fields, footprintM2), ...whereabouts.estimates]
  if (position && location && position !== lead) {
    const inputs = { sourceId: position.source.sourceId, sourceRecordId: position.record.sourceRecordId }
    const value = `${location.longitude},${location.latitude}`
    estimates.push({ field: 'location', value, method: 'venue-position', inputs })
  }
  // Where a map drew a tenant as the whole outline, the other spellings are the tenant's.
  const named = members.filter(({ record }) => record.fields.name !== undefined || !record.venue)
  const { witness } = whereabouts
  return {
    area,
    townWitness: witness && { sourceId: witness.source.sourceId, sourceRecordId: witness.sourceRecordId },
    location,
    geometry: lead.record.geometry ?? null,
    footprintM2,
    fields,
    otherNames: distinct(named.flatMap(namesOf)).filter((name) => name !== fields.name),
    members: members.map((member) => storedMember(member, member === lead, resolved, joinedBy.get(member))),
    conflicts,
    estimates,
    venues: venuesOf(building, precedence),
    relations: relations.map(({ kind, other }) => ({ kind, lead: other.members[0].key })),
    lead: relations.length > 0 || setting.isCandidate ? lead.key : undefined,
  }
}
