import { Readable } from 'node:stream'

/** The JSON of an object whose last member is a list that comes in batches. */
export async function* jsonList(
  head: object,
  member: string,
  batches: AsyncIterable<unknown[]>,
): AsyncGenerator<string> {
  yield JSON.stringify({ ...head, [member]: [] }).slice(0, -2)
  let separator = ''
  for await (const batch of batches) {
    if (batch.length === 0) continue
    yield separator + JSON.stringify(batch).slice(1, -1)
    separator = ','
  }
  yield ']}'
}

/** A body that makes its next piece only when the caller has taken the last. */
export function streamOf(pieces: AsyncIterable<string>): ReadableStream {
  return Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream
}
