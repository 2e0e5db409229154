import { type Expression, type SelectQueryBuilder, sql } from 'kysely'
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

/** The entries that meet some criteria. An index drives each query, and it stops as soon as it has enough. */
export class Hits {
  readonly #db: Generation['db']
  readonly #query: Query
  readonly #order: Expression<unknown>[]

  constructor({ db, holds }: Generation, { terms, conditions, row, box, near }: Criteria) {
    let query: Query
    if (box && terms.length === 0) {
      query = db.selectFrom('registryEntries as entry').where(indexedWithin(box)) as unknown as Query
      this.#order = ['band', 'longitude', 'latitude', 'row'].map(sql.ref)
    } else {
      const tiles = box && tilesCovering(box)
      const words = terms.length === 0 ? [anyOf([IS_BUILDING])] : tiles ? [...terms, anyOf(tiles)] : terms
      const index = new TextIndex(db, TEXT_INDEX)
      // A cross join keeps the database from starting at the entries.
      const joined = db
        .selectFrom(index.matching(words).as('hit'))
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
    const some = this.#query
      .select('entry.row')
      .limit(MOST_COUNTED + 1)
      .as('counted')
    const counted = this.#db.selectFrom(some).select(({ fn }) => fn.countAll<number>().as('count'))
    return (await counted.executeTakeFirstOrThrow()).count
  }
}
