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

const DATASETS_AT_ONCE = 500

const least = (a: string, b = a): string => (a < b ? a : b)

/** Each dataset's values of one facet. */
export class FacetValues extends Column {
  readonly #definition: FacetDefinition
  readonly #wordings: Wording[] = []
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
    const asked = this.#definition.keyOf(value)
    const isAsked = this.#wordings.map(({ key }) => key === asked)
    for (let dataset = 0; dataset < flags.length; dataset++) {
      if (flags[dataset] === 0) continue
      flags[dataset] = 0
      for (let at = this.#starts[dataset] ?? 0, end = this.#starts[dataset + 1] ?? 0; at < end; at++) {
        if (isAsked[this.#held[at] ?? 0]) flags[dataset] = 1
      }
    }
  }

  /** The values that some datasets have, most frequent first. */
  count(datasets: Int32Array): FacetCount[] {
    const tallies = new Uint32Array(this.#wordings.length)
    const met: number[] = []
    for (let index = 0; index < datasets.length; index++) {
      const dataset = datasets[index] ?? 0
      for (let at = this.#starts[dataset] ?? 0, end = this.#starts[dataset + 1] ?? 0; at < end; at++) {
        const code = this.#held[at] ?? 0
        if (tallies[code] === 0) met.push(code)
        tallies[code] = (tallies[code] ?? 0) + 1
      }
    }

    const { shown = String } = this.#definition
    const counts = new Map<string, FacetCount>()
    for (const code of met) {
      const { key, name, title } = this.#wordings[code] as Wording
      const other = counts.get(key)
      const count = (tallies[code] ?? 0) + (other?.count ?? 0)
      counts.set(key, { name: least(shown(name), other?.name), title: least(shown(title), other?.title), count })
    }
    return [...counts.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
  }

  protected async read(from: number, to: number): Promise<void> {
    const rows = await this.#lookUp({ ids: this.roster.idsOf(from, to) })
    for (const own of this.byNumber(rows, from, to)) {
      for (const { key, name, title } of own) {
        const spelling = `${key}\0${name}\0${title}`
        const code = this.#codes.get(spelling) ?? this.#wordings.push({ key, name, title }) - 1
        this.#codes.set(spelling, code)
        this.#held.push(code)
      }
      this.#starts.push(this.#held.length)
    }
  }
}
