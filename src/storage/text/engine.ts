import type { RawBuilder } from 'kysely'
import type { Term } from '../../text/tokens.ts'

export interface TextEntry {
  id: number
  /** The result of `tokenize`, joined by spaces. */
  tokens: string
}

export type Sql = RawBuilder<unknown>

/** The SQL of one text index that differs between the databases. Its table has the columns `rowid` and `tokens`. */
export interface TextEngine {
  create(): Sql[]
  add(entries: TextEntry[]): Sql[]
  /** That a row of the table holds every term. */
  condition(terms: Term[]): Sql
  /** Selects `id` of each such row, in the order of `orderedBy`. */
  matching(terms: Term[]): Sql
  orderedBy: string[]
  /** Selects `number` of the first ranges of IDs that have such a row. */
  ranges(terms: Term[], width: number, after: number, limit: number): Sql
}
