import { sql } from 'kysely'
import type { Phrase, Term } from '../../text/tokens.ts'
import type { Sql, TextEngine } from './engine.ts'

// The index holds each entry's distinct tokens without their positions, which a tsvector would cap at 16,383. It finds
// the entries that have all the tokens of a phrase, and `like` then checks that they stand side by side.
//
// GIN gathers every match before it gives the first, so a common word would cost as much as the index is large. Each
// key therefore starts with a block of IDs. A search goes through the blocks in order, and stops when it has enough.

const [SMALLEST_BLOCK, LARGEST_BLOCK] = [2 ** 10, 2 ** 19]
/** The bits of an ID above these give its rank, and each rank counts from 0. */
const IDS_IN_RANK = 2 ** 40
/** A tsvector holds 1 MB. An entry with more is filed under `*`, and is a candidate in every search. */
const MOST_KEY_BYTES = 900_000

/** Blocks double in size, so that a common word is done after a small one and a rare word has few to try. */
function doublingBlock(id: number): number {
  const size = Math.min(Math.max(2 ** Math.floor(Math.log2(id % IDS_IN_RANK)), SMALLEST_BLOCK), LARGEST_BLOCK)
  return (id - (id % size)) / SMALLEST_BLOCK
}

/** A passage's ID starts with its document's, so a block is 32 whole documents and no range lies in two. */
const documentsBlock = (id: number): number => Math.floor(id / 2 ** 33)

/** As FTS5's ASCII tokeniser reads them. Nothing is left that has a meaning to `like` or in a tsquery. */
const plain = (tokens: string): string =>
  tokens
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[^a-z\d\x80-\uffff]+/g, ' ')
    .trim()

function isCrowded(tokens: string): boolean {
  if (tokens.length * 8 < MOST_KEY_BYTES) return false
  return [...new Set(tokens.split(' '))].reduce((sum, token) => sum + Buffer.byteLength(token) + 15, 0) > MOST_KEY_BYTES
}

/** Each key costs a look-up in every block, and a bigram that its two neighbours spell out tells little more. */
function withoutOverlaps(tokens: string[]): string[] {
  const isSpelled = (index: number): boolean =>
    tokens[index] === `${tokens[index - 1]?.at(-1)}${tokens[index + 1]?.[0]}`
  return tokens.filter((_, index) => index % 2 === 0 || !isSpelled(index))
}

/** `@` stands for the block. */
function phraseQuery(phrase: Phrase): string {
  const tokens = plain(phrase.tokens.join(' ')).split(' ')
  if (phrase.prefix && tokens.length === 1) return `'@:${tokens[0]}':*`
  // A prefix is dear to look up, and beside whole tokens it tells little.
  return withoutOverlaps(phrase.prefix ? tokens.slice(0, -1) : tokens)
    .map((token) => `'@:${token}'`)
    .join(' & ')
}

const keysQuery = (terms: Term[]): string =>
  `${terms.map((term) => `(${term.phrases.map(phraseQuery).join(' | ')})`).join(' & ')} | '@:*'`

const likePattern = ({ tokens, prefix }: Phrase): string => `% ${plain(tokens.join(' '))}${prefix ? '' : ' '}%`

const inOrder = ({ phrases }: Term): Sql => sql`tokens like any (${phrases.map(likePattern)})`

function recheck(term: Term): Sql {
  const isSettled = term.phrases.every(({ tokens }) => !plain(tokens.join(' ')).includes(' '))
  return isSettled ? sql`(not crowded or ${inOrder(term)})` : inOrder(term)
}

export function ginEngine(name: string): TextEngine {
  const [table, blocks, index] = [sql.table(name), sql.table(`${name}Blocks`), sql.id(`${name}_keys`)]
  const blockOf = name === 'passageText' ? documentsBlock : doublingBlock
  const keys = sql`text_keys(block, tokens, crowded)`
  // The recheck mentions the block, or the planner would run it over the whole table before it went through the blocks.
  const inBlock = (terms: Term[]): Sql => sql`from ${table}
    where ${keys} @@ replace(${keysQuery(terms)}, '@', blocks.number::text)::tsquery
    and case when blocks.number >= 0 then ${sql.join(terms.map(recheck), sql` and `)} end`

  return {
    create: () => [
      // Its cost tells the planner to use the index, and not to work the keys out again for each row.
      sql`create or replace function text_keys(block bigint, tokens text, crowded boolean) returns tsvector
        language plpgsql immutable strict parallel safe cost 10000 as $$ begin return array_to_tsvector(string_to_array(
          block::text || ':' || case when crowded then '*' else replace(btrim(tokens), ' ', ' ' || block::text || ':') end, ' '
        )); end $$`,
      sql`create table ${table} (
        rowid bigint primary key, block bigint not null, crowded boolean not null, tokens text collate "C" not null)`,
      sql`create index ${index} on ${table} using gin (${keys}) with (gin_pending_list_limit = 32768)`,
      sql`create table ${blocks} (number bigint primary key)`,
    ],
    add(entries) {
      const numbers = entries.map(({ id }) => blockOf(id))
      const texts = entries.map(({ tokens }) => ` ${plain(tokens)} `)
      return [
        sql`with noted as (insert into ${blocks} select unnest(${[...new Set(numbers)]}::bigint[]) on conflict do nothing)
          insert into ${table} select * from unnest(${entries.map(({ id }) => id)}::bigint[], ${numbers}::bigint[],
            ${texts.map(isCrowded)}::boolean[], ${texts}::text[])`,
        // New keys are filed faster together, but until then every search reads them all.
        sql`select gin_clean_pending_list(${`"${name}_keys"`})`,
      ]
    },
    matching: (terms) => sql`select number as block, id from ${blocks} as blocks
      cross join lateral (select rowid as id ${inBlock(terms)}) as found order by number, id`,
    matchingAmong: (terms, ids) =>
      sql`select rowid as id from ${table} where rowid in ${ids} and ${sql.join(terms.map(inOrder), sql` and `)}`,
    orderedBy: ['block', 'id'],
    firstInEach(terms, { width, numbers }, limit) {
      const theirBlocks = [...new Set(numbers.map((number) => blockOf(number * width)))]
      return sql`select coalesce(to_json(ids[1:${sql.lit(limit)}]), '[]')::text as ids
        from unnest(${numbers}::bigint[]) with ordinality as ranges (number, place) left join (
          select range, ids from unnest(${theirBlocks}::bigint[]) as blocks (number) cross join lateral (
            select rowid / ${sql.lit(width)} as range, array_agg(rowid order by rowid) as ids ${inBlock(terms)} group by 1
          ) as in_block
        ) as found on range = ranges.number order by place`
    },
    ranges: (terms, width, after, limit) => sql`select range as number from ${blocks} as blocks
      cross join lateral (select distinct rowid / ${sql.lit(width)} as range ${inBlock(terms)}) as found
      where blocks.number >= ${blockOf((after + 1) * width)} and range > ${after}
      order by blocks.number, range limit ${limit}`,
  }
}
