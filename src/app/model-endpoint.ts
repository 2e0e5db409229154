import type { OpenAI } from 'openai'
import { z } from 'zod'
import { ModelError } from '../context/models.ts'

/** A model on a small machine of one's own can take minutes. */
const PATIENCE_MS = 600_000

const embeddingsReply = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()) })),
})

const chatReply = z.object({
  choices: z.array(
    z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string().nullish() }) }),
  ),
})

/** Retry-After is a number of seconds or a date. */
function waitAskedBy(headers: Headers | undefined): number {
  const value = headers?.get('retry-after') ?? ''
  return Number(value) * 1000 || Date.parse(value) - Date.now() || 0
}

/** The library never removes its listener, so each call has a signal of its own. */
const until = (signal: AbortSignal) => ({ signal: AbortSignal.any([signal]) })

/** One model behind an OpenAI-compatible API. It loads and contacts nothing until it is called. */
export class ModelEndpoint {
  readonly model: string
  readonly #url: string
  readonly #key: string | undefined
  #client?: OpenAI

  constructor(url: string, model: string, key: string | undefined) {
    this.#url = url
    this.model = model
    this.#key = key
  }

  async embed(input: string[], signal: AbortSignal): Promise<Float32Array[]> {
    // The library would ask for base64, and misread the numbers of a server that ignores that.
    const { data } = await this.#call(embeddingsReply, (client) =>
      client.embeddings.create({ model: this.model, input, encoding_format: 'float' }, until(signal)),
    )
    const vectors = data.sort((a, b) => a.index - b.index).map(({ embedding }) => Float32Array.from(embedding))
    if (vectors.length !== input.length || !vectors.every((vector) => vector.some(Boolean))) {
      throw new ModelError(`${this.model} did not give a vector for each text.`)
    }
    return vectors
  }

  /** Sets no length or temperature: providers disagree on their names, and some models refuse them. */
  async chat(instructions: string, material: string, signal: AbortSignal): Promise<string | null> {
    const messages = [{ role: 'system', content: instructions } as const, { role: 'user', content: material } as const]
    const { choices } = await this.#call(chatReply, (client) =>
      client.chat.completions.create({ model: this.model, messages }, until(signal)),
    )
    const finished = choices.find(({ finish_reason }) => !['length', 'content_filter'].includes(finish_reason ?? ''))
    // Local servers may leave a reasoning model's thoughts before its answer.
    return finished?.message.content?.split('</think>').at(-1)?.trim() || null
  }

  async #call<Reply>(shape: z.ZodType<Reply>, request: (client: OpenAI) => Promise<unknown>): Promise<Reply> {
    const { APIError, OpenAI } = await import('openai')
    this.#client ??= new OpenAI({
      baseURL: this.#url,
      apiKey: 'unused',
      logLevel: 'off',
      timeout: PATIENCE_MS,
      // Callers retry, and check again first that the data may still be sent.
      maxRetries: 0,
      // The library adds headers from OPENAI_* variables, which are meant for another program and another host.
      fetch: (url, init) => fetch(url, { ...init, headers: this.#headers(), redirect: 'error' }),
    })
    const reply = shape.safeParse(
      await request(this.#client).catch((error) => {
        const { status, headers } = error instanceof APIError ? error : { status: undefined, headers: undefined }
        throw new ModelError(`${this.model}: ${error.message.slice(0, 300)}`, status, waitAskedBy(headers))
      }),
    )
    if (!reply.success) throw new ModelError(`${this.model}: the reply is not in the form of OpenAI's API.`)
    return reply.data
  }

  #headers(): Record<string, string> {
    return { 'Content-Type': 'application/json', ...(this.#key && { Authorization: `Bearer ${this.#key}` }) }
  }
}
