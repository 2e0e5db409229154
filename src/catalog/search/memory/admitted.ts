import type { Viewer } from '../../../context/viewer.ts'
import { listOf } from '../../../storage/lists.ts'
import { walk } from '../../../storage/walk.ts'
import { visibleDatasets } from '../../access.ts'
import { type DatasetFilters, passes } from '../filters.ts'
import { Column } from './column.ts'
import { ROWS_AT_ONCE, type Roster } from './roster.ts'

/** The datasets that a viewer sees and some filters pass, as the database says. */
export class Admitted extends Column {
  readonly #numbers: number[] = []
  readonly #passing

  constructor(roster: Roster, viewer: Viewer, filters: DatasetFilters) {
    super(roster)
    this.#passing = visibleDatasets(roster.db, viewer).where(passes(filters)).select('id')
  }

  /** For each of the first `size` numbers, 1 if it is admitted. */
  flags(size: number): Uint8Array {
    const flags = new Uint8Array(size)
    for (const number of this.#numbers) flags[number] = 1
    return flags
  }

  protected async read(from: number, to: number): Promise<void> {
    const { roster } = this
    const numbers: number[] = []
    const admit = ({ id }: { id: string }): void => {
      const number = roster.numberOf(id, to) ?? -1
      if (number >= from) numbers.push(number)
    }
    if (to - from > ROWS_AT_ONCE) for await (const row of walk(this.#passing, 'id', ROWS_AT_ONCE)) admit(row)
    else (await this.#passing.where('id', 'in', listOf(roster.db, roster.idsOf(from, to))).execute()).forEach(admit)
    for (const number of numbers) this.#numbers.push(number)
  }
}
