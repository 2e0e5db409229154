import type { DocumentPart, DocumentTotals } from '../../documents/parts.ts'
import type { Database } from '../../storage/database.ts'
import { addEntry, removeEntries } from '../search/entries.ts'
import { passageId, passageText, type StoredDocument, storedDocument } from './stored-passages.ts'

const NO_TEXT = { unit: null, count: null, characters: 0, passageCount: 0, unreadableCount: 0 }
const REMOVED_AT_ONCE = 1000

async function savePart(db: Database, { id: documentId, readingId }: StoredDocument, part: DocumentPart) {
  if ('headings' in part) {
    const headings = part.headings.map(({ rows, ...heading }) => ({
      ...heading,
      documentId,
      firstRow: rows?.from,
      lastRow: rows?.to,
    }))
    await db.insertInto('headings').values(headings).execute()
  } else if ('damagedPages' in part) {
    const pages = part.damagedPages.map((page) => ({ ...page, documentId }))
    await db.insertInto('damagedPages').values(pages).execute()
  } else {
    const passages = part.passages.map(({ offset, position, headingKey, text, tokens, ...place }) => {
      return { id: passageId(documentId, offset), documentId, position, headingKey, place: JSON.stringify(place), text }
    })
    const entries = part.passages.map(({ offset, tokens }) => ({ id: passageId(documentId, offset), tokens }))
    await db.insertInto('passages').values(passages).execute()
    await passageText(db).add(entries)
    // One entry for many passages, so that a dataset search costs by the file and not by the page.
    await addEntry(db, readingId, 'contents', entries.flatMap(({ tokens }) => tokens || []).join(' '))
  }
}

/** In short writes. The document's own row goes last, so a removal that was cut short is taken up again. */
async function removeDocument(db: Database, { id, readingId }: StoredDocument): Promise<void> {
  const some = db.selectFrom('passages').select('id').where('documentId', '=', id).limit(REMOVED_AT_ONCE)
  for (let rows = await some.execute(); rows.length > 0; rows = await some.execute()) {
    const ids = rows.map((row) => row.id)
    await db.transaction().execute(async (transaction) => {
      await passageText(transaction).remove(ids)
      await transaction.deleteFrom('passages').where('id', 'in', ids).execute()
    })
  }
  await db.transaction().execute(async (transaction) => {
    await removeEntries(transaction, readingId)
    await transaction.deleteFrom('headings').where('documentId', '=', id).execute()
    await transaction.deleteFrom('damagedPages').where('documentId', '=', id).execute()
    await transaction.deleteFrom('documents').where('id', '=', id).execute()
  })
}

/** Stores a reading's document with no text, in place of whatever an earlier attempt left. */
export async function saveEmptyDocument(db: Database, readingId: string, problem: string | null) {
  const unfinished = await storedDocument(db, readingId)
  if (unfinished) await removeDocument(db, unfinished)
  return db
    .insertInto('documents')
    .values({ ...NO_TEXT, readingId, problem })
    .returningAll()
    .executeTakeFirstOrThrow()
}

/** Stores and indexes the parts that `extract` hands over. No one sees them until a version names the reading. */
export async function saveDocument(
  db: Database,
  readingId: string,
  extract: (save: (part: DocumentPart) => Promise<void>) => Promise<DocumentTotals>,
): Promise<void> {
  const document = await saveEmptyDocument(db, readingId, null)
  const totals = await extract((part) =>
    db.transaction().execute((transaction) => savePart(transaction, document, part)),
  )
  await db.updateTable('documents').set(totals).where('id', '=', document.id).execute()
}

/** Removes the text of files that no version has any more. Call it after their readings are removed. */
export async function discardUnusedDocuments(db: Database): Promise<void> {
  const unused = db.selectFrom('documents').where('readingId', 'not in', db.selectFrom('readings').select('id'))
  for (const document of await unused.selectAll().execute()) await removeDocument(db, document)
}
