import type { Database } from '../../storage/database.ts'
import { TextIndex } from '../../storage/text-index.ts'
import { TEXT_INDEX } from '../search/entries.ts'
import { BATCH, type Writer } from './batches.ts'
import { CALLED_OFF } from './worker.ts'

// Every row that readers see says in which generations it is visible. A build adds rows and ends others in the next
// generation, and one update then makes that the current one.

const LARGE = ['registryLedger', 'registryEntries'] as const
const SMALL = ['registryTallies', 'registryAdoptions'] as const

type Comparison = readonly [column: 'since' | 'until', operator: '<=' | '>', generation: number]

/** Visits the rows of a large table that pass a test, in batches. */
async function inBatches(
  { db, batch }: Writer,
  table: (typeof LARGE)[number],
  [column, operator, generation]: Comparison,
  change: (transaction: Database, rows: number[]) => Promise<unknown>,
): Promise<void> {
  const matching = db.selectFrom(table).select('row').where(column, operator, generation).limit(BATCH)
  // `until` has an index, and a row that is dealt with leaves it. `since` has none, so that search resumes by row.
  for (let after = -1; ; ) {
    const found = await (column === 'since' ? matching.where('row', '>', after).orderBy('row') : matching).execute()
    if (found.length === 0) return
    const rows = found.map(({ row }) => row)
    await batch((transaction) => change(transaction, rows))
    after = rows.at(-1) ?? after
  }
}

async function deleteWhere(writer: Writer, comparison: Comparison): Promise<void> {
  for (const table of LARGE) {
    await inBatches(writer, table, comparison, async (transaction, rows) => {
      if (table === 'registryEntries') await new TextIndex(transaction, TEXT_INDEX).remove(rows)
      await transaction.deleteFrom(table).where('row', 'in', rows).execute()
    })
  }
  for (const table of SMALL)
    await writer.batch((transaction) =>
      transaction
        .deleteFrom(table)
        .where(...comparison)
        .execute(),
    )
}

/** Deletes what only earlier generations show. A reader caught in one notices, and reads again. */
export const dropPast = (writer: Writer, generation: number): Promise<void> =>
  deleteWhere(writer, ['until', '<=', generation])

/** Undoes the writing of a build that failed or was killed. */
export async function dropUnfinished(writer: Writer, generation: number): Promise<void> {
  // Its workers may still be at it.
  await writer.batch(async (transaction) => {
    await transaction.updateTable('registryState').set({ build: CALLED_OFF }).execute()
    await transaction.deleteFrom('registryTasks').execute()
  })
  await deleteWhere(writer, ['since', '>', generation])
  for (const table of LARGE) {
    await inBatches(writer, table, ['until', '>', generation], (transaction, rows) =>
      transaction.updateTable(table).set({ until: null }).where('row', 'in', rows).execute(),
    )
  }
  await writer.batch(async (transaction) => {
    for (const table of SMALL)
      await transaction.updateTable(table).set({ until: null }).where('until', '>', generation).execute()
    await transaction.updateTable('registryState').set({ build: null }).execute()
  })
}
