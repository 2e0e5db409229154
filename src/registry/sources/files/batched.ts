const BATCH_SIZE = 500

export async function* batched<T, U>(items: AsyncIterable<T>, convert: (item: T) => U): AsyncGenerator<U[]> {
  let batch: U[] = []
  for await (const item of items) {
    if (batch.push(convert(item)) < BATCH_SIZE) continue
    yield batch
    batch = []
  }
  if (batch.length > 0) yield batch
}
