import { setImmediate } from 'node:timers/promises'
import { anonymous } from '../context/viewer.ts'
import type { Database } from '../storage/database.ts'
import { visibleDatasets } from './access.ts'

// Public datasets are listed in blocks, each known by its first name, so that none costs more than its own length.

const BLOCK = 5000

const from = (db: Database, name: string) => visibleDatasets(db, anonymous).where('name', '>=', name).orderBy('name')

export async function datasetBlocks(db: Database, size = BLOCK): Promise<string[]> {
  const firsts: string[] = []
  for (; ; await setImmediate()) {
    const rest = from(db, firsts.at(-1) ?? '')
      .select('name')
      .limit(1)
    const next = await rest.offset(firsts.length > 0 ? size : 0).executeTakeFirst()
    if (!next) return firsts
    firsts.push(next.name)
  }
}

export const datasetsInBlock = (
  db: Database,
  first: string,
  size = BLOCK,
): Promise<{ name: string; updatedAt: string }[]> => from(db, first).select(['name', 'updatedAt']).limit(size).execute()
