import { setImmediate } from 'node:timers/promises'
import type { Database } from '../storage/database.ts'
import { type Generation, readRegistry } from './queries/generation.ts'
import type { Lineage } from './stored-building.ts'

// Buildings are listed in blocks of the IDs that differ only in their last four digits. A block holds at most 10,000,
// is one range of an index, and keeps its buildings for ever.

const BATCH = 500
/** Sorts after every digit. */
const PAST_DIGITS = 'A'

const standing = ({ db, holds }: Generation) =>
  db.selectFrom('registryLedger').where('retired', '=', 0).where(holds).orderBy('id')

async function findBlocks(generation: Generation): Promise<string[]> {
  const blocks: string[] = []
  for (;;) {
    const after = `${blocks.at(-1) ?? ''}${PAST_DIGITS}`
    const next = await standing(generation).select('id').where('id', '>', after).limit(1).executeTakeFirst()
    if (!next) return blocks
    if (blocks.push(next.id.slice(0, -4)) % 100 === 0) await setImmediate()
  }
}

const notYetFound = (): { blocks?: string[] } => ({})

/** The blocks that have a building, each as the start of its IDs. Finding them takes a query each, so they are kept. */
export const buildingBlocks = (db: Database): Promise<string[]> =>
  readRegistry(db, async (generation) => {
    const kept = generation.keep(notYetFound)
    kept.blocks ??= await findBlocks(generation)
    return kept.blocks
  })

export function buildingsInBlock(db: Database, block: string): Promise<{ path: string; changedAt?: string }[]> {
  return readRegistry(db, async (generation) => {
    const inBlock = standing(generation)
      .select(['id', 'building'])
      .where('id', '<', block + PAST_DIGITS)
      .limit(BATCH)
    const pages = []
    for (let after: string | undefined = block; after !== undefined; await setImmediate()) {
      const rows: { id: string; building: string }[] = await inBlock.where('id', '>', after).execute()
      for (const { building } of rows) {
        const { path, history }: Lineage = JSON.parse(building)
        pages.push({ path, changedAt: history.at(-1)?.at })
      }
      after = rows.at(-1)?.id
    }
    return pages
  })
}
