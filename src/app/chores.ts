import { setTimeout as sleep } from 'node:timers/promises'
import { type Chore, ModelError } from '../context/models.ts'
import type { Logger } from '../http/logging.ts'
import { changeStamp } from '../storage/change-stamp.ts'
import type { Database } from '../storage/database.ts'
import { withLease } from '../storage/lease.ts'

const LONGEST_PAUSE_MS = 300_000
/** Looking for work reads the whole catalog, so it may take one part in this many of the time. */
const LOOKING_SHARE = 10
const LONGEST_RETRY_AFTER_MS = 3_600_000

export interface ChoreOptions {
  db: Database
  log: Logger
  signal: AbortSignal
  /** How often to look for changes, and the first pause after a failure. */
  pauseMs: number
}

/** Does a chore whenever the database has changed, until the signal aborts. It never rejects. */
export async function keepDoing(chore: Chore, { db, log, signal, pauseMs }: ChoreOptions): Promise<void> {
  let settledAt: string | undefined
  let failures = 0
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {})

  async function backOff(error: unknown): Promise<void> {
    if (signal.aborted) return
    settledAt = undefined
    const asked = error instanceof ModelError ? Math.min(error.retryAfterMs, LONGEST_RETRY_AFTER_MS) : 0
    const ms = Math.max(asked, Math.min(pauseMs * 2 ** failures++, LONGEST_PAUSE_MS))
    log.warn({ chore: chore.name, cause: String(error), retryInMs: ms }, 'background work failed')
    await pause(ms)
  }

  async function catchUp(): Promise<void> {
    const stamp = await changeStamp(db)
    if (stamp === settledAt) return
    settledAt = stamp
    // Taking a lease is itself a change, so it is taken only when there is work.
    const start = performance.now()
    if ((await chore.due(signal).next()).done)
      return pause(Math.min((performance.now() - start) * LOOKING_SHARE, pauseMs * 30))
    await withLease(
      db,
      chore.name,
      async (lease) => {
        for await (const step of chore.due(signal)) {
          signal.throwIfAborted()
          await lease.confirm(db)
          // A step that fails waits for the next round, so that one bad file does not hold up the others.
          await step(lease).then(() => {
            failures = 0
          }, backOff)
        }
      },
      signal,
    )
  }

  while (!signal.aborted) {
    await catchUp().catch(backOff)
    await pause(pauseMs)
  }
}
