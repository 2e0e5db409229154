import { sql } from 'kysely'
import type { Phrase, Term } from '../../text/tokens.ts'
import type { Sql, TextEngine } from './engine.ts'

// The index holds each entry's distinct tokens without their positions, which a tsvector would cap at 16,383. It finds
// the entries that have all the tokens of a phrase, and `like` then checks that they stand side by side.
//
// GIN gathers every match before it gives the first, so a common word would cost as much as the index is large. Each
// key therefore starts with a block of IDs. A search goes through the blocks in order, and stops when it has enough.

/** The others are read whole, or by ranges of their own, and have the one block 0. */
const INDEXES_IN_BLOCKS = ['registryText']
const [SMALLEST_BLOCK, LARGEST_BLOCK] = [2 ** 10, 2 ** 18]
/** The bits of an ID above these give its rank, and each rank counts from 0. */
const IDS_IN_RANK = 2 ** 40
/** A tsvector holds 1 MB. An entry with more is filed under `*`, and is a candidate in every search. */
const MOST_KEY_BYTES = 900_000

/** Blocks double in size, so that a common word is done after a small one and a rare word has few to try. */
function blockOf(id: number): number {
  const size = Math.min(Math.max(2 ** Math.floor(Math.log2(id % IDS_IN_RANK)), SMALLEST_BLOCK), LARGEST_BLOCK)
  return (id - (id % size)) / SMALLEST_BLOCK
}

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

/** `@` stands for the block. */
function phraseQuery({ tokens, prefix }: Phrase): string {
  const keys = plain(tokens.join(' '))
    .split(' ')
    .map((token) => `'@:${token}'`)
  // A prefix is dear to look up, and beside whole tokens it tells little.
  return prefix && keys.length === 1 ? `${keys[0]}:*` : (prefix ? keys.slice(0, -1) : keys).join(' & ')
}

const keysQuery = (terms: Term[]): string =>
  `${terms.map((term) => `(${term.phrases.map(phraseQuery).join(' | ')})`).join(' & ')} | '@:*'`

const likePattern = ({ tokens, prefix }: Phrase): string => `% ${plain(tokens.join(' '))}${prefix ? '' : ' '}%`

function recheck({ phrases }: Term): Sql {
  const isSettled = phrases.every(({ tokens }) => !plain(tokens.join(' ')).includes(' '))
  const inOrder = sql`tokens like any (${phrases.map(likePattern)})`
  return isSettled ? sql`(not crowded or ${inOrder})` : inOrder
}

export function ginEngine(name: string): TextEngine {
  const [table, blocks, index] = [sql.table(name), sql.table(`${name}Blocks`), sql.id(`${name}_keys`)]
  const inBlocks = INDEXES_IN_BLOCKS.includes(name)
  const keys = sql`text_keys(block, tokens, crowded)`
  const holds = (terms: Term[], block: Sql): Sql =>
    sql`${keys} @@ replace(${keysQuery(terms)}, '@', ${block}::text)::tsquery and ${sql.join(terms.map(recheck), sql` and `)}`
  const condition = (terms: Term[]): Sql => holds(terms, inBlocks ? sql`block` : sql`0`)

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
      const numbers = entries.map(({ id }) => (inBlocks ? blockOf(id) : 0))
      const texts = entries.map(({ tokens }) => ` ${plain(tokens)} `)
      return [
        sql`with noted as (insert into ${blocks} select unnest(${[...new Set(numbers)]}::bigint[]) on conflict do nothing)
          insert into ${table} select * from unnest(${entries.map(({ id }) => id)}::bigint[], ${numbers}::bigint[],
            ${texts.map(isCrowded)}::boolean[], ${texts}::text[])`,
        // New keys are filed faster together, but until then every search reads them all.
        sql`select gin_clean_pending_list(${`"${name}_keys"`})`,
      ]
    },
    condition,
    matching: (terms) =>
      inBlocks
        ? sql`select number as block, id from ${blocks} cross join lateral (
            select rowid as id from ${table} where ${holds(terms, sql`number`)}) as found order by number, id`
        : sql`select block, rowid as id from ${table} where ${condition(terms)} order by rowid`,
    orderedBy: ['block', 'id'],
    ranges: (terms, width, after, limit) => sql`select distinct rowid / ${sql.lit(width)} as number from ${table}
      where ${condition(terms)} and rowid >= ${(after + 1) * width} order by number limit ${limit}`,
  }
}
