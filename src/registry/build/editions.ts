import type { Database } from '../../storage/database.ts'
import type { Source } from '../joining/member.ts'
import { chunks, distinct } from '../lists.ts'
import { BATCH, type Writer } from './batches.ts'

/** What staging counted in a file. */
export interface Intake {
  read: number
  towns: number
  skipped: Record<string, number>
  repairs: Record<string, number>
}

export interface Edition {
  id: number
  source: Source
  intake: Intake | null
  wanted: boolean
  published: boolean
}

export async function loadEditions(db: Database): Promise<Edition[]> {
  const rows = await db.selectFrom('registryEditions').selectAll().orderBy('sourceId').orderBy('id').execute()
  return rows.map(({ id, source, intake, wanted, published }) => ({
    id,
    source: JSON.parse(source),
    intake: intake === null ? null : JSON.parse(intake),
    wanted: wanted === 1,
    published: published === 1,
  }))
}

/** The sources that the next rebuild will hold. */
export async function listSources(db: Database): Promise<Source[]> {
  return (await loadEditions(db)).filter((edition) => edition.wanted).map((edition) => edition.source)
}

/** Deletes the editions that were replaced, removed or never finished. */
export async function dropUnusedEditions({ db, batch }: Writer): Promise<void> {
  for (const { id, wanted, published } of await loadEditions(db)) {
    if (wanted || published) continue
    const coverage = await db.selectFrom('registryCoverage').select('area').where('edition', '=', id).execute()
    for (const area of distinct(coverage.map((row) => row.area))) {
      const records = db.selectFrom('registryRecords').select('row').where('area', '=', area).where('edition', '=', id)
      for (const chunk of chunks(await records.execute(), BATCH)) {
        const rows = chunk.map(({ row }) => row)
        await batch((transaction) => transaction.deleteFrom('registryRecords').where('row', 'in', rows).execute())
      }
    }
    await batch(async (transaction) => {
      for (const table of ['registryRecordKeys', 'registryTowns', 'registryCoverage'] as const) {
        await transaction.deleteFrom(table).where('edition', '=', id).execute()
      }
      await transaction.deleteFrom('registryEditions').where('id', '=', id).execute()
    })
  }
}
