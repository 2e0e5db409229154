import { isUtf8 } from 'node:buffer'
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import { asUnreadable, damagedFile, lockedFile, UnreadableFile } from './unreadable.ts'

export interface Zip {
  /** The files inside, in stored order, with `/` between folders. */
  names: string[]
  /** One file's bytes, unzipped as they are asked for. */
  stream(name: string): AsyncIterable<Buffer>
  read(name: string): Promise<Buffer>
  close(): Promise<void>
}

export interface ZipLimits {
  /** The most that all reads together may unzip. Files that are never read do not count. */
  maxUnzippedBytes?: number
}

const MB = 1024 * 1024
const CHUNK_BYTES = 256 * 1024
const MAX_ENTRIES = 200_000
// Real data shrinks 5 to 100 times. Deflate's ceiling is about 1,030, which only one byte pattern repeated comes near.
const MAX_RATIO = 600
const RATIO_COUNTS_FROM = 32 * MB
const [STORED, DEFLATED] = [0, 8]

/** Reads block, as a zip takes many small ones and handing each to the thread pool costs more than the read. */
class FileReader extends yauzl.RandomAccessReader {
  readonly descriptor: number

  constructor(path: string) {
    super()
    this.descriptor = openSync(path, 'r')
  }

  override read(target: Buffer, offset: number, length: number, position: number, done: (error: Error | null) => void) {
    let failure: Error | null = null
    try {
      if (readSync(this.descriptor, target, offset, length, position) < length) throw new Error('it ends too soon')
    } catch (error) {
      failure = error as Error
    }
    queueMicrotask(() => done(failure))
  }

  *range(start: number, end: number): Generator<Buffer> {
    for (let position = start; position < end; position += CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position))
      yield chunk.subarray(0, readSync(this.descriptor, chunk, 0, chunk.length, position))
    }
  }
}

/** Opens a zip for reading in any order, which is no job for the serving thread. The caller closes it. */
export async function openZip(path: string, { maxUnzippedBytes = 4096 * MB }: ZipLimits = {}): Promise<Zip> {
  const file = new FileReader(path)
  let isOpen = true
  const close = async (): Promise<void> => {
    if (isOpen) closeSync(file.descriptor)
    isOpen = false
  }
  try {
    const directory = await yauzl.fromRandomAccessReaderPromise(file, fstatSync(file.descriptor).size, {
      autoClose: false,
      decodeStrings: false,
    })
    const entries = await listEntries(directory)
    let unzipped = 0

    async function* stream(name: string): AsyncGenerator<Buffer> {
      if (!isOpen) throw new Error(`${name} was asked for after its zip was closed`)
      const entry = entries.get(name)
      if (!entry) throw damagedFile(`${name} is missing`)
      unzipped += entry.uncompressedSize
      refuseUnlessReadable(name, entry, unzipped, maxUnzippedBytes)
      try {
        const { fileDataStart } = await directory.readLocalFileHeaderPromise(entry, { minimal: true })
        yield* verified(unzip(file, fileDataStart, entry), entry)
      } catch (error) {
        throw asUnreadable(error, name)
      }
    }
    return { names: [...entries.keys()], stream, read: (name) => buffer(stream(name)), close }
  } catch (error) {
    await close()
    throw asUnreadable(error, 'its zip directory cannot be read')
  }
}

async function listEntries(directory: ZipFile): Promise<Map<string, Entry>> {
  if (directory.entryCount > MAX_ENTRIES) {
    throw new UnreadableFile(`The zip holds more than ${MAX_ENTRIES.toLocaleString('en')} files. Split it up.`)
  }
  const entries = new Map<string, Entry>()
  for await (const entry of directory.eachEntry()) {
    // Japanese Windows writes names in Shift_JIS, and does not mark them.
    const raw = entry.fileNameRaw
    const name = (isUtf8(raw) ? raw.toString() : new TextDecoder('shift_jis').decode(raw)).replaceAll('\\', '/')
    if (!name.endsWith('/')) entries.set(name, entry)
  }
  return entries
}

function refuseUnlessReadable(name: string, entry: Entry, unzipped: number, limit: number): void {
  if (entry.isEncrypted()) throw lockedFile()
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new UnreadableFile(`${name} is compressed in a way that cannot be read. Zip it again with Deflate.`)
  }
  if (unzipped > limit) {
    const megabytes = Math.floor(limit / MB).toLocaleString('en')
    throw new UnreadableFile(`The file unzips to more than ${megabytes} MB, which is the limit. Split it up.`)
  }
  if (entry.uncompressedSize > Math.max(RATIO_COUNTS_FROM, entry.compressedSize * MAX_RATIO)) {
    throw new UnreadableFile(
      `${name} unzips to more than ${MAX_RATIO} times its size, which is the limit. Remove the padding from it.`,
    )
  }
}

async function* unzip(file: FileReader, start: number, entry: Entry): AsyncGenerator<Buffer> {
  const stored = file.range(start, start + entry.compressedSize)
  if (entry.compressionMethod === STORED) yield* stored
  else if (entry.compressedSize <= CHUNK_BYTES && entry.uncompressedSize <= MB) {
    // Setting up a stream costs more than unzipping a small file.
    const size = entry.uncompressedSize + 1
    for (const whole of stored) yield inflateRawSync(whole, { maxOutputLength: size, chunkSize: Math.max(size, 64) })
  } else {
    // An error reaches the reader through the inflater, so the callback has nothing to do.
    yield* pipeline(stored, createInflateRaw({ chunkSize: CHUNK_BYTES }), () => {})
  }
}

/** The limits were checked against the declared size, so reading stops as soon as that proves false. */
async function* verified(chunks: AsyncIterable<Buffer>, entry: Entry): AsyncGenerator<Buffer> {
  let [size, checksum] = [0, 0]
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > entry.uncompressedSize) throw new Error('it is larger than the zip declares')
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (checksum !== entry.crc32) throw new Error('its checksum is wrong')
}
