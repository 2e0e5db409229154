import type { Member, Source } from '../joining/member.ts'
import type { Edition, Intake } from './editions.ts'

/** What became of a source's records. */
export type Fate = 'joined' | 'created' | 'updated' | 'venues' | 'unplacedVenues' | 'sites'

/**
 * `joined` counts records that share a building with another, `created` those that got a new ID, and `updated` those
 * that alone keep an ID given earlier. Together with the other counts they add up to `read`.
 */
export type SourceReport = { sourceId: string } & Intake & Record<Fate, number>

export function count(counts: Record<string, number>, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1
}

export class Report {
  readonly #bySource = new Map<Source, SourceReport>()

  constructor(editions: readonly Edition[]) {
    for (const { source, intake } of editions) {
      const fates = { joined: 0, created: 0, updated: 0, venues: 0, unplacedVenues: 0, sites: 0 }
      if (intake) this.#bySource.set(source, { sourceId: source.sourceId, ...intake, ...fates })
    }
  }

  get sources(): SourceReport[] {
    return [...this.#bySource.values()]
  }

  note(members: readonly Member[], fate: Fate): void {
    for (const { source } of members) {
      const report = this.#bySource.get(source)
      if (report) report[fate]++
    }
  }

  skip(members: readonly Member[], reason: string): void {
    for (const { source } of members) count(this.#bySource.get(source)?.skipped ?? {}, reason)
  }
}
