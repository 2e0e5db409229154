import { totalmem } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Stores } from '../context/context.ts'
import { LANES, type Lane } from '../context/jobs.ts'
import type { Logger } from '../http/logging.ts'
import { queueDue } from '../ingest/harvest/queue-due.ts'
import { CrashWatch } from '../ingest/jobs/crashes.ts'
import type { JobEvent } from '../ingest/jobs/runner.ts'
import { IsolationError } from '../isolation/isolation-error.ts'
import { ProcessPool } from '../isolation/process-pool.ts'
import type * as tasks from './job-tasks.ts'
import type { AgentSettings } from './settings.ts'

const POLL_MS: Record<Lane, number> = { files: 100, fetching: 1000 }
const PAUSE_AFTER_CRASH_MS = 5_000

function startLane(lane: Lane, stores: Stores, settings: AgentSettings, log: Logger): () => Promise<void> {
  const pool = new ProcessPool<typeof tasks>({
    module: new URL('./job-tasks.ts', import.meta.url),
    size: 1,
    // The readers that it starts have limits of their own.
    memoryMb: Math.floor(totalmem() / 2 ** 20),
  })
  const stopping = new AbortController()
  const { signal } = stopping
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {})

  const watch = new CrashWatch(stores)

  function onEvent(event: JobEvent): void {
    watch.saw(event)
    log[event.cause ? 'error' : 'info'](event, 'job')
  }

  async function workOnce(): Promise<void> {
    try {
      await pool.run('work', { settings, lane }, { onEvent })
    } catch (error) {
      if (error instanceof IsolationError && !signal.aborted) await watch.crashed()
      throw error
    }
  }

  async function keepWorking(): Promise<void> {
    while (!signal.aborted) {
      try {
        if (lane === 'fetching') await queueDue(stores)
        if (await stores.jobs.hasWork(lane)) await workOnce()
        await pause(POLL_MS[lane])
      } catch (error) {
        if (!signal.aborted) log.error({ err: error }, 'the job runner stopped, and will start again')
        await pause(PAUSE_AFTER_CRASH_MS)
      }
    }
  }

  const working = keepWorking()
  return async () => {
    stopping.abort()
    await Promise.all([pool.close(), working])
  }
}

/**
 * Runs jobs as they fall due, each lane's in a child process that opens the site from `settings`, so that none holds up
 * this one. The function that it returns kills them. A job in progress stays due, and runs again at the next start.
 */
export function startJobs(stores: Stores, settings: AgentSettings, log: Logger): () => Promise<unknown> {
  const stops = LANES.map((lane) => startLane(lane, stores, settings, log))
  return () => Promise.all(stops.map((stop) => stop()))
}
