import type { Member } from '../joining/member.ts'
import type { Edition, Intake } from './editions.ts'

const NO_FATES = { joined: 0, created: 0, updated: 0, venues: 0, unplacedVenues: 0, sites: 0 }

/** What became of a source's records. */
export type Fate = keyof typeof NO_FATES

/**
 * `joined` counts records that share a building with another, `created` those that got a new ID, and `updated` those
 * that alone keep an ID given earlier. Together with the other counts they add up to `read`.
 */
export type SourceReport = { sourceId: string } & Intake & Record<Fate, number>

/** One area's counts: for each source, by fate or by the reason for a skip. */
export type Fates = Array<[sourceId: string, counts: Record<string, number>]>

export function count(counts: Record<string, number>, name: string, more = 1): void {
  counts[name] = (counts[name] ?? 0) + more
}

export class Report {
  readonly #bySource = new Map<string, Record<string, number>>()

  get fates(): Fates {
    return [...this.#bySource]
  }

  note(members: readonly Member[], fate: Fate): void {
    this.skip(members, fate)
  }

  skip(members: readonly Member[], reason: string): void {
    for (const { source } of members) {
      const counts = this.#bySource.get(source.sourceId) ?? {}
      this.#bySource.set(source.sourceId, counts)
      count(counts, reason)
    }
  }
}

/** Adds the counts of all areas to what staging counted in some editions. */
export function reportsOf(editions: readonly Edition[], fates: Fates): SourceReport[] {
  const reports = new Map<string, SourceReport>()
  for (const { source, intake } of editions) {
    if (intake) reports.set(source.sourceId, { sourceId: source.sourceId, ...intake, ...NO_FATES })
  }
  for (const [sourceId, counts] of fates) {
    const report = reports.get(sourceId)
    for (const [name, more] of Object.entries(counts)) {
      if (report && name in NO_FATES) report[name as Fate] += more
      else if (report) count(report.skipped, name, more)
    }
  }
  return [...reports.values()]
}
