import type { FetchSettings, WebOptions } from './web.ts'

export interface Repeating {
  web: WebOptions
  /** How often a server or a worker should do it again. Null stops that, and left out it stays as it is. */
  everyMinutes?: number | null
}

export const nextDue = (everyMinutes: number | null, now: Date): string | null =>
  everyMinutes === null ? null : new Date(now.getTime() + everyMinutes * 60_000).toISOString()

export const fetchingOf = ({ allowHosts, fetchPauseMs }: FetchSettings): string =>
  JSON.stringify({ allowHosts, fetchPauseMs })

/** The columns of a schedule, if one is asked for. It keeps the hosts that were allowed when it was set. */
export function scheduled({ web, everyMinutes }: Repeating, now: Date) {
  return everyMinutes === undefined
    ? {}
    : { everyMinutes, dueAt: nextDue(everyMinutes, now), fetching: fetchingOf(web) }
}
