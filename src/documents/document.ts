/** What a position counts. */
export type Unit = 'page' | 'slide' | 'sheet'

/** Row numbers as the workbook shows them, both included. */
export interface RowSpan {
  from: number
  to: number
}

/** A run of text on one page, slide or sheet and under one heading. */
export interface Block {
  /** The page, slide or sheet, from 1. Null in a document that has none. */
  position: number | null
  /** The page number as printed, where it differs from `position`. */
  label?: string
  /** The sheet's name. */
  sheet?: string
  rows?: RowSpan
  /** The titles of the headings that it is under, outermost first. A workbook's sheet is a heading. */
  headings: string[]
  /**
   * Lines end in `\n`, but for the last. A table's row is a line with tabs between its cells. A heading's own line is
   * part of the text. Empty only for a page, slide or sheet that has no text.
   */
  text: string
}

export interface Heading {
  title: string
  /** From 1. */
  level: number
  /**
   * The positions that it and its subheadings span. Null in a document without positions, and for a bookmark that
   * leads nowhere. Bookmarks may share a spot, so one can have a span and yet no block under it.
   */
  from: number | null
  to: number | null
  /** Of a sheet that holds something. */
  rows?: RowSpan
}

/** What every format is read into. It is plain data, and survives JSON. */
export interface ExtractedDocument {
  unit: Unit | null
  /** How many pages, slides or sheets there are. */
  count: number | null
  /** The whole text, once, in reading order. Every position has at least one block. */
  blocks: Block[]
  /** In the order of the document's outline. */
  headings: Heading[]
  /** The pages or slides with no text to read: scans, pictures, blank ones, or fonts that map no characters. */
  unreadable: number[]
  /** The pages that have text, and from which some characters were left out because their font does not map them. */
  partlyUnreadable: { position: number; characters: number }[]
}
