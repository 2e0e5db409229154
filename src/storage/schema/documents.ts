import type { Generated } from 'kysely'

/** What was extracted from the bytes of one reading. It is written before the reading, so it has no foreign key. */
export interface DocumentTable {
  id: Generated<number>
  readingId: string
  unit: 'page' | 'slide' | 'sheet' | null
  count: number | null
  characters: number
  passageCount: number
  unreadableCount: number
  /** Why no text could be extracted. */
  problem: string | null
}

export interface HeadingTable {
  documentId: number
  /** Its place in the outline, from 0. */
  number: number
  title: string
  level: number
  from: number | null
  to: number | null
  firstRow: number | null
  lastRow: number | null
  /** Its title under those above it, as `headingKey` writes them. */
  headingKey: string
}

/** A block of text, or a piece of a long one. A document's passages are its whole text, once. */
export interface PassageTable {
  /** Its document and its offset there, as `passageId` joins them. It is its ID in the index `passageText` too. */
  id: number
  documentId: number
  position: number | null
  headingKey: string
  /** JSON: the rest of its block, which is its headings and its label, sheet and rows. */
  place: string
  text: string
}

export interface DocumentTables {
  documents: DocumentTable
  headings: HeadingTable
  /** The pages and slides that lost `leftOut` characters or, where that is null, have no text to read. */
  damagedPages: { documentId: number; position: number; leftOut: number | null }
  passages: PassageTable
}
