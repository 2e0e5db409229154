import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely'
import type { MapLocation } from '../../../generated/types.ts'
import type { EntryTable } from '../../storage/schema/registry.ts'
import { type Box, indexedWithin, pointWithin } from '../../storage/spatial-index.ts'
import { TextIndex } from '../../storage/text-index.ts'
import type { Term } from '../../text/tokens.ts'
import type { Generation } from '../queries/generation.ts'
import { squaredDistance } from '../queries/neighbours.ts'
import { TEXT_INDEX } from './entries.ts'
import { IS_BUILDING, tilesCovering } from './facets.ts'

export const PAGE_SIZE = 20
export const MOST_COUNTED = 10_000

/** What an entry must have. */
export interface Criteria {
  terms: Term[]
  conditions: Expression<boolean>[]
  /** The one entry to consider. */
  row?: number
  box?: Box
  /** Orders by distance from here. */
  near?: MapLocation
}

export type Hit = Pick<EntryTable, 'row' | 'id' | 'nameKey' | 'otherNameKeys' | 'venueKeys' | 'summary'>
type Query = SelectQueryBuilder<{ entry: EntryTable }, 'entry', object>

/** Matches an entry that has any of some facets. With none to choose from, it matches nothing. */
export const anyOf = (facets: readonly string[]): Term => ({
  word: '',
  phrases: (facets.length > 0 ? facets : ['§nothing']).map((token) => ({ tokens: [token], prefix: false })),
})

/** Between builds the text index holds the current generation and no more, so it can be counted without the entries. */
const IS_SETTLED = sql<boolean | number>`(exists (select 1 from "registryState" where build is null)
  and not exists (select 1 from "registryEntries" where until is not null))`

/** The entries that meet some criteria. An index drives each query, and it stops as soon as it has enough. */
export class Hits {
  readonly #db: Generation['db']
  readonly #query: Query
  readonly #order: Expression<unknown>[]
  /** The text index's matches, where nothing else narrows them. */
  readonly #matches: RawBuilder<{ id: number }> | undefined

  constructor({ db, holds }: Generation, { terms, conditions, row, box, near }: Criteria) {
    let query: Query
    if (box && terms.length === 0) {
      query = db.selectFrom('registryEntries as entry').where(indexedWithin(box)) as unknown as Query
      this.#order = ['band', 'longitude', 'latitude', 'row'].map(sql.ref)
    } else {
      const tiles = box && tilesCovering(box)
      const words = terms.length === 0 ? [anyOf([IS_BUILDING])] : tiles ? [...terms, anyOf(tiles)] : terms
      const index = new TextIndex(db, TEXT_INDEX)
      const matches = index.matching(words)
      if (!box && row === undefined && conditions.length === 0) this.#matches = matches
      // A cross join keeps the database from starting at the entries.
      const joined = db
        .selectFrom(matches.as('hit'))
        .crossJoin('registryEntries as entry')
        .whereRef('entry.row', '=', 'hit.id')
      const limited = row === undefined ? joined : joined.where('hit.id', '=', sql.lit(row))
      query = (box ? limited.where(pointWithin(box)) : limited) as unknown as Query
      this.#order = index.order('hit')
    }
    if (near) this.#order = [squaredDistance(near), sql.ref('entry.row')]
    this.#query = conditions.reduce((narrowed, condition) => narrowed.where(condition), query.where(holds))
    this.#db = db
  }

  list(offset: number, limit: number): Promise<Hit[]> {
    const ordered = this.#order.reduce<Query>((query, key) => query.orderBy(key), this.#query)
    return ordered
      .select(['entry.row', 'entry.id', 'nameKey', 'otherNameKeys', 'venueKeys', 'summary'])
      .offset(offset)
      .limit(limit)
      .execute()
  }

  /** Counts one past the cap, which tells that there are more. */
  async count(): Promise<number> {
    const db = this.#db
    const countOf = <DB, Table extends keyof DB>(rows: SelectQueryBuilder<DB, Table, object>) =>
      db
        .selectFrom(
          rows
            .select(sql`1`.as('one'))
            .limit(MOST_COUNTED + 1)
            .as('counted'),
        )
        .select(({ fn }) => fn.countAll<number>().as('count'))
    const quick = this.#matches && countOf(db.selectFrom(this.#matches.as('hit'))).select(IS_SETTLED.as('isSettled'))
    const counted = await quick?.executeTakeFirstOrThrow()
    return (counted?.isSettled ? counted : await countOf(this.#query).executeTakeFirstOrThrow()).count
  }
}
