import type { Precedence } from '../fields/precedence.ts'
import type { Facility } from '../joining/facilities.ts'
import type { Group } from '../joining/groups.ts'
import { type Building, type Joined, joinRecords } from '../joining/join.ts'
import type { Member } from '../joining/member.ts'
import { Gazetteer } from '../towns/gazetteer.ts'
import { Locator, type Whereabouts } from '../towns/locate.ts'
import type { Thing } from '../towns/municipality.ts'
import { areaOf } from './areas.ts'
import type { Report } from './report.ts'
import type { View } from './view.ts'

/** What stands in a view, before IDs. */
export interface Survey {
  /** Every building that can have an ID, whichever area it belongs to. */
  buildings: Building[]
  /** This area's own. */
  own: Map<Building, Whereabouts>
  unplaced: Map<Facility, Whereabouts | undefined>
  /** The leads of the buildings that a facility may be in. */
  candidates: Set<Member>
  /** The records without coordinates that this area has taken. */
  adopted: Member[]
  joinedBy: Joined['joinedBy']
}

/** Neighbouring areas see the same things at their border. Each thing belongs to the area of one of its records. */
export const homeOf = ({ members, position }: Group & Partial<Thing>): string => areaOf(position ?? members[0])

export function survey(view: View, precedence: Precedence, report: Report): Survey {
  const keysOf = (kind: string): string[][] =>
    view.rulings.filter((ruling) => ruling.kind === kind).map(({ keys }) => keys)
  const joined = joinRecords(view.members, precedence, { merged: keysOf('merge'), retired: keysOf('retire') })
  const locator = new Locator([...joined.buildings, ...joined.unplaced], new Gazetteer(view.towns), precedence)
  const candidates = new Set(
    joined.unplaced.flatMap((facility) => facility.candidates.map(({ building }) => building.members[0])),
  )
  const found: Survey = {
    buildings: [],
    own: new Map(),
    unplaced: new Map(),
    candidates,
    adopted: [],
    joinedBy: joined.joinedBy,
  }
  const take = (thing: Group & Partial<Thing>, others: readonly Member[] = []): boolean => {
    if (homeOf(thing) !== view.area) return false
    for (const member of [...thing.members, ...others])
      if (!member.shape && areaOf(member) !== view.area) found.adopted.push(member)
    return true
  }

  for (const building of joined.buildings) {
    if (locator.hasMunicipality(building)) found.buildings.push(building)
    const tenants = building.venues.flatMap((venue) => venue.members)
    if (!take(building, tenants)) continue
    const whereabouts = locator.locate(building)
    if (whereabouts) found.own.set(building, whereabouts)
    if (whereabouts) report.note(tenants, 'venues')
    else report.skip([...building.members, ...tenants], 'no municipality: name one with --area')
  }
  for (const facility of joined.unplaced.filter((each) => take(each))) {
    found.unplaced.set(facility, locator.locate(facility))
    report.note(facility.members, facility.openAir ? 'sites' : 'unplacedVenues')
  }
  for (const group of joined.retired) if (take(group)) report.skip(group.members, 'retired by a correction')
  return found
}
