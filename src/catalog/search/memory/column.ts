import { setImmediate as nextTurn } from 'node:timers/promises'
import { Turns } from '../../../storage/turns.ts'
import type { Roster } from './roster.ts'

/** Something that is known of each number on a roster. It is read when first needed, and then only for the new numbers. */
export abstract class Column {
  protected readonly roster: Roster
  readonly #step: number
  readonly #turns = new Turns()
  #size = 0

  /** `step` is how many numbers are read at once. Other requests are answered between the steps. */
  constructor(roster: Roster, step = Number.POSITIVE_INFINITY) {
    this.roster = roster
    this.#step = step
  }

  /** Adds the numbers from `from` up to `to`, all or none. */
  protected abstract read(from: number, to: number): Promise<void>

  async grownTo(size: number): Promise<this> {
    if (this.#size >= size) return this
    const endTurn = await this.#turns.take()
    try {
      while (this.#size < size) {
        const to = Math.min(this.#size + this.#step, size)
        await this.read(this.#size, to)
        this.#size = to
        if (to < size) await nextTurn()
      }
      return this
    } finally {
      endTurn()
    }
  }

  /** Sorts rows under the numbers of the datasets that they name, for a step's worth of numbers. */
  protected byNumber<Row extends { datasetId: string }>(rows: Row[], from: number, to: number): Row[][] {
    const groups = Array.from({ length: to - from }, (): Row[] => [])
    for (const row of rows) groups[(this.roster.numberOf(row.datasetId, to) ?? -1) - from]?.push(row)
    return groups
  }
}
