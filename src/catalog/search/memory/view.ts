import { LRUCache } from 'lru-cache'
import type { Facets } from '../../../../generated/types.ts'
import type { Context } from '../../../context/context.ts'
import { anonymous, type Viewer } from '../../../context/viewer.ts'
import type { Database } from '../../../storage/database.ts'
import { Results } from '../../remembered.ts'
import { EVERY_FACET, type Facet } from '../facets.ts'
import { type DatasetFilters, valuesAsked } from '../filters.ts'
import { BY_FILTERS, CatalogMemory, keyOfFilters } from './catalog-memory.ts'
import type { CountedValue } from './facet-values.ts'
import type { Form, Holders, Reach } from './holders.ts'

/** The datasets that a viewer sees and some filters pass, at one moment. */
export class CatalogView {
  /** By a dataset's number, 1 if it is in the view. */
  readonly shown: Uint8Array
  /** For work that depends on nothing but the view. */
  readonly results = new Results()
  readonly #memory: CatalogMemory
  #numbers?: Int32Array

  constructor(memory: CatalogMemory, shown: Uint8Array) {
    this.#memory = memory
    this.shown = shown
  }

  /** Of all its datasets. */
  get numbers(): Int32Array {
    if (this.#numbers) return this.#numbers
    const { shown } = this
    const numbers = new Int32Array(shown.length)
    let count = 0
    for (let number = 0; number < shown.length; number++) if (shown[number] === 1) numbers[count++] = number
    this.#numbers = numbers.subarray(0, count)
    return this.#numbers
  }

  datasetOf(number: number): { id: string; name: string } {
    return this.#memory.roster.datasets[number] ?? { id: '', name: '' }
  }

  numberOf(datasetId: string): number | undefined {
    const number = this.#memory.roster.numberOf(datasetId, this.shown.length)
    return this.shown[number ?? -1] ? number : undefined
  }

  /** They are those of the whole catalog, of which only the `shown` may be used. */
  holdersOf(form: Form, reach: Reach): Promise<Holders> {
    return this.#memory.holders(form, reach, this.shown.length)
  }

  /** The values that some of its datasets have, most frequent first. */
  async count(facet: Facet, datasets: Int32Array, limit?: number): Promise<CountedValue[]> {
    return (await this.#memory.values(facet, this.shown.length)).count(datasets, limit)
  }

  /** The same for several facets. One that is not asked for has no values. */
  async countFacets(datasets: Int32Array, asked: Facet[], limit?: number): Promise<Facets> {
    const facets: Facets = { organization: [], group: [], tag: [], format: [], license: [] }
    for (const facet of asked) {
      facets[facet] = (await this.count(facet, datasets, limit)).map(({ key: _key, ...value }) => value)
    }
    return facets
  }
}

async function makeView(memory: CatalogMemory, viewer: Viewer, filters: DatasetFilters): Promise<CatalogView> {
  const { datasets, retired } = memory.roster
  const [size, retiredCount] = [datasets.length, retired.length]
  const { where, documents } = filters
  const shown = (await memory.admitted(viewer, { where, documents }, size)).flags(size)
  for (let index = 0; index < retiredCount; index++) shown[retired[index] ?? 0] = 0
  for (const [facet, value] of valuesAsked(filters)) (await memory.values(facet, size)).narrow(shown, value)
  return new CatalogView(memory, shown)
}

interface KeptView {
  /** The last change that it shows. */
  seen: number
  view: CatalogView
}

interface Kept {
  memory: CatalogMemory
  views: LRUCache<string, KeptView>
}

const kept = new WeakMap<Database, Kept>()

async function caughtUp(db: Database): Promise<Kept> {
  let own = kept.get(db)
  if (!own || own.memory.isWorn) {
    own = { memory: new CatalogMemory(db), views: new LRUCache<string, KeptView>(BY_FILTERS) }
    kept.set(db, own)
  }
  await own.memory.roster.catchUp()
  return own
}

/** It shows all that was committed before the call, by any process. */
export async function viewOf(
  { db, viewer }: Pick<Context, 'db' | 'viewer'>,
  filters: DatasetFilters,
): Promise<CatalogView> {
  const { memory, views } = await caughtUp(db)
  const [key, { seen }] = [keyOfFilters(viewer, filters), memory.roster]
  const last = views.get(key)
  if (last?.seen === seen) return last.view
  const view = await makeView(memory, viewer, filters)
  views.set(key, { seen, view })
  return view
}

/** Reads what any search needs of the whole catalog. */
export async function readAhead(db: Database): Promise<void> {
  const view = await viewOf({ db, viewer: anonymous }, {})
  await view.countFacets(new Int32Array(), EVERY_FACET)
  await (await caughtUp(db)).memory.places(view.shown.length)
}
