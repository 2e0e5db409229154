import { randomUUID } from 'node:crypto'
import type { Database } from '../../storage/database.ts'
import type { DescriptionTable } from '../../storage/schema/meaning.ts'
import { removeEntries, replaceEntries } from '../search/entries.ts'

/** Replaces a version's description, and makes it searchable. Call it in a transaction. */
export async function saveDescription(db: Database, description: Omit<DescriptionTable, 'id'>): Promise<void> {
  const { resourceId, version, text } = description
  const replaced = await db
    .deleteFrom('descriptions')
    .where((eb) => eb.and({ resourceId, version }))
    .returning('id')
    .execute()
  for (const { id } of replaced) await removeEntries(db, id)
  const id = randomUUID()
  await db
    .insertInto('descriptions')
    .values({ ...description, id })
    .execute()
  await replaceEntries(db, id, [['summary', text ?? '']])
}

/** A description goes with its version. This removes the words that it left in the search index. */
export async function discardUnusedDescriptions(db: Database): Promise<void> {
  const left = await db
    .selectFrom('searchEntries')
    .where('field', '=', 'summary')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('descriptions').select('id').whereRef('descriptions.id', '=', 'searchEntries.ownerId'))),
    )
    .select('ownerId')
    .execute()
  for (const { ownerId } of left) await db.transaction().execute((transaction) => removeEntries(transaction, ownerId))
}
