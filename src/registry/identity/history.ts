import type { FieldValue } from '../../../generated/types.ts'
import { FIELDS } from '../fields/precedence.ts'
import {
  type BuildingFacts,
  isCurrent,
  type Lineage,
  type StoredBuilding,
  type StoredChange,
  supplierOf,
} from '../stored-building.ts'
import type { Former } from './assign.ts'
import { buildingPath } from './paths.ts'

/** The build that is making changes. */
export interface Occasion {
  generation: number
  at: string
  /** Sources that were purged. Their past values leave the history. */
  erased: readonly string[]
}

const idChange = (at: string, from: string | null, to: string | null): StoredChange => ({
  field: 'id',
  at,
  from,
  to,
  sourceId: null,
})

function changesBetween(before: StoredBuilding, after: BuildingFacts, path: string, at: string): StoredChange[] {
  const changes: StoredChange[] = []
  const note = (field: string, from: FieldValue | null, to: FieldValue | null, suppliedAs = field): void => {
    const sourceId = supplierOf(after, suppliedAs)?.sourceId ?? null
    changes.push({ field, at, from, to, sourceId, formerSourceId: supplierOf(before, suppliedAs)?.sourceId })
  }
  for (const field of FIELDS) {
    const [from = null, to = null] = [before.fields[field], after.fields[field]]
    if (from !== to) note(field, from, to)
  }
  const hasMoved =
    before.footprintM2 !== after.footprintM2 ||
    before.location?.longitude !== after.location?.longitude ||
    before.location?.latitude !== after.location?.latitude
  if (hasMoved && (before.geometry || after.geometry)) {
    note('geometry', before.geometry && before.footprintM2, after.geometry && after.footprintM2)
  }
  // A path spells out the name.
  if (before.path !== path) note('path', before.path, path, 'name')
  return changes
}

function without(erased: readonly string[], history: StoredChange[]): StoredChange[] {
  if (erased.length === 0) return history
  return history.flatMap((change) => {
    const kept = { ...change }
    if (erased.includes(change.formerSourceId ?? '')) Object.assign(kept, { from: null, formerSourceId: undefined })
    if (erased.includes(change.sourceId ?? '')) Object.assign(kept, { to: null, sourceId: null })
    return kept.from === null && kept.to === null ? [] : kept
  })
}

/** A building under its ID, with the past of the first ID that it inherits and a note of each that merges into it. */
export function carryOn(
  id: string,
  facts: BuildingFacts,
  inherited: readonly Former[],
  occasion: Occasion,
): StoredBuilding {
  const { at, generation, erased } = occasion
  const before = inherited[0]?.building
  const path = buildingPath(id, facts)
  const past = before?.history ?? []
  // One area may let an ID go a moment before another, in the same build, takes it up.
  const hasOnlyMoved = before && !isCurrent(before) && past.at(-1)?.at === at
  const arrival = hasOnlyMoved ? [] : [idChange(at, null, id)]
  const history = [
    ...(hasOnlyMoved ? past.slice(0, -1) : past),
    ...inherited.slice(1).map((merged) => idChange(at, merged.id, id)),
    ...(before && isCurrent(before) ? changesBetween(before, facts, path, at) : arrival),
  ]
  return Object.assign(facts, { born: before?.born ?? generation, path, history: without(erased, history) })
}

/** What is kept of an ID that has ended: enough to know its records if they return, and none of their values. */
export function retire({ id, building }: Former, successor: string | null, { at, erased }: Occasion): Lineage {
  const { born, path, history } = building
  const members = building.members.map((member) => ({ ...member, sourceUrl: undefined, fields: [] }))
  return forget({ born, path, members, history: [...history, idChange(at, id, successor)] }, erased)
}

/** Takes purged sources out of an ended ID. */
export function forget({ born, path, members, history }: Lineage, erased: readonly string[]): Lineage {
  const kept = members.filter((member) => !erased.includes(member.sourceId))
  const nameless = kept.length < members.length ? path.replace(/[^/]*(?=-\d+$)/, 'building') : path
  return { born, path: nameless, members: kept, history: without(erased, history) }
}
