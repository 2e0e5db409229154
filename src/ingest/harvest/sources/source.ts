import type { Dialect } from '../../../storage/schema/harvest.ts'

/** A dataset's record, the source's ID of one that has not changed, or what went wrong. `where` is for messages. */
export type Found =
  { where: string; dialect: Dialect; record: unknown } | { unchanged: string } | { where: string; problem: string }

export interface Source {
  found(): AsyncIterable<Found>
  /** Which of these datasets, none of which it gave, the source has surely dropped. Ask once all is found. */
  dropped(remoteIds: string[], hadFailures: boolean): Promise<string[]>
}
