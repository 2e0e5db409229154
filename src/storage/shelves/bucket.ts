import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { type Call, type S3Access, S3Client, S3Error } from './s3-client.ts'
import type { ByteRange } from './shelves.ts'

export interface BucketAddress extends S3Access {
  /** `s3://BUCKET` or `s3://BUCKET/FOLDER`. */
  storage: string
  s3EndpointIsBucket?: boolean
}

/** S3 takes 10,000 parts, so a file can have 160 GB. R2 wants all but the last to be of one size. */
const PART_BYTES = 16 * 2 ** 20

/** With these hashes, S3 refuses a body that was damaged on the way. A bucket with Object Lock insists on the MD5. */
async function payload(source: AsyncIterable<Buffer> | Buffer[]): Promise<Pick<Call, 'headers' | 'body'>> {
  const [sha256, md5] = [createHash('sha256'), createHash('md5')]
  const chunks: Buffer[] = []
  for await (const chunk of source) {
    sha256.update(chunk)
    md5.update(chunk)
    chunks.push(chunk)
  }
  const headers = { 'X-Amz-Content-Sha256': sha256.digest('hex'), 'Content-MD5': md5.digest('base64') }
  return { headers, body: Buffer.concat(chunks) }
}

const partOf = (path: string, start: number): AsyncIterable<Buffer> =>
  createReadStream(path, { start, end: start + PART_BYTES - 1, highWaterMark: 2 ** 20 })

/** Objects in an S3 bucket. */
export class Bucket {
  readonly #client: S3Client
  readonly #url: string
  readonly #folder: string

  constructor(address: BucketAddress) {
    const [bucket, ...folders] = address.storage.slice('s3://'.length).split('/').filter(Boolean)
    this.#url = address.s3EndpointIsBucket ? address.s3Endpoint : `${address.s3Endpoint}/${bucket}`
    this.#folder = folders.map((folder) => `${folder}/`).join('')
    this.#client = new S3Client(address)
  }

  async get(key: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>> {
    const headers = range && { Range: `bytes=${range.start}-${range.end}` }
    return (await this.#client.open(this.#urlOf(key), { method: 'GET', headers })).body ?? new Blob([]).stream()
  }

  async has(key: string): Promise<boolean> {
    try {
      const { headers } = await this.#client.open(this.#urlOf(key), { method: 'HEAD' })
      return Boolean(this.#required(headers.get('ETag')))
    } catch (error) {
      if (error instanceof S3Error && error.status === 404) return false
      throw error
    }
  }

  async put(key: string, path: string): Promise<void> {
    const { size } = await stat(path)
    if (size > PART_BYTES) await this.#putInParts(key, path, Math.ceil(size / PART_BYTES))
    else await this.#putPart(key, partOf(path, 0))
  }

  async delete(key: string): Promise<void> {
    await this.#client.read(this.#urlOf(key), { method: 'DELETE' }).catch((error) => {
      // Amazon answers 204 for a key that is not there, but Google 404.
      if (!(error instanceof S3Error && error.code === 'NoSuchKey')) throw error
    })
  }

  /** The keys that start with a prefix, a page at a time. A page may be empty and not the last. */
  async *list(prefix: string, pageSize = 1000): AsyncGenerator<string[]> {
    const first = { 'list-type': '2', prefix: this.#folder + prefix, 'max-keys': String(pageSize) }
    for (let query: Call['query'] = first; ; ) {
      const { elements } = await this.#client.read(this.#url, { method: 'GET', query })
      this.#required(elements.ListBucketResult)
      yield elements.Key ?? []
      if (elements.IsTruncated?.[0] !== 'true') return
      query = { ...first, 'continuation-token': this.#required(elements.NextContinuationToken?.[0]) }
    }
  }

  /** Gives the ETag. */
  async #putPart(key: string, part: AsyncIterable<Buffer>, query?: Call['query']): Promise<string> {
    const { headers } = await this.#client.read(this.#urlOf(key), { method: 'PUT', query, ...(await payload(part)) })
    return this.#required(headers.get('ETag'))
  }

  async #putInParts(key: string, path: string, count: number): Promise<void> {
    const url = this.#urlOf(key)
    const begun = await this.#client.read(url, { method: 'POST', query: { uploads: '' } })
    const query = { uploadId: this.#required(begun.elements.UploadId?.[0]) }
    try {
      let parts = ''
      for (let number = 1; number <= count; number++) {
        const part = partOf(path, (number - 1) * PART_BYTES)
        const etag = await this.#putPart(key, part, { ...query, partNumber: String(number) })
        parts += `<Part><PartNumber>${number}</PartNumber><ETag>${etag}</ETag></Part>`
      }
      const list = await payload([Buffer.from(`<CompleteMultipartUpload>${parts}</CompleteMultipartUpload>`)])
      const { elements } = await this.#client.read(url, { method: 'POST', query, ...list })
      this.#required(elements.CompleteMultipartUploadResult)
    } catch (error) {
      // An attempt whose reply was lost may have completed the upload, which the next one then cannot find.
      if (error instanceof S3Error && error.code === 'NoSuchUpload' && (await this.has(key))) return
      await this.#client.read(url, { method: 'DELETE', query }).catch(() => {})
      throw error
    }
  }

  #urlOf(key: string): string {
    return `${this.#url}/${this.#folder}${key}`
  }

  /** A web console or a proxy's sign-in page answers 200 to anything, and stores nothing. */
  #required<T>(value: T | null | undefined): T {
    if (!value) throw new Error(`${this.#url} does not answer as S3 does. Check --s3-endpoint.`)
    return value
  }
}
