import { factsOf, rounded, venueOf } from '../fields/facts.ts'
import type { Precedence } from '../fields/precedence.ts'
import { inheritIds, wanderingKeysOf } from '../identity/assign.ts'
import { carryOn, forget, type Occasion, retire } from '../identity/history.ts'
import { nextId } from '../identity/ids.ts'
import type { Building } from '../joining/join.ts'
import { addTo } from '../lists.ts'
import { isCurrent, type StoredUnplaced } from '../stored-building.ts'
import { AreaWriter } from './area-writer.ts'
import { areaOf } from './areas.ts'
import type { Writer } from './batches.ts'
import { Places } from './places.ts'
import type { Report } from './report.ts'
import { homeOf, type Survey, survey } from './survey.ts'
import { type LedgerRow, loadView, type Reading, type View } from './view.ts'

/** One rebuild, as each of its areas sees it. */
export interface Build extends Reading, Writer, Occasion {
  precedence: Precedence
  counters: Record<string, number>
  report: Report
}

type Inheritance = Map<Building, LedgerRow[]>

async function writeBuildings(
  found: Survey,
  inherited: Inheritance,
  places: Places,
  out: AreaWriter,
  build: Build,
): Promise<void> {
  const { precedence, report, plan } = build
  for (const [building, whereabouts] of found.own) {
    const { members, position } = building
    const formers = inherited.get(building) ?? []
    const [kept, ...merged] = formers
    const id = kept?.id ?? nextId(build.counters, whereabouts.municipality.prefecture.code)
    const isCandidate = found.candidates.has(members[0])
    const area = places.areaOf(whereabouts)
    const facts = factsOf(building, { whereabouts, area, isCandidate, precedence, joinedBy: found.joinedBy })
    places.count(whereabouts, facts)

    const keys = members.flatMap(wanderingKeysOf)
    out.putBuilding(id, carryOn(id, facts, formers, build), position?.shape.box, keys, kept)
    for (const former of merged) out.putEnded(former, retire(former, id, build), id)
    // An area that loses a building has to count again.
    for (const former of formers) plan.add(former.stored.area)
    report.note(members.slice(0, 1), !kept ? 'created' : members.length > 1 ? 'joined' : 'updated')
    report.note(members.slice(1), 'joined')
    await out.flushIfFull()
  }
}

/** Deals with this area's IDs that none of its buildings inherits. */
async function releaseIds(
  view: View,
  found: Survey,
  inherited: Inheritance,
  out: AreaWriter,
  build: Build,
): Promise<void> {
  const heirs = new Map([...inherited].flatMap(([heir, formers]) => formers.map((former) => [former, heir] as const)))
  for (const former of view.ledger) {
    const heir = heirs.get(former)
    if (!view.charges.has(former.id) || (heir && found.own.has(heir))) continue
    if (heir && !build.plan.isBuilt(homeOf(heir))) {
      build.plan.add(homeOf(heir))
      addTo(build.handovers, homeOf(heir), former.id)
    } else if (isCurrent(former.building)) {
      const ruling = view.rulings.find((each) => each.kind === 'retire' && each.id === former.id)
      const survivor = heir && inherited.get(heir)?.find((other) => other.stored.area === homeOf(heir))
      const successor = ruling?.kind === 'retire' ? ruling.into : (survivor?.id ?? null)
      out.putEnded(former, retire(former, successor, build), successor)
    } else out.putEnded(former, forget(former.building, build.erased), former.stored.successor)
    await out.flushIfFull()
  }
}

function unplacedOf({ unplaced }: Survey, places: Places, precedence: Precedence): StoredUnplaced[] {
  return [...unplaced].map(([facility, whereabouts]) => ({
    venue: venueOf(facility, precedence),
    area: whereabouts && places.areaOf(whereabouts),
    candidates: facility.candidates.map(({ building, distanceM }) => ({
      lead: building.members[0].key,
      distanceM: rounded(distanceM, 1),
    })),
  }))
}

/** Joins one area, and writes what differs from the current generation. */
export async function buildArea(area: string, build: Build): Promise<void> {
  const view = await loadView(area, build)
  const found = survey(view, build.precedence, build.report)
  const inherited = inheritIds(
    found.buildings,
    view.ledger.filter((row) => row.stored.successor === null),
  )
  const located = [...found.own.values(), ...found.unplaced.values()].filter((whereabouts) => whereabouts !== undefined)
  const places = await Places.load(build.db, located)

  const out = new AreaWriter(area, build)
  await writeBuildings(found, inherited, places, out, build)
  await releaseIds(view, found, inherited, out, build)
  await out.putUnplaced(unplacedOf(found, places, build.precedence))
  const adoptions = found.adopted.map((member) => ({
    record: view.offMapRows.get(member) ?? 0,
    origin: areaOf(member),
  }))
  for (const origin of await out.finish(places, adoptions)) build.plan.add(origin)
}
