import { hash } from 'node:crypto'
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { StoreUnavailable } from '../faults.ts'
import type { ByteRange } from './shelves.ts'

export interface BucketAddress {
  /** `s3://BUCKET` or `s3://BUCKET/FOLDER`. */
  storage: string
  s3Endpoint: string
  s3Region: string
  s3AccessKey: string
  s3SecretKey: string
}

interface Call {
  method: string
  query?: Record<string, string>
  headers?: Record<string, string>
  body?: Buffer<ArrayBuffer>
}

/** S3 takes 10,000 parts, so a file can have 160 GB. */
const PART_BYTES = 16 * 2 ** 20
const ANSWER_MS = 5000
const WRITE_MS = 120_000
const ATTEMPTS = 3

/** All that we read from S3's XML is codes, IDs and keys that we chose. */
const elements = (xml: string, name: string): string[] =>
  [...xml.matchAll(new RegExp(`<${name}>([^<]*)</`, 'g'))].map(([, text = '']) => text)

/** Objects in an S3 bucket. It uses the endpoint and keys that it is given, and looks for no others. */
export class Bucket {
  readonly #signer: AwsClient
  readonly #url: string
  readonly #folder: string

  constructor({ storage, s3Endpoint, s3Region, s3AccessKey, s3SecretKey }: BucketAddress) {
    const [bucket, ...folders] = storage.slice('s3://'.length).split('/').filter(Boolean)
    this.#url = `${s3Endpoint}/${bucket}`
    this.#folder = folders.map((folder) => `${folder}/`).join('')
    this.#signer = new AwsClient({
      service: 's3',
      region: s3Region,
      accessKeyId: s3AccessKey,
      secretAccessKey: s3SecretKey,
    })
  }

  async get(key: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>> {
    const headers = range && { Range: `bytes=${range.start}-${range.end}` }
    return (await this.#send(key, { method: 'GET', headers })).body ?? new Blob([]).stream()
  }

  async has(key: string): Promise<boolean> {
    return (await this.#send(key, { method: 'HEAD' }, 404)).ok
  }

  async put(key: string, path: string): Promise<void> {
    const file = await open(path)
    try {
      const { size } = await file.stat()
      const partAt = async (position: number): Promise<Buffer<ArrayBuffer>> =>
        (await file.read({ buffer: Buffer.alloc(Math.min(PART_BYTES, size - position)), position })).buffer
      if (size > PART_BYTES) await this.#putInParts(key, Math.ceil(size / PART_BYTES), partAt)
      else await this.#text(key, { method: 'PUT', body: await partAt(0) })
    } finally {
      await file.close()
    }
  }

  async delete(key: string): Promise<void> {
    await this.#text(key, { method: 'DELETE' })
  }

  /** The keys that start with a prefix, a page at a time. */
  async *list(prefix: string, pageSize = 1000): AsyncGenerator<string[]> {
    const query = { 'list-type': '2', prefix: this.#folder + prefix, 'max-keys': String(pageSize) }
    let from = {}
    for (let more = true; more; ) {
      const xml = await this.#text(null, { method: 'GET', query: { ...query, ...from } })
      const keys = elements(xml, 'Key')
      yield keys
      from = { 'start-after': keys.at(-1) }
      more = elements(xml, 'IsTruncated')[0] === 'true'
    }
  }

  async #putInParts(key: string, count: number, partAt: (position: number) => Promise<Call['body']>): Promise<void> {
    const [uploadId = ''] = elements(await this.#text(key, { method: 'POST', query: { uploads: '' } }), 'UploadId')
    try {
      let parts = ''
      for (let number = 1; number <= count; number++) {
        const query = { uploadId, partNumber: String(number) }
        const { headers } = await this.#send(key, {
          method: 'PUT',
          query,
          body: await partAt((number - 1) * PART_BYTES),
        })
        parts += `<Part><PartNumber>${number}</PartNumber><ETag>${headers.get('ETag')}</ETag></Part>`
      }
      const body = Buffer.from(`<CompleteMultipartUpload>${parts}</CompleteMultipartUpload>`)
      // This call can fail after it has answered 200.
      const reply = await this.#text(key, { method: 'POST', query: { uploadId }, body })
      if (!reply.includes('<CompleteMultipartUploadResult')) throw new StoreUnavailable('file store', new Error(reply))
    } catch (error) {
      await this.#text(key, { method: 'DELETE', query: { uploadId } }).catch(() => {})
      throw error
    }
  }

  async #text(key: string | null, call: Call): Promise<string> {
    return (await this.#send(key, call)).text().catch((error) => {
      throw new StoreUnavailable('file store', error)
    })
  }

  /** With no key, it calls the bucket itself. */
  async #send(key: string | null, call: Call, expected?: number): Promise<Response> {
    const address = key === null ? this.#url : `${this.#url}/${this.#folder}${key}`
    const reply = await this.#fetch(call.query ? `${address}?${new URLSearchParams(call.query)}` : address, call)
    if (reply.ok || reply.status === expected) return reply
    const [code = reply.statusText] = elements(await reply.text(), 'Code')
    const advice = code === 'NoSuchKey' ? '' : ' Check --storage and the --s3 settings.'
    throw new Error(`S3 answered ${reply.status} ${code} to ${call.method} ${address}.${advice}`)
  }

  async #fetch(url: string, { method, headers, body }: Call, attempt = 1): Promise<Response> {
    // With the hash signed, S3 refuses a body that was damaged on the way.
    const signed = { ...headers, 'X-Amz-Content-Sha256': hash('sha256', body ?? '') }
    const request = await this.#signer.sign(url, { method, headers: signed })
    const silence = new AbortController()
    const timer = setTimeout(() => silence.abort(new Error('It gave no answer in time.')), body ? WRITE_MS : ANSWER_MS)
    try {
      const reply = await fetch(request, { body, signal: silence.signal, redirect: 'manual' })
      if (reply.status >= 500) throw new Error(`It answered ${reply.status}. ${await reply.text()}`)
      return reply
    } catch (error) {
      if (attempt === ATTEMPTS || silence.signal.aborted) throw new StoreUnavailable('file store', error)
    } finally {
      clearTimeout(timer)
    }
    await sleep(100 * attempt)
    return this.#fetch(url, { method, headers, body }, attempt + 1)
  }
}
