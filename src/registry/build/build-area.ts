import type { Database } from '../../storage/database.ts'
import { factsOf, rounded, venueOf } from '../fields/facts.ts'
import type { Precedence } from '../fields/precedence.ts'
import { inheritIds, wanderingKeysOf } from '../identity/assign.ts'
import { carryOn, forget, type Occasion, retire } from '../identity/history.ts'
import { nextId } from '../identity/ids.ts'
import type { Building } from '../joining/join.ts'
import { addTo } from '../lists.ts'
import { isCurrent, type StoredUnplaced } from '../stored-building.ts'
import { AreaWriter } from './area-writer.ts'
import { areaOf, neighbourhood } from './areas.ts'
import type { Writer } from './batches.ts'
import { withCounters } from './counters.ts'
import { Places } from './places.ts'
import { Report } from './report.ts'
import { homeOf, type Survey, survey } from './survey.ts'
import { addTasks, builtAmong, deferTask, finishTask, handOver, type Task } from './tasks.ts'
import { type LedgerRow, loadView, type Reading, type View } from './view.ts'

/** One rebuild, as each of its areas sees it. */
export interface Build extends Reading, Writer, Occasion {
  precedence: Precedence
}

/** An area that has been joined, on its way to being written. */
interface Draft {
  view: View
  found: Survey
  inherited: Map<Building, LedgerRow[]>
  /** The heirs of this area's IDs that stand in another. */
  leaving: Map<LedgerRow, Building | undefined>
  report: Report
  out: AreaWriter
}

/** Takes the IDs and slugs that no other worker may. If the area is never written, those IDs are never used. */
async function reserveNames(
  transaction: Database,
  { found, inherited }: Draft,
): Promise<{ places: Places; newIds: Map<Building, string> }> {
  const located = [...found.own.values(), ...found.unplaced.values()].filter((whereabouts) => whereabouts !== undefined)
  const newIds = new Map<Building, string>()
  await withCounters(transaction, (counters) => {
    for (const [building, { municipality }] of found.own) {
      if (!inherited.has(building)) newIds.set(building, nextId(counters, municipality.prefecture.code))
    }
  })
  return { places: await Places.reserve(transaction, located), newIds }
}

function putBuildings(draft: Draft, places: Places, newIds: Map<Building, string>, build: Build): void {
  const { found, inherited, report, out } = draft
  const { precedence } = build
  for (const [building, whereabouts] of found.own) {
    const { members, position } = building
    const formers = inherited.get(building) ?? []
    const [kept, ...merged] = formers
    const id = kept?.id ?? (newIds.get(building) as string)
    const isCandidate = found.candidates.has(members[0])
    const area = places.areaOf(whereabouts)
    const facts = factsOf(building, { whereabouts, area, isCandidate, precedence, joinedBy: found.joinedBy })
    places.count(whereabouts, facts)

    const keys = members.flatMap(wanderingKeysOf)
    out.putBuilding(id, carryOn(id, facts, formers, build), position?.shape.box, keys, kept)
    for (const former of merged) out.putEnded(former, retire(former, id, build), id)
    report.note(members.slice(0, 1), !kept ? 'created' : members.length > 1 ? 'joined' : 'updated')
    report.note(members.slice(1), 'joined')
  }
}

/** This area's IDs that none of its buildings inherits, each with its heir elsewhere if it has one. */
function leavingIds(view: View, found: Survey, inherited: Draft['inherited']): Draft['leaving'] {
  const heirs = new Map([...inherited].flatMap(([heir, formers]) => formers.map((former) => [former, heir] as const)))
  const charges = view.ledger.filter(({ id }) => view.charges.has(id)).map((row) => [row, heirs.get(row)] as const)
  return new Map(charges.filter(([, heir]) => !heir || !found.own.has(heir)))
}

const homesOf = (leaving: Draft['leaving']): string[] =>
  [...leaving.values()].flatMap((heir) => (heir ? homeOf(heir) : []))

/** Ends the IDs that are leaving, except those that it returns: they are for areas yet to be built to carry on. */
async function releaseIds({ view, inherited, leaving, out }: Draft, build: Build): Promise<Map<string, string[]>> {
  const built = (await builtAmong(build.db, homesOf(leaving))).add(view.area)
  const handovers = new Map<string, string[]>()
  for (const [former, heir] of leaving) {
    if (heir && !built.has(homeOf(heir))) addTo(handovers, homeOf(heir), former.id)
    else if (isCurrent(former.building)) {
      const ruling = view.rulings.find((each) => each.kind === 'retire' && each.id === former.id)
      const survivor = heir && inherited.get(heir)?.find((other) => other.stored.area === homeOf(heir))
      const successor = ruling?.kind === 'retire' ? ruling.into : (survivor?.id ?? null)
      out.putEnded(former, retire(former, successor, build), successor)
    } else out.putEnded(former, forget(former.building, build.erased), former.stored.successor)
  }
  return handovers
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

async function draftArea(task: Task, build: Build): Promise<Draft> {
  const view = await loadView(task, build)
  const report = new Report()
  const found = survey(view, build.precedence, report)
  const inherited = inheritIds(
    found.buildings,
    view.ledger.filter((row) => row.stored.successor === null),
  )
  const out = new AreaWriter(task.area, build.generation)
  return { view, found, inherited, leaving: leavingIds(view, found, inherited), report, out }
}

/** Joins one area, and writes what differs from the current generation in one transaction. */
export async function buildArea(task: Task, build: Build): Promise<void> {
  const draft = await draftArea(task, build)
  const { view, found, inherited, out } = draft
  const near = neighbourhood(task.area)
  const reachesFar = [...view.consulted, ...homesOf(draft.leaving)].some((area) => !near.includes(area))
  if (reachesFar && !task.isAlone) return build.batch((transaction) => deferTask(transaction, task))

  const { places, newIds } = await build.batch((transaction) => reserveNames(transaction, draft))
  putBuildings(draft, places, newIds, build)
  const handovers = await releaseIds(draft, build)
  await out.putUnplaced(build.db, unplacedOf(found, places, build.precedence))
  const adoptions = found.adopted.map((member) => ({
    record: view.offMapRows.get(member) ?? 0,
    origin: areaOf(member),
  }))
  // An area that loses a building has to count again.
  const losers = [...found.own.keys()].flatMap((own) => inherited.get(own) ?? []).map(({ stored }) => stored.area)

  await build.batch(async (transaction) => {
    const origins = await out.write(transaction, places, adoptions)
    await addTasks(transaction, build.plan.withLinked([...losers, ...origins, ...handovers.keys()]))
    for (const [area, ids] of handovers) await handOver(transaction, area, ids)
    await finishTask(transaction, task, draft.report.fates)
  })
}
