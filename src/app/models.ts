import { describing } from '../catalog/descriptions/describing.ts'
import { embedding } from '../catalog/meaning/embedding.ts'
import type { Site, Stores } from '../context/context.ts'
import type { Models } from '../context/models.ts'
import { anonymous, operator } from '../context/viewer.ts'
import type { Logger } from '../http/logging.ts'
import { VectorIndex } from '../storage/vector-index.ts'
import { keepDoing } from './chores.ts'
import { createEmbedder } from './embedder.ts'
import { ModelEndpoint } from './model-endpoint.ts'
import type { ModelSettings } from './model-settings.ts'

function endpointFor(use: 'embedding' | 'description', settings: ModelSettings): ModelEndpoint | undefined {
  const [url, model] = [settings[`${use}Url`], settings[`${use}Model`]]
  if (url && model) return new ModelEndpoint(url, model, settings[`${use}Key`])
  if (url || model) throw new Error(`Give both --${use}-url and --${use}-model, or neither.`)
  return undefined
}

/** The models that the settings name. Nothing is contacted yet. */
export function openModels({ db, now }: Stores, settings: ModelSettings): Models & { close(): Promise<void> } {
  const [embeddings, chat] = [endpointFor('embedding', settings), endpointFor('description', settings)]
  const meaning = embeddings && {
    embedder: createEmbedder(embeddings, settings, now),
    index: new VectorIndex(db),
    floor: settings.similarityFloor,
  }
  return {
    meaning,
    writer: chat && { name: chat.model, write: (...request) => chat.chat(...request) },
    viewer: settings.sendPrivateToModels ? operator : anonymous,
    close: async () => meaning?.index.close(),
  }
}

/** Writes descriptions and vectors in the background. The function that it returns ends that, a call in progress too. */
export function startModelWork(site: Site, log: Logger, pauseMs = 2000): () => Promise<void> {
  const { writer, meaning } = site.models
  const stopping = new AbortController()
  const running = [writer && describing(site, writer), meaning && embedding(site, meaning.embedder)].map(
    (chore) => chore && keepDoing(chore, { db: site.db, log, signal: stopping.signal, pauseMs }),
  )
  return async () => {
    stopping.abort()
    await Promise.all(running)
  }
}
