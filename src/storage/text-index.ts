import { type Expression, type Kysely, type RawBuilder, sql } from 'kysely'
import type { Phrase, Term } from '../text/tokens.ts'
import { isSqlite } from './dialect.ts'
import { listOf } from './lists.ts'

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

/** For migrations. An index maps the integer IDs of another table to tokens. */
export async function createTextIndex<T>(db: Kysely<T>, name: string): Promise<void> {
  const table = sql.table(name)
  // Tokens hold letters and digits alone, so the ASCII tokeniser only splits them apart. `prefix` serves one-character queries.
  const definition = isSqlite(db)
    ? sql`create virtual table ${table} using fts5(tokens, content='', contentless_delete=1, tokenize='ascii', prefix='1')`
    : sql`create table ${table} (rowid bigint primary key, tokens text not null)`
  await definition.execute(db)
}

const ftsPhrase = ({ tokens, prefix }: Phrase): string => `"${tokens.join(' ')}"${prefix ? '*' : ''}`
const likePattern = ({ tokens, prefix }: Phrase): string => `% ${tokens.join(' ')}${prefix ? '' : ' '}%`

/** A full-text index: FTS5 in SQLite. In PostgreSQL it gives the same matches, by a scan. */
export class TextIndex<T> {
  readonly #db: Kysely<T>
  readonly #table: RawBuilder<unknown>

  constructor(db: Kysely<T>, name: string) {
    this.#db = db
    this.#table = sql.table(name)
  }

  async add(entries: TextEntry[]): Promise<void> {
    for (let start = 0; start < entries.length; start += 500) {
      const rows = entries.slice(start, start + 500).map(({ id, tokens }) => sql`(${id}, ${` ${tokens} `})`)
      await sql`insert into ${this.#table} (rowid, tokens) values ${sql.join(rows)}`.execute(this.#db)
    }
  }

  /** Takes the IDs, or a query that selects them. */
  async remove(ids: number[] | Expression<unknown>): Promise<void> {
    if (Array.isArray(ids) && ids.length === 0) return
    const list = Array.isArray(ids) ? sql`(${sql.join(ids)})` : ids
    await sql`delete from ${this.#table} where rowid in ${list}`.execute(this.#db)
  }

  /** A subquery of the entries that hold every term (at least one must be given), in the order of their IDs. */
  matching(terms: Term[]): RawBuilder<{ id: number }> {
    return sql`(select rowid as id from ${this.#table} where ${this.#condition(terms)})`
  }

  /** For each range, its first `limit` entries that hold every term. The cost is by the ranges, not the whole index. */
  async firstInEach(terms: Term[], { width, numbers }: IdRanges, limit: number): Promise<number[][]> {
    const start = sql`ranges.value * ${sql.lit(width)}`
    const first = sql`select rowid as id from ${this.#table} where ${this.#condition(terms)}
      and rowid >= ${start} and rowid < ${start} + ${sql.lit(width)} order by rowid limit ${limit}`
    const ids = isSqlite(this.#db)
      ? sql`(select json_group_array(id) from (${first}))`
      : sql`array_to_json(array(${first}))::text`
    const rows = await this.#rows<{ ids: string }>(
      sql`select ${ids} as ids from ${listOf(this.#db, numbers)} as ranges`,
    )
    return rows.map((row) => JSON.parse(row.ids))
  }

  /** The first `limit` ranges after range `after` that have an entry with every term. It leaps from each to the next. */
  async rangesMatching(terms: Term[], width: number, after: number, limit: number): Promise<number[]> {
    const next = (number: RawBuilder<unknown>) => sql`(select rowid / ${sql.lit(width)} from ${this.#table}
      where ${this.#condition(terms)} and rowid >= (${number} + 1) * ${sql.lit(width)} order by rowid limit 1)`
    const rows = await this.#rows<{ number: number }>(sql`with recursive ranges (number, place) as (
        select ${next(sql`cast(${after} as bigint)`)}, 1
        union all select ${next(sql`number`)}, place + 1 from ranges where number is not null and place < ${limit}
      ) select number from ranges where number is not null order by place`)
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

  #condition(terms: Term[]): RawBuilder<unknown> {
    if (isSqlite(this.#db)) {
      const query = terms.map((term) => `(${term.phrases.map(ftsPhrase).join(' OR ')})`).join(' AND ')
      return sql`${this.#table} match ${query}`
    }
    const holds = (term: Term) => sql`tokens like any (${term.phrases.map(likePattern)})`
    return sql.join(terms.map(holds), sql` and `)
  }
}
