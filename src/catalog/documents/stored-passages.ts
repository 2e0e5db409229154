import type { Selectable } from 'kysely'
import type { Passage } from '../../documents/passages.ts'
import type { Database } from '../../storage/database.ts'
import type { DocumentTable, PassageTable } from '../../storage/schema/documents.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { TextIndex } from '../../storage/text-index.ts'

export type StoredDocument = Selectable<DocumentTable>

/** Each document has a range of IDs, wider than the longest text, so that a search can go straight to its passages. */
export const IDS_PER_DOCUMENT = 2 ** 28

export const passageId = (documentId: number, offset: number): number => documentId * IDS_PER_DOCUMENT + offset

export const documentOf = (id: number): number => Math.floor(id / IDS_PER_DOCUMENT)

export const passageText = (db: Database): TextIndex<Tables> => new TextIndex(db, 'passageText')

export const PASSAGE_COLUMNS = ['id', 'position', 'place', 'text'] as const

export function toPassage(row: Pick<PassageTable, (typeof PASSAGE_COLUMNS)[number]>): Passage {
  return { position: row.position, ...JSON.parse(row.place), text: row.text, offset: row.id % IDS_PER_DOCUMENT }
}

/** Undefined for a file of a format that is no document. It checks no access: the reading's ID is the proof of that. */
export function storedDocument(db: Database, readingId: string): Promise<StoredDocument | undefined> {
  return db.selectFrom('documents').selectAll().where('readingId', '=', readingId).executeTakeFirst()
}
