import { hash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { SaxesParser } from 'saxes'
import { StoreUnavailable } from '../faults.ts'

export interface S3Access {
  s3Endpoint: string
  s3Region?: string
  s3AccessKey: string
  s3SecretKey: string
  s3SessionToken?: string
}

export interface Call {
  method: string
  query?: Record<string, string>
  /** With a body, these hold its hashes. */
  headers?: Record<string, string>
  body?: Buffer<ArrayBuffer>
}

const ANSWER_MS = 5000
const WRITE_MS = 120_000
const ATTEMPTS = 3
const PAUSE_MS = 100
/** R2 and Google take one write a second to a key. */
const THROTTLED_PAUSE_MS = 1000
/** These come with a status of 400 or 409, or even 200, and yet the same call may succeed next time. */
const PASSING_CODES = ['InternalError', 'ServiceUnavailable', 'SlowDown', 'RequestTimeout', 'OperationAborted']

/** S3 refused a call. `code` is its own name for the reason. */
export class S3Error extends Error {
  readonly status: number
  readonly code: string

  constructor(message: string, status: number, code: string) {
    super(message)
    this.status = status
    this.code = code
  }

  get isThrottled(): boolean {
    return this.status === 429 || this.code === 'SlowDown'
  }

  get isPassing(): boolean {
    return this.status >= 500 || this.status === 408 || this.isThrottled || PASSING_CODES.includes(this.code)
  }
}

/** The text of each element, by its name. A proxy's error page is no XML, and gives what it gives. */
export type Elements = Partial<Record<string, string[]>>

function elementsOf(xml: string): Elements {
  const elements: Elements = Object.create(null)
  const parser = new SaxesParser()
  let text = ''
  parser.on('error', () => {})
  parser.on('opentag', () => {
    text = ''
  })
  parser.on('text', (more) => {
    text += more
  })
  parser.on('closetag', ({ name }) => {
    elements[name] ??= []
    elements[name].push(text)
  })
  parser.write(xml.trimStart())
  return elements
}

/** Amazon's endpoints name their region, and take no other. Other services mostly take any. */
export const regionOf = (endpoint: string): string =>
  /[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\.(?:vpce\.)?amazonaws\.com(?:\.cn)?$/.exec(new URL(endpoint).hostname)?.[1] ??
  'us-east-1'

function refusal({ status, statusText, headers, url }: Response, method: string, { Code, Message }: Elements): S3Error {
  const code = Code?.[0] ?? statusText
  const region = headers.get('X-Amz-Bucket-Region')
  const sentences = [
    `S3 answered ${status} ${code} to ${method} ${url.split('?')[0]}.`,
    Message?.[0],
    region && `The bucket is in ${region}.`,
    code !== 'NoSuchKey' && status < 500 && 'Check --storage and the --s3 settings.',
  ]
  return new S3Error(sentences.filter(Boolean).join(' '), status, code)
}

/** Signed calls to S3, tried again while a fault may pass. It uses the keys that it is given, and looks for no others. */
export class S3Client {
  readonly #signer: AwsClient

  constructor({ s3Endpoint, s3Region, s3AccessKey, s3SecretKey, s3SessionToken }: S3Access) {
    this.#signer = new AwsClient({
      service: 's3',
      region: s3Region ?? regionOf(s3Endpoint),
      accessKeyId: s3AccessKey,
      secretAccessKey: s3SecretKey,
      sessionToken: s3SessionToken,
    })
  }

  /** The reply, with its body unread. */
  open(address: string, call: Call): Promise<Response> {
    return this.#retrying(() => this.#fetch(address, call))
  }

  /** The reply, read to its end. A slow call answers 200 at once, and may then report an error. */
  read(address: string, call: Call): Promise<{ headers: Headers; elements: Elements }> {
    return this.#retrying(async () => {
      const reply = await this.#fetch(address, call)
      const elements = elementsOf(await reply.text())
      if (elements.Error) throw refusal(reply, call.method, elements)
      return { headers: reply.headers, elements }
    })
  }

  async #retrying<T>(send: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await send()
      } catch (error) {
        if (error instanceof StoreUnavailable || (error instanceof S3Error && !error.isPassing)) throw error
        if (attempt === ATTEMPTS) throw new StoreUnavailable('file store', error)
        const pause = error instanceof S3Error && error.isThrottled ? THROTTLED_PAUSE_MS : PAUSE_MS
        // Machines that failed together must not come back together.
        await sleep(pause * (attempt + Math.random() / 2))
      }
    }
  }

  async #fetch(address: string, { method, query, headers, body }: Call): Promise<Response> {
    const url = query ? `${address}?${new URLSearchParams(query)}` : address
    const request = await this.#signer.sign(url, {
      method,
      headers: { 'X-Amz-Content-Sha256': hash('sha256', ''), ...headers },
    })
    const silence = new AbortController()
    const giveUp = (): void =>
      silence.abort(new StoreUnavailable('file store', new Error('It gave no answer in time.')))
    const timer = setTimeout(giveUp, body ? WRITE_MS : ANSWER_MS)
    try {
      const reply = await fetch(request, { body, signal: silence.signal, redirect: 'manual' })
      if (!reply.ok) throw refusal(reply, method, elementsOf(await reply.text()))
      return reply
    } finally {
      clearTimeout(timer)
    }
  }
}
