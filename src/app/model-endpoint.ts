import { z } from 'zod'
import { ModelError, mayBeRefusal } from '../context/models.ts'
import { postToModel } from './model-request.ts'

const embeddingsReply = z.object({
  // Gemini leaves out an index of 0.
  data: z.array(z.object({ index: z.number().nullish(), embedding: z.array(z.number()) })),
})

/** Mistral's reasoning models give a list of parts, with their thoughts among them. */
const parts = z
  .array(z.object({ type: z.string(), text: z.string().default('') }))
  .transform((all) => all.map(({ type, text }) => (type === 'text' ? text : '')).join(''))

const chatReply = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.union([z.string(), parts]).nullish() }).nullish(),
    }),
  ),
})

/** Reasons to stop that leave part of an answer. Servers have many names for a natural end, so those are not listed. */
const CUT_SHORT = /^(length|model_length|content_filter|refusal)/
const BROKEN_OFF = /^(error|abort|insufficient_system_resource)/

/** Parts of OpenAI's API that some servers refuse, and how their refusals name them. */
const EXTRAS = {
  encodingFormat: /encoding_format/,
  systemMessage: /'system'|system (role|message|prompt)|developer instruction|roles must alternate/i,
}

/** One model behind an OpenAI-compatible API. It loads and contacts nothing until it is called. */
export class ModelEndpoint {
  readonly model: string
  readonly #url: string
  readonly #key: string | undefined
  readonly #refused = new Set<RegExp>()

  constructor(url: string, model: string, key: string | undefined) {
    this.#url = url
    this.model = model
    this.#key = key
  }

  async embed(input: string[], signal: AbortSignal): Promise<Float32Array[]> {
    const { data } = await this.#tryingWith(EXTRAS.encodingFormat, (taken) =>
      this.#call('embeddings', { input, encoding_format: taken ? 'float' : undefined }, embeddingsReply, signal),
    )
    const vectors = data
      .sort((a, b) => (a.index ?? 0) - (b.index ?? 0))
      .map(({ embedding }) => Float32Array.from(embedding))
    const isUsable = (vector: Float32Array): boolean => vector.length === vectors[0]?.length && vector.some(Boolean)
    if (vectors.length !== input.length || !vectors.every(isUsable)) {
      throw new ModelError(`${this.model} did not give a vector for each text.`)
    }
    return vectors
  }

  /** Sets no length or temperature: providers disagree on their names, and some models refuse them. */
  async chat(instructions: string, material: string, signal: AbortSignal): Promise<string | null> {
    const apart = [
      { role: 'system', content: instructions },
      { role: 'user', content: material },
    ]
    const together = [{ role: 'user', content: `${instructions}\n\n${material}` }]
    const { choices } = await this.#tryingWith(EXTRAS.systemMessage, (taken) =>
      this.#call('chat/completions', { messages: taken ? apart : together }, chatReply, signal),
    )
    const reason = choices[0]?.finish_reason ?? ''
    if (BROKEN_OFF.test(reason)) throw new ModelError(`${this.model} broke off its answer: ${reason.slice(0, 50)}`)
    // Local servers may leave a reasoning model's thoughts before its answer.
    const answer = choices[0]?.message?.content?.split('</think>').at(-1)?.trim()
    return !answer || CUT_SHORT.test(reason) || answer.startsWith('<think>') ? null : answer
  }

  /** Once a request has worked only without an extra, later ones leave it out. */
  async #tryingWith<Reply>(extra: RegExp, request: (taken: boolean) => Promise<Reply>): Promise<Reply> {
    if (this.#refused.has(extra)) return request(false)
    return request(true).catch(async (error) => {
      if (!mayBeRefusal(error) || !extra.test(error.message)) throw error
      const reply = await request(false)
      this.#refused.add(extra)
      return reply
    })
  }

  async #call<Reply>(path: string, body: object, shape: z.ZodType<Reply>, signal: AbortSignal): Promise<Reply> {
    const reply = shape.safeParse(
      await postToModel(`${this.#url}/${path}`, this.#key, { model: this.model, ...body }, signal),
    )
    if (!reply.success) throw new ModelError(`${this.model}: the reply is not in the form of OpenAI's API.`)
    return reply.data
  }
}
