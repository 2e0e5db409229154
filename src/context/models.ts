import type { Lease } from '../storage/lease.ts'
import type { VectorIndex } from '../storage/vector-index.ts'
import type { Viewer } from './viewer.ts'

/** A call to a model failed. The message is for the operator's log, never for a reply. */
export class ModelError extends Error {
  override name = 'ModelError'
  /** The HTTP status, where the endpoint answered with an error. */
  readonly status: number | undefined
  readonly retryAfterMs: number

  constructor(message: string, status?: number, retryAfterMs = 0) {
    super(message)
    this.status = status
    this.retryAfterMs = retryAfterMs
  }
}

/** The endpoint works, and would not take this input: sending the same again is no use. */
export const isRefusal = (error: unknown): error is ModelError =>
  error instanceof ModelError && [400, 413, 422].includes(error.status ?? 0)

/** The input may be to blame: llama.cpp answers 500 to a text that is too long. So may a wrong key: Gemini answers 400. */
export const mayBeRefusal = (error: unknown): error is ModelError =>
  isRefusal(error) || (error instanceof ModelError && error.status === 500)

export interface Embedder {
  /** Vectors can be compared only with those that were made under the same name. */
  name: string
  /** One vector for each text, in order. */
  embedTexts(texts: string[], signal: AbortSignal): Promise<Float32Array[]>
  /** Answers or fails promptly, since a caller is waiting. */
  embedQuery(query: string): Promise<Float32Array>
}

export interface Meaning {
  embedder: Embedder
  index: VectorIndex
  /** The least similarity that counts as a match. */
  floor: number
}

export interface Writer {
  name: string
  /** Null when the model declines, or does not finish. */
  write(instructions: string, material: string, signal: AbortSignal): Promise<string | null>
}

/** Each model is absent until the operator configures it. */
export interface Models {
  meaning?: Meaning
  writer?: Writer
  /** A model is sent only what this viewer can see. */
  viewer: Viewer
}

/** Background work that keeps something in step with the catalog. */
export interface Chore {
  /** Also names its lease. */
  name: string
  /** The steps that are left to do. Finding them writes nothing. */
  due(signal: AbortSignal): AsyncGenerator<(lease: Lease) => Promise<void>>
}
