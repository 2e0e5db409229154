import type { Database } from '../../storage/database.ts'

/** The mark is for good. If storing the bytes again lifted it, a copy anywhere on the site would let them back everywhere. */
export async function wasPurged(db: Database, sha256: string): Promise<boolean> {
  return (await db.selectFrom('purgedFiles').selectAll().where('sha256', '=', sha256).executeTakeFirst()) !== undefined
}

export const LEFT_OUT_AS_PURGED = 'It was purged, and is left out. To import it again, add --include-purged.'
