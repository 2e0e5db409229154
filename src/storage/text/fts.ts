import { sql } from 'kysely'
import type { Phrase, Term } from '../../text/tokens.ts'
import type { Sql, TextEngine } from './engine.ts'

const ROWS_A_STATEMENT = 500

const phraseQuery = ({ tokens, prefix }: Phrase): string => `"${tokens.join(' ')}"${prefix ? '*' : ''}`

export function ftsEngine(name: string): TextEngine {
  const table = sql.table(name)
  const condition = (terms: Term[]): Sql =>
    sql`${table} match ${terms.map((term) => `(${term.phrases.map(phraseQuery).join(' OR ')})`).join(' AND ')}`

  return {
    // Tokens hold letters and digits alone, so the ASCII tokeniser only splits them apart. `prefix` serves one-character queries.
    create: () => [
      sql`create virtual table ${table} using fts5(tokens, content='', contentless_delete=1, tokenize='ascii', prefix='1')`,
    ],
    add: (entries) =>
      Array.from({ length: Math.ceil(entries.length / ROWS_A_STATEMENT) }, (_, number) => {
        const some = entries.slice(number * ROWS_A_STATEMENT, (number + 1) * ROWS_A_STATEMENT)
        return sql`insert into ${table} (rowid, tokens) values ${sql.join(some.map(({ id, tokens }) => sql`(${id}, ${tokens})`))}`
      }),
    matching: (terms) => sql`select rowid as id from ${table} where ${condition(terms)}`,
    matchingAmong: (terms, ids) =>
      sql`select value as id from ${ids} cross join ${table} where rowid = value and ${condition(terms)}`,
    orderedBy: ['id'],
    firstInEach(terms, { width, numbers }, limit) {
      const start = sql`ranges.value * ${sql.lit(width)}`
      const first = sql`select rowid as id from ${table} where ${condition(terms)}
        and rowid >= ${start} and rowid < ${start} + ${sql.lit(width)} order by rowid limit ${limit}`
      return sql`select (select json_group_array(id) from (${first})) as ids
        from (select value from json_each(${JSON.stringify(numbers)})) as ranges`
    },
    // It leaps from each range to the next.
    ranges(terms, width, after, limit) {
      const next = (number: Sql): Sql => sql`(select rowid / ${sql.lit(width)} from ${table}
        where ${condition(terms)} and rowid >= (${number} + 1) * ${sql.lit(width)} order by rowid limit 1)`
      return sql`with recursive ranges (number, place) as (
          select ${next(sql`cast(${after} as bigint)`)}, 1
          union all select ${next(sql`number`)}, place + 1 from ranges where number is not null and place < ${limit}
        ) select number from ranges where number is not null order by place`
    },
  }
}
