import type { Database } from '../../storage/database.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { TextIndex } from '../../storage/text-index.ts'
import { tokenize } from '../../text/tokens.ts'

export const catalogText = (db: Database): TextIndex<Tables> => new TextIndex(db, 'catalogText')

/** Indexes tokens for a dataset, a resource or a reading. Call it in a transaction, as the others here. */
export async function addEntry(db: Database, ownerId: string, field: SearchField, tokens: string): Promise<void> {
  if (!tokens) return
  const { id } = await db
    .insertInto('searchEntries')
    .values({ ownerId, field })
    .returning('id')
    .executeTakeFirstOrThrow()
  await catalogText(db).add([{ id, tokens }])
}

/** Indexes one text for each of some owners that have no entries yet, in a few statements. */
export async function addEntries(db: Database, field: SearchField, texts: Map<string, string>): Promise<void> {
  if (texts.size === 0) return
  const entries = await db
    .insertInto('searchEntries')
    .values([...texts.keys()].map((ownerId) => ({ ownerId, field })))
    .returning(['id', 'ownerId'])
    .execute()
  await catalogText(db).add(
    entries.map(({ id, ownerId }) => ({ id, tokens: tokenize(texts.get(ownerId) ?? '').join(' ') })),
  )
}

export async function removeEntries(db: Database, ownerId: string): Promise<void> {
  await catalogText(db).remove(db.selectFrom('searchEntries').select('id').where('ownerId', '=', ownerId))
  await db.deleteFrom('searchEntries').where('ownerId', '=', ownerId).execute()
}

export async function replaceEntries(db: Database, ownerId: string, texts: [SearchField, string][]): Promise<void> {
  await removeEntries(db, ownerId)
  for (const [field, text] of texts) await addEntry(db, ownerId, field, tokenize(text).join(' '))
}
