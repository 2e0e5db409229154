import { sql } from 'kysely'
import type { FacetCount } from '../../../../generated/types.ts'
import { listOf } from '../../../storage/lists.ts'
import { prepare, type Slots } from '../../../storage/prepared.ts'
import type { FacetDefinition } from '../facets.ts'
import { Column } from './column.ts'
import type { Roster } from './roster.ts'

/** A value as some dataset spells it. Spellings are kept apart, so that a hidden dataset's is never shown. */
interface Wording {
  key: string
  name: string
  title: string
}

export type CountedValue = FacetCount & { key: string }

const DATASETS_AT_ONCE = 500

const least = (a: string, b = a): string => (a < b ? a : b)

/** Each dataset's values of one facet. */
export class FacetValues extends Column {
  readonly #definition: FacetDefinition
  readonly #wordings: Wording[] = []
  /** For each wording, the code of the first that has the same key. */
  readonly #firsts: number[] = []
  /** By spelling, and the first of each key by the key alone. */
  readonly #codes = new Map<string, number>()
  /** The codes of each dataset's wordings in turn, and where each dataset's start. */
  readonly #held: number[] = []
  readonly #starts: number[] = [0]
  readonly #lookUp

  constructor(roster: Roster, definition: FacetDefinition) {
    super(roster, DATASETS_AT_ONCE)
    const { db } = roster
    this.#definition = definition
    this.#lookUp = prepare(db, (slot: Slots<{ ids: string[] }>) => {
      const values = sql<Wording & { datasetId: string }>`(
        select owner as "datasetId", key, min(name) as name, min(title) as title from (${definition.values}) as facet
        where owner in ${listOf(db, slot('ids'))} group by owner, key)`
      return db.selectFrom(values.as('facet')).selectAll()
    })
  }

  /** Clears the flag of each dataset that lacks a value. */
  narrow(flags: Uint8Array, value: string): void {
    const asked = this.#codes.get(this.#definition.keyOf(value))
    for (let dataset = 0; dataset < flags.length; dataset++) {
      if (flags[dataset] === 0) continue
      flags[dataset] = 0
      for (let at = this.#starts[dataset] ?? 0, end = this.#starts[dataset + 1] ?? 0; at < end; at++) {
        if (this.#firsts[this.#held[at] ?? 0] === asked) flags[dataset] = 1
      }
    }
  }

  /** The first `limit` values that some datasets have, most frequent first. */
  count(datasets: Int32Array, limit = Number.POSITIVE_INFINITY): CountedValue[] {
    const [held, starts, wordings] = [this.#held, this.#starts, this.#wordings]
    const tallies = new Uint32Array(wordings.length)
    for (let index = 0; index < datasets.length && held.length > 0; index++) {
      const dataset = datasets[index] ?? 0
      for (let at = starts[dataset] ?? 0, end = starts[dataset + 1] ?? 0; at < end; at++) {
        const code = held[at] ?? 0
        tallies[code] = (tallies[code] ?? 0) + 1
      }
    }
    const totals = new Uint32Array(wordings.length)
    const met: number[] = []
    for (let code = 0; code < tallies.length; code++) {
      if (tallies[code] === 0) continue
      const first = this.#firsts[code] ?? 0
      totals[first] = (totals[first] ?? 0) + (tallies[code] ?? 0)
      met.push(code)
    }
    const fewest =
      Uint32Array.from(met, (code) => totals[code] ?? 0)
        .sort()
        .at(-limit) ?? 0

    const { shown = String } = this.#definition
    const counts = new Map<number, CountedValue>()
    for (const code of met) {
      const first = this.#firsts[code] ?? 0
      const count = totals[first] ?? 0
      if (count < fewest) continue
      const [{ key, name, title }, other] = [wordings[code] as Wording, counts.get(first)]
      counts.set(first, { key, name: least(shown(name), other?.name), title: least(shown(title), other?.title), count })
    }
    return [...counts.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1)).slice(0, limit)
  }

  protected async read(from: number, to: number): Promise<void> {
    const rows = await this.#lookUp({ ids: this.roster.idsOf(from, to) })
    for (const own of this.byNumber(rows, from, to)) {
      for (const { key, name, title } of own) {
        const spelling = `${key}\0${name}\0${title}`
        const code = this.#codes.get(spelling) ?? this.#wordings.length
        const first = this.#codes.get(key) ?? code
        this.#wordings[code] ??= { key, name, title }
        this.#firsts[code] = first
        this.#codes.set(spelling, code).set(key, first)
        this.#held.push(code)
      }
      this.#starts.push(this.#held.length)
    }
  }
}
