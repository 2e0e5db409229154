import { LRUCache } from 'lru-cache'
import { rightsOf, type Viewer } from '../../../context/viewer.ts'
import type { Database } from '../../../storage/database.ts'
import { FACETS, type Facet } from '../facets.ts'
import type { DatasetFilters } from '../filters.ts'
import { Admitted } from './admitted.ts'
import { FacetValues } from './facet-values.ts'
import { type Form, Holders, type Reach } from './holders.ts'
import { Places } from './places.ts'
import { Roster } from './roster.ts'

/** For what is kept by `keyOfFilters`. A filter can list thousands of datasets, and is kept with it. */
export const BY_FILTERS = { max: 64, maxSize: 2 ** 23, sizeCalculation: (_value: unknown, key: string) => key.length }
/** The datasets that are listed over all the words that are kept. Each word counts for 100 more. */
const MOST_HOLDERS = 3_000_000
/** A memory is begun again when it has doubled, and this much more, since most of it may then be retired. */
const SLACK = 100_000

export const keyOfFilters = (viewer: Viewer, { where, ...plain }: DatasetFilters): string =>
  JSON.stringify([rightsOf(viewer), plain, where?.toOperationNode()])

/** What a process has read of the catalog for searching: a roster, and the columns beside it. */
export class CatalogMemory {
  readonly roster: Roster
  readonly #places: Places
  readonly #facets = new Map<Facet, FacetValues>()
  readonly #admissions = new LRUCache<string, Admitted>(BY_FILTERS)
  readonly #holders = new LRUCache<string, Holders>({
    maxSize: MOST_HOLDERS,
    sizeCalculation: ({ datasets }) => 100 + datasets.length,
  })
  #first?: { datasets: number; places?: number }

  constructor(db: Database) {
    this.roster = new Roster(db)
    this.#places = new Places(this.roster)
  }

  get isWorn(): boolean {
    const { datasets = 0, places = Number.POSITIVE_INFINITY } = this.#first ?? {}
    return this.roster.retired.length > datasets + SLACK || this.#places.count > 2 * places + SLACK
  }

  admitted(viewer: Viewer, filters: DatasetFilters, size: number): Promise<Admitted> {
    this.#first ??= { datasets: size }
    const key = keyOfFilters(viewer, filters)
    const admitted = this.#admissions.get(key) ?? new Admitted(this.roster, viewer, filters)
    this.#admissions.set(key, admitted)
    return admitted.grownTo(size)
  }

  values(facet: Facet, size: number): Promise<FacetValues> {
    const values = this.#facets.get(facet) ?? new FacetValues(this.roster, FACETS[facet])
    this.#facets.set(facet, values)
    return values.grownTo(size)
  }

  async places(size: number): Promise<void> {
    await this.#places.grownTo(size)
    if (this.#first) this.#first.places ??= this.#places.count
  }

  async holders(form: Form, reach: Reach, size: number): Promise<Holders> {
    await this.places(size)
    const key = JSON.stringify([form, reach])
    const holders = this.#holders.get(key) ?? new Holders(this.roster, this.#places, form, reach)
    const before = holders.datasets.length
    this.#holders.set(key, holders)
    await holders.grownTo(size)
    // The cache takes a size only of a value that it does not have.
    if (holders.datasets.length > before && this.#holders.delete(key)) this.#holders.set(key, holders)
    return holders
  }
}
