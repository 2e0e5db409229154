import type { InferResult, Selectable } from 'kysely'
import type { Passage } from '../../documents/passages.ts'
import type { Database } from '../../storage/database.ts'
import type { DocumentTable } from '../../storage/schema/documents.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { TextIndex } from '../../storage/text-index.ts'

export type StoredDocument = Selectable<DocumentTable>

/** Each document has a range of IDs, wider than the longest text, so that a search can go straight to its passages. */
export const IDS_PER_DOCUMENT = 2 ** 28

export const passageId = (documentId: number, offset: number): number => documentId * IDS_PER_DOCUMENT + offset

export const documentOf = (id: number): number => Math.floor(id / IDS_PER_DOCUMENT)

export const passageText = (db: Database): TextIndex<Tables> => new TextIndex(db, 'passageText')

export interface StoredPassage extends Passage {
  /** How many characters its page lost. */
  leftOut?: number
}

export function passageRows(db: Database) {
  return db
    .selectFrom('passages')
    .leftJoin('damagedPages as page', (join) =>
      join.onRef('page.documentId', '=', 'passages.documentId').onRef('page.position', '=', 'passages.position'),
    )
    .select(['id', 'passages.position', 'place', 'text', 'leftOut'])
    .orderBy('id')
}

export function toPassage(row: InferResult<ReturnType<typeof passageRows>>[number]): StoredPassage {
  const { id, position, place, text, leftOut } = row
  return { position, ...JSON.parse(place), text, ...(leftOut && { leftOut }), offset: id % IDS_PER_DOCUMENT }
}

/** Undefined for a file of a format that is no document. It checks no access: the reading's ID is the proof of that. */
export function storedDocument(db: Database, readingId: string): Promise<StoredDocument | undefined> {
  return db.selectFrom('documents').selectAll().where('readingId', '=', readingId).executeTakeFirst()
}
