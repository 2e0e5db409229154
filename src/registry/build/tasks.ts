import type { Database } from '../../storage/database.ts'
import { hasLapsed } from '../../storage/lease.ts'
import { chunks } from '../lists.ts'
import { isCell, neighbourhood } from './areas.ts'
import { STATEMENT, selectAll } from './batches.ts'
import type { Fates } from './report.ts'

// A build's areas are rows that any number of workers claim. An area reads and changes only the IDs in its own
// neighbourhood, and no two workers hold neighbourhoods that meet, so the result is that of doing the areas one at a
// time. An area that has to reach further is done alone. All but `builtAmong` run in a transaction.

/** An area in one worker's hands. */
export interface Task {
  area: string
  /** Whether every other worker is held off. */
  isAlone: boolean
  /** IDs whose buildings have moved here, which this area is to carry on. */
  handovers: string[]
}

/** The start of the name of each worker's lease. */
export const WORKER = 'registry worker '
/** How many cells one claim keeps from other workers. */
const CELLS_HELD = 25

export async function addTasks(transaction: Database, areas: Iterable<string>): Promise<void> {
  for (const chunk of chunks([...areas], STATEMENT)) {
    await transaction
      .insertInto('registryTasks')
      .values(
        chunk.map((area) => ({ area, offMap: isCell(area) ? 0 : 1, alone: 0, done: 0, handovers: '[]' }) as const),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

/** Frees the claims of workers that have died or stalled, and counts the others. One that wakes has lost its lease. */
async function countWorkers(transaction: Database): Promise<number> {
  const leases = await transaction.selectFrom('leases').selectAll().where('name', 'like', `${WORKER}%`).execute()
  const lapsed = leases.filter(hasLapsed)
  for (const { name } of lapsed) await transaction.deleteFrom('leases').where('name', '=', name).execute()
  await transaction
    .updateTable('registryTasks')
    .set({ worker: null })
    .where('worker', 'is not', null)
    .where('worker', 'not in', transaction.selectFrom('leases').select('name'))
    .execute()
  return leases.length - lapsed.length
}

/** Cells come first: the lists are left with what no cell took. `busy` means that only claimed areas remain. */
export async function claimTask(transaction: Database, worker: string): Promise<Task | 'blocked' | 'busy' | 'done'> {
  const workers = await countWorkers(transaction)
  const tasks = transaction.selectFrom('registryTasks').select(['area', 'offMap', 'alone', 'handovers'])
  const claimed = await tasks.where('worker', 'is not', null).execute()
  const waiting = await tasks
    .where('done', '=', 0)
    .where('worker', 'is', null)
    .orderBy('offMap')
    .orderBy('alone')
    .orderBy('area')
    .limit(CELLS_HELD * claimed.length + 1)
    .execute()
  const [first] = waiting
  if (!first) return claimed.length > 0 ? 'busy' : 'done'

  const held = new Set(claimed.flatMap(({ area }) => neighbourhood(area)))
  const task = waiting.find(
    ({ area, offMap, alone }) =>
      offMap === first.offMap &&
      claimed.every((other) => other.offMap === offMap && !other.alone && !alone) &&
      !neighbourhood(area).some((each) => held.has(each)),
  )
  if (!task) return 'blocked'
  const alone = workers === 1 ? 1 : task.alone
  await transaction.updateTable('registryTasks').set({ worker, alone }).where('area', '=', task.area).execute()
  return { area: task.area, isAlone: alone === 1, handovers: JSON.parse(task.handovers) }
}

/** Gives an area back, to be done alone. */
export async function deferTask(transaction: Database, { area }: Task): Promise<void> {
  await transaction.updateTable('registryTasks').set({ worker: null, alone: 1 }).where('area', '=', area).execute()
}

/** Call it in the transaction that writes the area, so that an area is either whole and done or not begun. */
export async function finishTask(transaction: Database, { area }: Task, fates: Fates): Promise<void> {
  const finished = { worker: null, done: 1, fates: JSON.stringify(fates) } as const
  await transaction.updateTable('registryTasks').set(finished).where('area', '=', area).execute()
}

export async function handOver(transaction: Database, area: string, ids: readonly string[]): Promise<void> {
  const task = transaction.selectFrom('registryTasks').select('handovers').where('area', '=', area)
  const handovers = JSON.stringify([...JSON.parse((await task.executeTakeFirstOrThrow()).handovers), ...ids])
  await transaction.updateTable('registryTasks').set({ handovers }).where('area', '=', area).execute()
}

/** Those of some areas that this build has done. */
export async function builtAmong(db: Database, areas: Iterable<string>): Promise<Set<string>> {
  const built = db.selectFrom('registryTasks').select('area').where('done', '=', 1)
  const rows = await selectAll(new Set(areas), (chunk) => built.where('area', 'in', chunk).execute())
  return new Set(rows.map(({ area }) => area))
}

export async function progressOf(db: Database): Promise<{ done: number; total: number }> {
  const counts = await db
    .selectFrom('registryTasks')
    .select(({ fn }) => ['done', fn.countAll<number>().as('count')])
    .groupBy('done')
    .execute()
  const total = counts.reduce((sum, { count }) => sum + count, 0)
  return { done: counts.find(({ done }) => done === 1)?.count ?? 0, total }
}
