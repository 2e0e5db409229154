import { LRUCache } from 'lru-cache'
import { type Embedder, isRefusal, ModelError } from '../context/models.ts'
import type { ModelEndpoint } from './model-endpoint.ts'
import type { ModelSettings } from './model-settings.ts'

/** After a failure, searches go by words for this long, so that each does not wait for the same failure. */
const REST_MS = 10_000
/** Or for as long as the endpoint asks, up to this. */
const LONGEST_REST_MS = 300_000

export function createEmbedder(endpoint: ModelEndpoint, settings: ModelSettings, now: () => Date): Embedder {
  const { embeddingSeconds, embeddingQueryPrefix, embeddingTextPrefix } = settings
  let restUntil = 0

  async function embedNow(query: string): Promise<Float32Array | undefined> {
    if (now().getTime() < restUntil) throw new ModelError(`${endpoint.model} failed a moment ago.`)
    try {
      const deadline = AbortSignal.timeout(Math.ceil(embeddingSeconds * 1000))
      return (await endpoint.embed([embeddingQueryPrefix + query], deadline))[0]
    } catch (error) {
      const asked = error instanceof ModelError ? Math.min(error.retryAfterMs, LONGEST_REST_MS) : 0
      if (!isRefusal(error)) restUntil = now().getTime() + Math.max(REST_MS, asked)
      throw error
    }
  }

  // The pages of one search ask for the same vector.
  const queries = new LRUCache<string, Float32Array>({ max: 500, ttl: 600_000, fetchMethod: embedNow })
  return {
    name: embeddingTextPrefix + endpoint.model,
    embedTexts: (texts, signal) =>
      endpoint.embed(
        texts.map((text) => embeddingTextPrefix + text),
        signal,
      ),
    embedQuery: (query) => queries.forceFetch(query),
  }
}
