import { z } from 'zod'
import { toggle, webAddress } from './setting-kinds.ts'

const text = z.string().min(1).optional()

export const modelSettings = z.object({
  embeddingUrl: webAddress.optional().describe('An OpenAI-compatible API for search by meaning, up to its /v1.'),
  embeddingModel: text.describe('The embedding model to ask it for.'),
  embeddingKey: text.describe('Its API key, if it needs one.'),
  embeddingSeconds: z.coerce.number().positive().max(60).default(2).describe('How long a search waits for it.'),
  embeddingQueryPrefix: z.string().default('').describe('What the model wants before a query, such as "query: ".'),
  embeddingTextPrefix: z.string().default('').describe('What it wants before other text, such as "passage: ".'),
  similarityFloor: z.coerce.number().min(0).max(1).default(0.3).describe('The least similarity that is a match.'),
  descriptionUrl: webAddress.optional().describe('An OpenAI-compatible API for describing files, up to its /v1.'),
  descriptionModel: text.describe('The chat model to ask it for.'),
  descriptionKey: text.describe('Its API key, if it needs one.'),
  sendPrivateToModels: toggle.default(false).describe('Let both models read private datasets too.'),
})

export type ModelSettings = z.output<typeof modelSettings>
