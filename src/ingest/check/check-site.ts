import { holdingFiles, writingCatalog } from '../../catalog/writing.ts'
import type { Stores } from '../../context/context.ts'
import { checkFiles, strayFiles } from './files.ts'
import { checkRows } from './rows.ts'

export interface CheckReport {
  /** How many were read. */
  files: number
  /** How many are stored that nothing needs. They are no problem. */
  strays: number
  problems: string[]
}

/** Checks that a site is whole. It changes nothing, and the site can be served and changed meanwhile. */
export async function checkSite(stores: Stores): Promise<CheckReport> {
  const inRows = await checkRows(stores.db)
  const { files, problems } = await checkFiles(stores)
  return { files, strays: (await strayFiles(stores)).length, problems: [...inRows, ...problems] }
}

/** Removes the stored files that nothing needs, once work in progress has ended. Gives their number. */
export function sweepStrays(stores: Stores): Promise<number> {
  return writingCatalog(stores, () =>
    holdingFiles(stores, async () => {
      const strays = await strayFiles(stores)
      if (strays.length > 0 && !(await stores.db.selectFrom('datasets').select('id').limit(1).executeTakeFirst()))
        throw new Error('The database has no datasets, so these files may be another site’s. Nothing was removed.')
      for (const { shelf, name } of strays) await stores.blobs.remove(shelf, name)
      return strays.length
    }),
  )
}
