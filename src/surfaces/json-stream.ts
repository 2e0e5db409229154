import { Readable } from 'node:stream'

const COMMA = Buffer.from(',')

export const jsonOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value))

/** The JSON of an object whose last member is a list. Its items come in batches, each as its own JSON. */
export async function* jsonList(
  head: object,
  member: string,
  batches: AsyncIterable<Buffer[]>,
): AsyncGenerator<Buffer> {
  yield jsonOf({ ...head, [member]: [] }).subarray(0, -2)
  let isFirst = true
  for await (const batch of batches) {
    if (batch.length === 0) continue
    yield Buffer.concat(batch.flatMap((item) => [COMMA, item]).slice(isFirst ? 1 : 0))
    isFirst = false
  }
  yield Buffer.from(']}')
}

/** A body that makes its next piece only when the caller has taken the last. */
export function streamOf(pieces: AsyncIterable<string | Buffer>): ReadableStream {
  return Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream
}
