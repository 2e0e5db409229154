import { readAhead } from '../catalog/search/memory/view.ts'
import type { Site } from '../context/context.ts'
import type { Logger } from '../http/logging.ts'
import { describeError } from '../storage/faults.ts'
import { startJobs } from './jobs.ts'
import { startModelWork } from './models.ts'
import type { AgentSettings } from './settings.ts'

const TIDY_MS = 3_600_000
/** Long enough for the requests that waited for the server to start. */
const WARMING_DELAY_MS = 1000

/** Starts the work that any one process can do for the whole site. The function that it returns ends it. */
export function startWork(site: Site, settings: AgentSettings, log: Logger): () => Promise<unknown> {
  const stops = [startModelWork(site, log), startJobs(site, settings, log)]
  return () => Promise.all(stops.map((stop) => stop()))
}

/** Reads what the first search would otherwise wait for. If that fails, the search tries again. */
export function startWarming({ db }: Site): () => void {
  const timer = setTimeout(() => readAhead(db).catch(() => {}), WARMING_DELAY_MS)
  return () => clearTimeout(timer)
}

/** Now and every hour, clears this machine's disk of killed work, and of its copies of what was purged elsewhere. */
export function startTidying({ blobs }: Site, log: Logger): () => void {
  const tidy = (): Promise<void> =>
    blobs
      .sweepScratch()
      .then(() => blobs.shelves.dropStaleCopies())
      .catch((error) => log.warn({ cause: describeError(error) }, 'tidying failed'))
  void tidy()
  const timer = setInterval(tidy, TIDY_MS)
  return () => clearInterval(timer)
}
