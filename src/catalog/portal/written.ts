import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Expression } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { Context } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'
import { walk } from '../../storage/walk.ts'
import { slugOf } from '../../text/slug.ts'
import { visibleDatasets } from '../access.ts'
import { namedOrIdentified } from '../datasets/named.ts'
import { prepared, preparedRows } from '../prepared.ts'
import { editionOf, findPortalDataset, type PortalDataset, portalDatasets } from './datasets.ts'
import type { Fields } from './entry.ts'

/** Datasets can have hundreds of resources each, and other requests get a turn between two reads. */
const DATASETS_AT_ONCE = 40
const KEPT_BYTES = 64 * 2 ** 20

const kept = new WeakMap<Database, LRUCache<string, Buffer>>()

const editionByName = prepared((db, viewer, key) =>
  visibleDatasets(db, viewer, 'drafts too').where(namedOrIdentified(key)).select(editionOf(viewer)),
)

const editionsById = preparedRows((db, viewer, ids: Expression<string[]>) =>
  visibleDatasets(db, viewer)
    .where('id', 'in', listOf(db, ids))
    .select(['id', editionOf(viewer)]),
)

/**
 * Datasets as the JSON of one vocabulary. Writing one costs far more than finding it, so the JSON is kept for as long as
 * the dataset is unchanged. The database is asked each time who may see it, and whether it is.
 */
export class WrittenDatasets {
  readonly #vocabulary: string
  readonly #write: (baseUrl: string, dataset: PortalDataset) => Fields

  constructor(vocabulary: string, write: (baseUrl: string, dataset: PortalDataset) => Fields) {
    this.#vocabulary = vocabulary
    this.#write = write
  }

  async one(context: Context, nameOrId: string): Promise<Buffer> {
    const found = await editionByName(context, slugOf(nameOrId))
    return (
      (found && this.#recall(context, found.edition)) ?? this.#keep(context, await findPortalDataset(context, nameOrId))
    )
  }

  /** Those of these datasets that the viewer can see, in the same order, a few at a time. */
  async *some(context: Context, ids: string[]): AsyncGenerator<Buffer[]> {
    for (let start = 0; start < ids.length; start += DATASETS_AT_ONCE) {
      if (start > 0) await nextTurn()
      const batch = ids.slice(start, start + DATASETS_AT_ONCE)
      const visible = await editionsById(context, batch)
      const written = new Map(visible.map(({ id, edition }) => [id, this.#recall(context, edition)]))
      const unwritten = [...written.keys()].filter((id) => !written.get(id))
      if (unwritten.length > 0)
        for (const dataset of await portalDatasets(context, unwritten))
          written.set(dataset.id, this.#keep(context, dataset))
      yield batch.map((id) => written.get(id)).filter((json) => json !== undefined)
    }
  }

  async *all(context: Context): AsyncGenerator<Buffer[]> {
    const ids: string[] = []
    for await (const { id } of walk(visibleDatasets(context.db, context.viewer).select('id'), 'id')) ids.push(id)
    yield* this.some(context, ids)
  }

  #recall({ db, baseUrl }: Context, edition: string): Buffer | undefined {
    return kept.get(db)?.get(`${this.#vocabulary} ${baseUrl} ${edition}`)
  }

  #keep({ db, baseUrl }: Context, dataset: PortalDataset): Buffer {
    const json = Buffer.from(JSON.stringify(this.#write(baseUrl, dataset)))
    const all =
      kept.get(db) ??
      new LRUCache({ maxSize: KEPT_BYTES, sizeCalculation: ({ length }, key) => length + key.length + 400 })
    kept.set(db, all.set(`${this.#vocabulary} ${baseUrl} ${dataset.edition}`, json))
    return json
  }
}
