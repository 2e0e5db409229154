import { createHash } from 'node:crypto'
import { type Expression, type Selectable, sql } from 'kysely'
import type { Database } from '../../storage/database.ts'
import type { LedgerTable } from '../../storage/schema/registry.ts'
import { type Box, grow, intersects } from '../geometry/box.ts'
import { type Former, wanderingKeysOf } from '../identity/assign.ts'
import { identifiersOf, type Member, type Source, toMember } from '../joining/member.ts'
import { distinct } from '../lists.ts'
import { isCurrent } from '../stored-building.ts'
import type { ListedTown } from '../towns/gazetteer.ts'
import { municipalityOf } from '../towns/municipality.ts'
import { cellAt, isCell, MARGIN_M, neighbourhood, offMapArea, toBounds } from './areas.ts'
import { selectAll } from './batches.ts'
import type { Ruling } from './correction.ts'
import { kindredCodes, type Plan } from './plan.ts'
import { builtAmong, type Task } from './tasks.ts'

export type LedgerRow = Former & { stored: Selectable<LedgerTable> }

/** All that an area's build reads: its own records, and whatever else they can join. */
export interface View {
  area: string
  members: Member[]
  /** The staged rows of the members that have no coordinates. */
  offMapRows: Map<Member, number>
  towns: ListedTown[]
  rulings: Ruling[]
  ledger: LedgerRow[]
  /** The IDs that this area must carry on, hand over or retire. */
  charges: Set<string>
  /** The areas whose IDs it has looked at. */
  consulted: Set<string>
}

export interface Reading {
  db: Database
  plan: Plan
  sources: ReadonlyMap<number, Source>
  rulings: readonly Ruling[]
}

/** A stretch of ground, and the cells whose records may reach it. */
interface Window {
  areas: string[]
  box: Box | undefined
}

/** Keys hold names and addresses, which must not outlast a purge. */
export const ledgerKey = (key: string): string => createHash('sha256').update(key).digest('base64url').slice(0, 20)

function inWindow({ areas, box }: Window): Expression<boolean> {
  const inAreas = sql<boolean>`area in (${sql.join(areas)})`
  if (!box) return inAreas
  const { west, south, east, north } = toBounds(box)
  return sql`${inAreas} and west <= ${east} and east >= ${west} and south <= ${north} and north >= ${south}`
}

/** An area's own window and, for each merge that reaches into it, the ground around every building merged. */
function windowsOf(area: string, { plan, rulings }: Reading): { windows: Window[]; rulings: Ruling[] } {
  const windows: Window[] = [{ areas: neighbourhood(area), box: isCell(area) ? plan.windowOf(area) : undefined }]
  const relevant = new Set<Ruling>()
  for (const window of windows) {
    for (const ruling of rulings) {
      const isInView = ruling.boxes.some((box) => window.box && intersects(box, window.box))
      if (relevant.has(ruling) || !(isInView || ruling.areas.includes(area))) continue
      relevant.add(ruling)
      for (const box of ruling.kind === 'merge' && isCell(area) ? ruling.boxes : []) {
        const areas = neighbourhood(cellAt({ longitude: box[0], latitude: box[1] }))
        windows.push({ areas, box: grow(box, MARGIN_M) })
      }
    }
  }
  // A record without coordinates may turn up in any area, so its retirement holds in all.
  const holds = (ruling: Ruling): boolean =>
    relevant.has(ruling) || (ruling.kind === 'retire' && ruling.boxes.length === 0)
  return { windows, rulings: rulings.filter(holds) }
}

async function loadMembers(
  area: string,
  windows: Window[],
  rulings: Ruling[],
  reading: Reading,
): Promise<Map<number, Member>> {
  const { db, sources, plan } = reading
  const members = new Map<number, Member>()
  const records = db.selectFrom('registryRecords').select(['row', 'edition', 'record'])
  const take = (rows: Array<{ row: number; edition: number; record: string }>): void => {
    for (const { row, edition, record } of rows) {
      const source = sources.get(edition)
      if (source && !members.has(row)) members.set(row, toMember(source, JSON.parse(record)))
    }
  }
  for (const window of windows) take(await records.where(inWindow(window)).execute())

  const keys = new Set(rulings.flatMap((ruling) => (ruling.kind === 'merge' ? ruling.keys : [])))
  for (const member of members.values()) {
    if (member.listing) keys.add(member.listing)
    if (plan.hasLooseIdentifiers) for (const identifier of identifiersOf(member)) keys.add(identifier)
  }
  const matches = await selectAll(keys, (chunk) =>
    db.selectFrom('registryRecordKeys').select(['record', 'area']).where('key', 'in', chunk).execute(),
  )
  const missing = matches.filter((match) => !members.has(match.record) && (isCell(area) || !isCell(match.area)))
  take(
    await selectAll(distinct(missing.map((match) => match.record)), (chunk) =>
      records.where('row', 'in', chunk).execute(),
    ),
  )
  if (isCell(area)) return members

  const adopted = await selectAll(members.keys(), (chunk) =>
    db
      .selectFrom('registryAdoptions')
      .select('record')
      .where('record', 'in', chunk)
      .where('until', 'is', null)
      .execute(),
  )
  for (const { record } of adopted) members.delete(record)
  return members
}

