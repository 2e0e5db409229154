import { BadRequest, ContentTooLarge, RequestTimeout, UnsupportedMediaType } from '../../generated/problems.ts'
import type { Upload } from '../../generated/runtime/upload.ts'
import type { Exchange } from './env.ts'

export interface BodyLimits {
  bytes: number
  seconds: number
}

const tooLarge = (bytes: number): Error => new ContentTooLarge(`The body is over the limit of ${bytes} bytes.`)

async function readCounting(c: Exchange, bytes: number): Promise<string> {
  // Node's parser holds a body to the length that it declares, and reading one whole is several times cheaper.
  const declared = Number(c.env?.incoming?.headers['content-length'])
  if (declared > bytes) throw tooLarge(bytes)
  if (declared <= bytes) return c.req.text()

  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length
    if (size > bytes) throw tooLarge(bytes)
    chunks.push(chunk)
  }
  const text = Buffer.concat(chunks).toString()
  // Where Hono's own readers look before they touch the spent stream.
  Object.assign(c.req.bodyCache, { text: Promise.resolve(text) })
  return text
}

function within<T>(c: Exchange, seconds: number, complaint: string, reading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      c.header('Connection', 'close')
      reject(new RequestTimeout(complaint))
    }, seconds * 1000)
    reading.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

const cutShort = (error: unknown): Promise<never> =>
  Promise.reject(error instanceof ContentTooLarge ? error : new BadRequest('The body was cut short.'))

/** A request's body, if all of it comes within the limits. */
export function readBody(c: Exchange, { bytes, seconds }: BodyLimits): Promise<string> {
  const complaint = `The complete body did not arrive within ${seconds} seconds.`
  return within(c, seconds, complaint, readCounting(c, bytes).catch(cutShort))
}

/** A file may take any time to arrive, but not pause for longer than this many times a JSON body's deadline. */
const STALL_FACTOR = 6

async function* chunksOf(c: Exchange, seconds: number): AsyncGenerator<Uint8Array> {
  // Its parts and boundaries would be stored as the file.
  if (/^multipart\//i.test(c.req.header('Content-Type') ?? ''))
    throw new UnsupportedMediaType('Send the file itself as the body, as curl -T does, and not in a form.')
  const reader = c.req.raw.body?.getReader()
  while (reader) {
    const read = reader.read().catch(cutShort)
    const { done, value } = await within(c, seconds, `Nothing of the file arrived for ${seconds} seconds.`, read)
    if (done) return
    yield value
  }
}

/** A request's body as a file, which is read only when the query function asks for it. */
export function streamBody(c: Exchange, { seconds }: BodyLimits): Upload {
  return { chunks: chunksOf(c, seconds * STALL_FACTOR), size: Number(c.req.header('Content-Length')) || undefined }
}
