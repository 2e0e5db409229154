import { LRUCache } from 'lru-cache'
import type { Context } from '../context/context.ts'
import { rightsOf } from '../context/viewer.ts'
import { changeStamp } from '../storage/change-stamp.ts'
import type { Database } from '../storage/database.ts'

/** The results of some work, by key. Those who ask for one at the same time share its making, and a failure is not kept. */
export class Results {
  readonly #results = new LRUCache<string, object, () => Promise<object>>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: work }) => work(),
  })

  of<Result extends object>(key: unknown[], work: () => Promise<Result>): Promise<Result> {
    return this.#results.forceFetch(JSON.stringify(key), { context: work }) as Promise<Result>
  }
}

const kept = new WeakMap<Database, { stamp: string; results: Results }>()

/**
 * For a query that counts over the whole catalog, and depends only on its input and the viewer's rights. Its answer is
 * kept until the next write.
 */
export function remembered<Input, Result extends object>(
  name: string,
  query: (input: Input, context: Context) => Promise<Result>,
): (input: Input, context: Context) => Promise<Result> {
  return async (input, context) => {
    const { db, viewer } = context
    const stamp = await changeStamp(db)
    const last = kept.get(db)
    const results = last?.stamp === stamp ? last.results : new Results()
    kept.set(db, { stamp, results })
    return structuredClone(await results.of([name, rightsOf(viewer), input], () => query(input, context)))
  }
}