/** The towns drawn nearby, and every list of each municipality that they or the records name. */
async function loadTowns(windows: Window[], members: Member[], { db, sources }: Reading): Promise<ListedTown[]> {
  const towns = db.selectFrom('registryTowns').selectAll()
  const areas = distinct([...windows.flatMap((window) => window.areas), offMapArea(undefined)])
  const near = await towns.where('area', 'in', areas).execute()
  const named = [...members.map((member) => municipalityOf(member)?.code), ...near.map((row) => row.municipality)]
  const codes = distinct(distinct(named).flatMap((code) => (code ? kindredCodes(code) : [])))
  const listed = await selectAll(codes, (chunk) =>
    towns.where('municipality', 'in', chunk).where('area', 'not in', areas).execute(),
  )
  return [...near, ...listed].flatMap(({ edition, town }) => {
    const source = sources.get(edition)
    return source ? { source, town: JSON.parse(town) } : []
  })
}

/** Reads the ledger as this build has left it so far, so that an ID which another area has settled stays settled. */
async function loadLedger(
  db: Database,
  { area, handovers }: Task,
  windows: Window[],
  members: Member[],
): Promise<Pick<View, 'ledger' | 'consulted'>> {
  const open = db.selectFrom('registryLedger').selectAll().where('until', 'is', null)
  const byId = (ids: string[]) => selectAll(ids, (chunk) => open.where('id', 'in', chunk).execute())
  const ledger = new Map<string, LedgerRow>()
  const take = (rows: Selectable<LedgerTable>[], wanted: (row: LedgerRow) => boolean = () => true): void => {
    for (const stored of rows) {
      const row = ledger.get(stored.id) ?? { id: stored.id, building: JSON.parse(stored.building), stored }
      if (wanted(row)) ledger.set(row.id, row)
    }
  }
  take(await open.where('area', '=', area).execute())
  take(await byId(handovers))
  for (const { areas, box } of windows) {
    const others = areas.filter((other) => other !== area)
    if (others.length > 0) take(await open.where(inWindow({ areas: others, box })).execute())
  }
  const known = await selectAll(members.flatMap(wanderingKeysOf).map(ledgerKey), (chunk) =>
    db.selectFrom('registryLedgerKeys').select('id').where('key', 'in', chunk).execute(),
  )
  const elsewhere = await byId(distinct(known.map(({ id }) => id)).filter((id) => !ledger.has(id)))
  const homes = [...elsewhere, ...Array.from(ledger.values(), ({ stored }) => stored)].map((row) => row.area)
  const built = await builtAmong(db, homes)
  // A building with an outline is its own cell's to give up.
  const mayMove = ({ building, stored }: LedgerRow): boolean =>
    !isCurrent(building) ||
    (building.footprintM2 === 0 && !built.has(stored.area) && (isCell(area) || !isCell(stored.area)))
  take(elsewhere, mayMove)
  return { ledger: [...ledger.values()], consulted: new Set([...homes, ...windows.flatMap(({ areas }) => areas)]) }
}

export async function loadView(task: Task, reading: Reading): Promise<View> {
  const { area, handovers } = task
  const { windows, rulings } = windowsOf(area, reading)
  const byRow = await loadMembers(area, windows, rulings, reading)
  const members = [...byRow.values()]
  const offMapRows = new Map<Member, number>()
  for (const [row, member] of byRow) if (!member.shape) offMapRows.set(member, row)
  const towns = await loadTowns(windows, members, reading)
  const { ledger, consulted } = await loadLedger(reading.db, task, windows, members)
  const own = ledger.filter((row) => row.stored.area === area).map((row) => row.id)
  return { area, members, offMapRows, towns, rulings, ledger, charges: new Set([...own, ...handovers]), consulted }
}
