import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from './database.ts'
import { isStoreFault } from './faults.ts'
import { hasDied, thisProcess } from './processes.ts'
import type { Tables } from './schema/index.ts'

const LEASE_MS = 120_000

export interface Lease {
  /** Throws if the lease ran out and another process took it. Call it in the transaction that publishes the work. */
  confirm(transaction: Database): Promise<void>
}

/** A process on this machine that was killed need not be waited for. */
export const hasLapsed = ({ holder, expiresAt }: Tables['leases']): boolean => expiresAt < Date.now() || hasDied(holder)

function tryToTake(db: Database, name: string, holder: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const current = await transaction.selectFrom('leases').selectAll().where('name', '=', name).executeTakeFirst()
    if (current && hasLapsed(current)) {
      await transaction.deleteFrom('leases').where('holder', '=', current.holder).execute()
    }
    const taken = await transaction
      .insertInto('leases')
      .values({ name, holder, expiresAt: Date.now() + LEASE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .execute()
    return taken.length > 0
  })
}

/** While the database is full or away this fails, which must not fail work that is done. It tries again meanwhile. */
async function release(db: Database, holder: string, until = Date.now() + LEASE_MS): Promise<void> {
  try {
    await db.deleteFrom('leases').where('holder', '=', holder).execute()
  } catch (error) {
    if (isStoreFault(error) && Date.now() < until) setTimeout(() => release(db, holder, until), 1000).unref()
  }
}

/** Runs long work that only one process may do at a time, waiting for its turn. The lease is renewed while it runs. */
export async function withLease<T>(
  db: Database,
  name: string,
  work: (lease: Lease) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const holder = `${thisProcess()} ${randomUUID()}`
  while (!(await tryToTake(db, name, holder))) await sleep(200, undefined, { signal })

  const confirm = async (transaction: Database): Promise<void> => {
    const { numUpdatedRows } = await transaction
      .updateTable('leases')
      .set({ expiresAt: Date.now() + LEASE_MS })
      .where('holder', '=', holder)
      .executeTakeFirstOrThrow()
    if (numUpdatedRows === 0n) throw new Error(`Another process took over the ${name} while this one was stalled.`)
  }
  // A renewal that fails shows at the next `confirm`.
  const renewal = setInterval(() => confirm(db).catch(() => {}), LEASE_MS / 8)
  try {
    return await work({ confirm })
  } finally {
    clearInterval(renewal)
    await release(db, holder)
  }
}
