import type { RawBuilder } from 'kysely'
import type { Term } from '../../text/tokens.ts'

export interface TextEntry {
  id: number
  /** The result of `tokenize`, joined by spaces. */
  tokens: string
}

/** Some ranges of IDs, each `width` wide. Range 3 starts at 3 times `width`. */
export interface IdRanges {
  width: number
  /** At least one. */
  numbers: number[]
}

export type Sql = RawBuilder<unknown>

/** The SQL of one text index that differs between the databases. Its table has the columns `rowid` and `tokens`. */
export interface TextEngine {
  create(): Sql[]
  add(entries: TextEntry[]): Sql[]
  /** Selects `id` of each row that holds every term, in the order of `orderedBy`. */
  matching(terms: Term[]): Sql
  /** The same among a few IDs, in no order. */
  matchingAmong(terms: Term[], ids: Sql): Sql
  orderedBy: string[]
  /** Selects `ids`, a JSON list, for each range. */
  firstInEach(terms: Term[], ranges: IdRanges, limit: number): Sql
  /** Selects `number` of the first ranges of IDs that have such a row. */
  ranges(terms: Term[], width: number, after: number, limit: number): Sql
}
