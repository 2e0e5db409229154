import { hash } from 'node:crypto'
import { type Expression, type Kysely, type RawBuilder, sql } from 'kysely'
import type { Term } from '../text/tokens.ts'
import { isSqlite } from './dialect.ts'
import { listOf } from './lists.ts'
import type { IdRanges, TextEngine, TextEntry } from './text/engine.ts'
import { ftsEngine } from './text/fts.ts'
import { ginEngine } from './text/gin.ts'

export type { TextEntry }

const engineOf = <T>(db: Kysely<T>, name: string): TextEngine => (isSqlite(db) ? ftsEngine(name) : ginEngine(name))

/** For migrations. An index maps the integer IDs of another table to tokens. */
export async function createTextIndex<T>(db: Kysely<T>, name: string): Promise<void> {
  for (const statement of engineOf(db, name).create()) await statement.execute(db)
}

/** A key in PostgreSQL's index has at most 2 KB. Both databases get the same stand-in, so that it can move between them. */
const shortened = (tokens: string): string =>
  tokens.replace(/(?<![^ ])[^ ]{300,}/g, (token) => Array.from(token).slice(0, 100).join('') + hash('sha256', token))

const withShortTokens = (terms: Term[]): Term[] =>
  terms.map(({ word, phrases }) => ({
    word,
    phrases: phrases.map(({ tokens, prefix }) => ({ tokens: tokens.map(shortened), prefix })),
  }))

/** A full-text index, with the same matches in both databases: FTS5 in SQLite, and GIN in PostgreSQL. */
export class TextIndex<T> {
  readonly #db: Kysely<T>
  readonly #table: RawBuilder<unknown>
  readonly #engine: TextEngine

  constructor(db: Kysely<T>, name: string) {
    this.#db = db
    this.#table = sql.table(name)
    this.#engine = engineOf(db, name)
  }

  async add(entries: TextEntry[]): Promise<void> {
    if (entries.length === 0) return
    const statements = this.#engine.add(entries.map(({ id, tokens }) => ({ id, tokens: shortened(tokens) })))
    for (const statement of statements) await statement.execute(this.#db)
  }

  /** Takes the IDs, or a query that selects them. */
  async remove(ids: number[] | Expression<unknown>): Promise<void> {
    if (Array.isArray(ids) && ids.length === 0) return
    const list = Array.isArray(ids) ? sql`(${sql.join(ids)})` : ids
    await sql`delete from ${this.#table} where rowid in ${list}`.execute(this.#db)
  }

  /** A subquery of the entries that hold every term (at least one must be given), in the order of their IDs. */
  matching(terms: Term[]): RawBuilder<{ id: number }> {
    return sql`(${this.#engine.matching(withShortTokens(terms))})`
  }

  /** The IDs of the entries that hold every term, in no order. With `among`, only those few are tried. */
  async idsMatching(terms: Term[], among?: number[]): Promise<number[]> {
    if (among?.length === 0) return []
    const matches = among
      ? sql`(${this.#engine.matchingAmong(withShortTokens(terms), listOf(this.#db, among))})`
      : this.matching(terms)
    // One value crosses from the database far faster than a row for each ID.
    const [row] = await this.#rows<{ list: string | null }>(
      sql`select string_agg(cast(id as text), ',') as list from ${matches} as matches`,
    )
    return JSON.parse(`[${row?.list ?? ''}]`)
  }

  /** Orders the rows of `matching` by ID, in the way that lets a query stop as soon as it has enough. */
  order(alias: string): Expression<unknown>[] {
    return this.#engine.orderedBy.map((column) => sql.ref(`${alias}.${column}`))
  }

  /** For each range, its first `limit` entries that hold every term. The cost is by the ranges, not the whole index. */
  async firstInEach(terms: Term[], ranges: IdRanges, limit: number): Promise<number[][]> {
    const rows = await this.#rows<{ ids: string }>(this.#engine.firstInEach(withShortTokens(terms), ranges, limit))
    return rows.map((row) => JSON.parse(row.ids))
  }

  /** The first `limit` ranges after range `after` that have an entry with every term. */
  async rangesMatching(terms: Term[], width: number, after: number, limit: number): Promise<number[]> {
    const rows = await this.#rows<{ number: number }>(this.#engine.ranges(withShortTokens(terms), width, after, limit))
    return rows.map((row) => row.number)
  }

  /** Rewrites the index in short steps, which drops what removed entries left behind. */
  async compact(): Promise<void> {
    if (!isSqlite(this.#db)) return
    const changes = async (): Promise<number> =>
      (await sql<{ count: number }>`select total_changes() as count`.execute(this.#db)).rows[0]?.count ?? 0
    // A negative page count starts a merge of everything, a positive one carries it on, and under two changes is no work.
    for (let pages = -500, before = await changes(); ; pages = 500) {
      await sql`insert into ${this.#table} (${this.#table}, rank) values ('merge', ${sql.lit(pages)})`.execute(this.#db)
      const after = await changes()
      if (after - before < 2) return
      before = after
    }
  }

  /** Through a builder, which SQLite runs on its reader. A raw statement would wait its turn among the writes. */
  async #rows<Row>(query: RawBuilder<unknown>): Promise<Row[]> {
    const db = this.#db as Kysely<unknown>
    return (await db.selectFrom(sql`(${query})`.as('found')).selectAll().execute()) as Row[]
  }
}
