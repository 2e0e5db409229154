import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from '../../storage/database.ts'
import { withLease } from '../../storage/lease.ts'
import { Precedence, type Rules } from '../fields/precedence.ts'
import type { Occasion } from '../identity/history.ts'
import { type Build, buildArea } from './build-area.ts'
import { loadCorrections } from './correction.ts'
import { loadEditions } from './editions.ts'
import { Plan } from './plan.ts'
import { claimTask, WORKER } from './tasks.ts'

/** What every worker must know of the build in progress. */
export interface BuildOrder extends Occasion {
  id: string
  rules: Rules
}

/** Stands for the order of a build that has been given up, until what it wrote is undone. */
export const CALLED_OFF = 'null'
const PAUSE_MS = 200

class CalledOff extends Error {}

async function currentOrder(db: Database): Promise<BuildOrder | null> {
  const { build } = await db.selectFrom('registryState').select('build').executeTakeFirstOrThrow()
  return JSON.parse(build ?? CALLED_OFF)
}

async function loadBuild(db: Database, order: BuildOrder, batch: Build['batch']): Promise<Build> {
  const rulings = (await loadCorrections(db)).filter((correction) => correction.kind !== 'erase')
  const wanted = (await loadEditions(db)).filter((edition) => edition.wanted)
  return {
    ...order,
    db,
    batch,
    rulings,
    plan: await Plan.load(db, rulings),
    sources: new Map(wanted.map(({ id, source }) => [id, source])),
    precedence: new Precedence(order.rules),
  }
}

export interface Shift {
  /** Whether to wait for the areas that others have claimed, and take over any that they drop. */
  seesItThrough: boolean
  /** When to stop, by `Date.now()`. */
  until?: number
  onArea?(): unknown
}

/** Builds areas as one of any number of workers. True if it stopped with areas left to claim. */
export function workOn(db: Database, order: BuildOrder, shift: Shift): Promise<boolean> {
  const worker = WORKER + randomUUID()
  return withLease(db, worker, async (lease) => {
    const batch: Build['batch'] = (work) =>
      db.transaction().execute(async (transaction) => {
        await lease.confirm(transaction)
        if ((await currentOrder(transaction))?.id !== order.id) throw new CalledOff('Another rebuild has taken over.')
        return work(transaction)
      })
    const build = await loadBuild(db, order, batch)
    do {
      const task = await batch((transaction) => claimTask(transaction, worker))
      if (task === 'done' || (task === 'busy' && !shift.seesItThrough)) return false
      if (typeof task === 'string') await sleep(PAUSE_MS)
      else {
        await buildArea(task, build)
        await shift.onArea?.()
      }
    } while (Date.now() < (shift.until ?? Number.POSITIVE_INFINITY))
    return true
  })
}

/** Lends this process to the rebuild in progress, if there is one. True if there is more to do when its time is up. */
export async function helpRebuild(db: Database, shift: Omit<Shift, 'seesItThrough'> = {}): Promise<boolean> {
  const order = await currentOrder(db)
  try {
    return order !== null && (await workOn(db, order, { ...shift, seesItThrough: false }))
  } catch (error) {
    if (error instanceof CalledOff) return false
    throw error
  }
}
