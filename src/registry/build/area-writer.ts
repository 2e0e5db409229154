import type { Insertable } from 'kysely'
import type { Database } from '../../storage/database.ts'
import type { LedgerTable, RegistryTables } from '../../storage/schema/registry.ts'
import { TextIndex } from '../../storage/text-index.ts'
import type { Box } from '../geometry/box.ts'
import { chunks, distinct } from '../lists.ts'
import { type Entry, EntryMaker, entryRow, TEXT_INDEX } from '../search/entries.ts'
import { isCurrent, type Lineage, type StoredBuilding, type StoredUnplaced } from '../stored-building.ts'
import { toBounds, toBox } from './areas.ts'
import { insertAll, STATEMENT } from './batches.ts'
import { withCounters } from './counters.ts'
import type { Places } from './places.ts'
import { type LedgerRow, ledgerKey } from './view.ts'

type Adoption = Pick<RegistryTables['registryAdoptions'], 'record' | 'origin'>

/** Gathers an area's rows for a generation that no reader sees yet. A row that would not change is left to carry over. */
export class AreaWriter {
  readonly #area: string
  readonly #generation: number
  readonly #entries: EntryMaker
  readonly #pending = {
    ledger: [] as Insertable<LedgerTable>[],
    keys: [] as RegistryTables['registryLedgerKeys'][],
    entries: [] as Entry[],
    closedLedger: [] as number[],
    closedEntries: [] as number[],
  }
  /** New rows count from 1 until they are written. */
  #rows = 0

  constructor(area: string, generation: number) {
    this.#area = area
    this.#generation = generation
    this.#entries = new EntryMaker(area, generation)
  }

  putBuilding(id: string, building: StoredBuilding, box: Box | undefined, keys: string[], former?: LedgerRow): void {
    const json = JSON.stringify(building)
    if (former?.stored.building === json && former.stored.area === this.#area) return
    const row = this.#putLedger(id, json, box, former, undefined)
    this.#pending.entries.push(this.#entries.ofBuilding(row, id, building))
    for (const key of keys) this.#pending.keys.push({ key: ledgerKey(key), id })
  }

  putEnded(former: LedgerRow, lineage: Lineage, successor: string | null): void {
    const json = JSON.stringify(lineage)
    if (former.stored.building !== json) this.#putLedger(former.id, json, toBox(former.stored), former, successor)
  }

  async putUnplaced(db: Database, facilities: readonly StoredUnplaced[]): Promise<void> {
    const stored = await db
      .selectFrom('registryEntries')
      .select(['row', 'summary'])
      .where('area', '=', this.#area)
      .where('id', 'is', null)
      .where('until', 'is', null)
      .execute()
    const stale = new Map(stored.map(({ row, summary }) => [summary, row]))
    for (const facility of facilities) {
      if (stale.delete(JSON.stringify(facility))) continue
      this.#pending.entries.push(this.#entries.ofUnplaced(++this.#rows, facility))
    }
    for (const row of stale.values()) this.#pending.closedEntries.push(row)
  }

  /** Returns the areas whose records it has taken, now or before. */
  async write(transaction: Database, places: Places, adoptions: readonly Adoption[]): Promise<string[]> {
    const version = { area: this.#area, since: this.#generation, until: null }
    const adopted = transaction.selectFrom('registryAdoptions').select('origin').distinct()
    const before = await adopted.where('area', '=', this.#area).execute()
    await this.#writeRows(transaction)
    for (const table of ['registryTallies', 'registryAdoptions'] as const) {
      const open = transaction.updateTable(table).where('area', '=', this.#area).where('until', 'is', null)
      await open.set({ until: version.since }).execute()
    }
    const versioned = <Row>(rows: Iterable<Row>) => Array.from(rows, (row) => ({ ...row, ...version }))
    await insertAll(transaction, 'registryTallies', versioned(places.tallies.values()))
    await insertAll(transaction, 'registryAdoptions', versioned(adoptions))
    return distinct([...before, ...adoptions].map(({ origin }) => origin))
  }

  /** `successor` is undefined for a building that stands. */
  #putLedger(
    id: string,
    building: string,
    box: Box | undefined,
    former: LedgerRow | undefined,
    successor: string | null | undefined,
  ): number {
    if (former) this.#pending.closedLedger.push(former.stored.row)
    if (former && isCurrent(former.building))
      this.#pending.closedEntries.push(entryRow(former.stored.row, former.building))
    const [row, area, since] = [++this.#rows, this.#area, this.#generation]
    const { west, south, east, north } = toBounds(box)
    const retired = successor === undefined ? 0 : 1
    this.#pending.ledger.push({
      row,
      id,
      area,
      since,
      west,
      south,
      east,
      north,
      retired,
      successor: successor ?? null,
      building,
    })
    return row
  }

  async #writeRows(transaction: Database): Promise<void> {
    const { ledger, keys, entries, closedLedger, closedEntries } = this.#pending
    const last = await withCounters(transaction, (counters) => {
      const { rows = 0 } = counters
      counters.rows = rows + this.#rows
      return rows
    })
    for (const row of ledger) row.row += last
    for (const { columns } of entries) columns.row += last
    const until = this.#generation
    for (const rows of chunks(closedLedger, STATEMENT)) {
      await transaction.updateTable('registryLedger').set({ until }).where('row', 'in', rows).execute()
    }
    for (const rows of chunks(closedEntries, STATEMENT)) {
      await transaction.updateTable('registryEntries').set({ until }).where('row', 'in', rows).execute()
    }
    await insertAll(transaction, 'registryLedger', ledger)
    for (const chunk of chunks(keys, STATEMENT)) {
      await transaction
        .insertInto('registryLedgerKeys')
        .values(chunk)
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    }
    // The text index writes out all that it holds whenever a key is lower than the last.
    entries.sort((a, b) => a.columns.row - b.columns.row)
    await insertAll(
      transaction,
      'registryEntries',
      entries.map(({ columns }) => columns),
    )
    await new TextIndex(transaction, TEXT_INDEX).add(
      entries.map(({ columns, tokens }) => ({ id: columns.row, tokens })),
    )
  }
}
