import { BadRequest, ContentTooLarge, RequestTimeout } from '../../generated/problems.ts'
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

/** A request's body, if all of it comes within the limits. */
export function readBody(c: Exchange, { bytes, seconds }: BodyLimits): Promise<string> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      c.header('Connection', 'close')
      reject(new RequestTimeout(`The complete body did not arrive within ${seconds} seconds.`))
    }, seconds * 1000)
    readCounting(c, bytes)
      .then(resolve, (error) =>
        reject(error instanceof ContentTooLarge ? error : new BadRequest('The body was cut short.')),
      )
      .finally(() => clearTimeout(timer))
  })
}
