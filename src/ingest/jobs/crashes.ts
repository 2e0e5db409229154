import type { Stores } from '../../context/context.ts'

const MOST_CRASHES = 3

/**
 * Fails a job that keeps ending the process that runs it, since it would hold up the queue for ever. The count is kept
 * by the process that outlives it, so stopping or killing a server costs no job anything.
 */
export class CrashWatch {
  readonly #stores: Stores
  #running: { job: string; crashes: number } | undefined

  constructor(stores: Stores) {
    this.#stores = stores
  }

  saw({ job, status }: { job: string; status: string }): void {
    if (status !== 'running') this.#running = undefined
    else if (this.#running?.job !== job) this.#running = { job, crashes: 0 }
  }

  async crashed(): Promise<void> {
    if (!this.#running || ++this.#running.crashes < MOST_CRASHES) return
    const { db, now } = this.#stores
    const message = `It ended the process that ran it ${MOST_CRASHES} times. The cause is in the server's log.`
    await db
      .updateTable('jobs')
      .set({ status: 'failed', message, progress: null, updatedAt: now().toISOString() })
      .where('id', '=', this.#running.job)
      .where('status', '=', 'running')
      .execute()
    this.#running = undefined
  }
}
