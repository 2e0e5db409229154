import { setImmediate as nextTurn } from 'node:timers/promises'
import { operator } from '../../../context/viewer.ts'
import type { Database } from '../../../storage/database.ts'
import { listOf } from '../../../storage/lists.ts'
import { Turns } from '../../../storage/turns.ts'
import { walk } from '../../../storage/walk.ts'
import { visibleDatasets } from '../../access.ts'
import { preparedRows } from '../../prepared.ts'

interface Listed {
  id: string
  name: string
  titleLength: number
}

/** Rows that make one short read. */
export const ROWS_AT_ONCE = 2000

const published = (db: Database) =>
  visibleDatasets(db, operator).select((eb) => ['id', 'name', eb.fn<number>('length', ['title']).as('titleLength')])

const publishedAmong = preparedRows<string[], Listed>((db, _, ids) => published(db).where('id', 'in', listOf(db, ids)))

const changesAfter = preparedRows<number, { number: number; datasetId: string }>((db, _, seen) =>
  db.selectFrom('datasetChanges').selectAll().where('number', '>', seen).orderBy('number').limit(ROWS_AT_ONCE),
)

/**
 * Numbers the published datasets, private ones too. One that changes retires its number and takes the next, so nothing
 * that is known of a number is ever out of date, and keeping up with a write is only appending.
 */
export class Roster {
  readonly db: Database
  /** By number. */
  readonly datasets: Listed[] = []
  /** In the order in which they were retired. */
  readonly retired: number[] = []
  /** The last change that it has taken in. */
  seen = -1
  readonly #latest = new Map<string, number>()
  readonly #earlier = new Map<number, number>()
  readonly #turns = new Turns()

  constructor(db: Database) {
    this.db = db
  }

  /** The last number that a dataset was given while the roster had at most this size. It may be retired. */
  numberOf(id: string, size = this.datasets.length): number | undefined {
    let number = this.#latest.get(id)
    while (number !== undefined && number >= size) number = this.#earlier.get(number)
    return number
  }

  isSuperseded(number: number, size: number): boolean {
    return this.numberOf(this.datasets[number]?.id ?? '', size) !== number
  }

  idsOf(from: number, to: number): string[] {
    return this.datasets.slice(from, to).map(({ id }) => id)
  }

  /** Takes in all that was committed before the call, by any process. */
  async catchUp(): Promise<void> {
    if (this.seen >= 0 && (await this.#changes()).length === 0) return
    const endTurn = await this.#turns.take()
    try {
      if (this.seen < 0) await this.#readAll()
      while ((await this.#readChanges()) === ROWS_AT_ONCE) await nextTurn()
    } finally {
      endTurn()
    }
  }

  #changes() {
    return changesAfter({ db: this.db, viewer: operator }, this.seen)
  }

  async #readAll(): Promise<void> {
    const last = this.db.selectFrom('datasetChanges').select((eb) => eb.fn.max<number | null>('number').as('number'))
    const { number } = await last.executeTakeFirstOrThrow()
    const all: Listed[] = []
    for await (const dataset of walk(published(this.db), 'id', ROWS_AT_ONCE)) all.push(dataset)
    this.#add(all, number ?? 0)
  }

  async #readChanges(): Promise<number> {
    const changes = await this.#changes()
    const last = changes.at(-1)
    if (!last) return 0
    const ids = changes.map(({ datasetId }) => datasetId)
    const datasets = await publishedAmong({ db: this.db, viewer: operator }, ids)
    this.retired.push(...ids.flatMap((id) => this.#latest.get(id) ?? []))
    this.#add(datasets, last.number)
    return changes.length
  }

  #add(datasets: Listed[], seen: number): void {
    for (const dataset of datasets) {
      const [earlier, number] = [this.#latest.get(dataset.id), this.datasets.push(dataset) - 1]
      if (earlier !== undefined) this.#earlier.set(number, earlier)
      this.#latest.set(dataset.id, number)
    }
    this.seen = seen
  }
}
