import { setImmediate as nextTurn } from 'node:timers/promises'
import { type InferResult, sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { Context } from '../../context/context.ts'
import { changeStamp } from '../../storage/change-stamp.ts'
import type { Database } from '../../storage/database.ts'
import { queryTerms, type Term } from '../../text/tokens.ts'
import { catalogText } from './entries.ts'
import type { DatasetFilters } from './filters.ts'
import { Holders } from './holders.ts'
import { overList } from './over-list.ts'
import { type Place, placesQuery } from './places.ts'

/** A form of a word. One with `parts` is held by a name or a description that has them all: long texts have any. */
type Form = Term & { parts?: string[] }

/** Each is one short read. */
const ENTRIES_AT_ONCE = 1000
const MOST_VIEWS = 8
/** The datasets that a view lists, over all the words that it remembers. Each word counts for 100 more. */
const MOST_HOLDERS = 3_000_000

/**
 * What searches have learnt of the datasets that a viewer sees and some filters pass. Looking up a common word's places
 * costs far more than ranking them, so a view is kept until the catalog changes.
 */
export class CatalogView {
  /** Those met so far, by their numbers. */
  readonly datasets: { id: string; name: string }[] = []
  readonly #numbers = new Map<string, number>()
  readonly #places = new Map<number, Place[]>()
  readonly #holders: LRUCache<string, Holders, Form>
  readonly #results = new LRUCache<string, object, () => Promise<object>>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: work }) => work(),
  })
  readonly #context: Context
  readonly #filters: DatasetFilters
  #lookUp?: (entries: number[]) => Promise<InferResult<ReturnType<typeof placesQuery>>>

  constructor(context: Context, filters: DatasetFilters) {
    this.#context = context
    this.#filters = filters
    this.#holders = new LRUCache({
      maxSize: MOST_HOLDERS,
      sizeCalculation: ({ datasets }) => 100 + datasets.length,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context: form }) => this.#find(form),
    })
  }

  numberOf(datasetId: string): number | undefined {
    return this.#numbers.get(datasetId)
  }

  holdersOf(form: Form): Promise<Holders> {
    return this.#holders.forceFetch(JSON.stringify(form), { context: form })
  }

  /** The result of work that depends on nothing but the view and the key. */
  remember<Result extends object>(key: unknown[], work: () => Promise<Result>): Promise<Result> {
    return this.#results.forceFetch(JSON.stringify(key), { context: work }) as Promise<Result>
  }

  async #find(form: Form): Promise<Holders> {
    const { db } = this.#context
    // One value crosses from the database far faster than a row for each ID.
    const { list } = await db
      .selectFrom(
        catalogText(db)
          .matching(form.parts ? queryTerms(form.word) : [form])
          .as('matches'),
      )
      .select(sql<string | null>`string_agg(cast(id as text), ',')`.as('list'))
      .executeTakeFirstOrThrow()
    const ids: number[] = JSON.parse(`[${list ?? ''}]`)
    const unknown = ids.filter((id) => !this.#places.has(id))
    for (let start = 0; start < unknown.length; start += ENTRIES_AT_ONCE) {
      if (start > 0) await nextTurn()
      await this.#learn(unknown.slice(start, start + ENTRIES_AT_ONCE))
    }
    const places: Place[] = []
    for (const id of ids) for (const place of this.#places.get(id) ?? []) places.push(place)
    return new Holders(form, form.parts ? places.filter(({ field }) => field !== 'contents') : places)
  }

  async #learn(entries: number[]): Promise<void> {
    this.#lookUp ??= overList(this.#context.db, Number.MAX_SAFE_INTEGER, (ids) =>
      placesQuery(this.#context, ids, this.#filters),
    )
    const rows = await this.#lookUp(entries)
    for (const id of entries) this.#places.set(id, [])
    for (const { id, datasetId, name, titleLength, resourceId, field } of rows) {
      const dataset = this.#numbers.get(datasetId) ?? this.datasets.push({ id: datasetId, name }) - 1
      this.#numbers.set(datasetId, dataset)
      // Most entries have one place, and `push` would make room for seventeen.
      const place = { dataset, titleLength, resourceId, field }
      const places = this.#places.get(id)
      if (places?.length) places.push(place)
      else this.#places.set(id, [place])
    }
  }
}

const remembered = new WeakMap<Database, { stamp: string; views: LRUCache<string, CatalogView> }>()

export async function viewOf(context: Context, filters: DatasetFilters): Promise<CatalogView> {
  const { db, viewer, models } = context
  const stamp = await changeStamp(db)
  let memory = remembered.get(db)
  if (memory?.stamp !== stamp) {
    memory = { stamp, views: new LRUCache({ max: MOST_VIEWS }) }
    remembered.set(db, memory)
  }
  const where = filters.where?.toOperationNode()
  const key = JSON.stringify([viewer.sysadmin, viewer.roles, { ...filters, where }, models.writer?.name])
  const view = memory.views.get(key) ?? new CatalogView(context, filters)
  memory.views.set(key, view)
  return view
}
