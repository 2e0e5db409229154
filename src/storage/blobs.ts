import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { DiskFull } from './faults.ts'
import { Scratch } from './scratch.ts'
import { FolderShelves } from './shelves/folder.ts'
import type { ByteRange, Shelf, Shelves } from './shelves/shelves.ts'

export interface Fingerprint {
  sha256: string
  size: number
}

export interface BlobOptions {
  /** Folders in the data directory, by default. */
  shelves?: Shelves
  /** The free space that new files must leave. */
  reserveMb?: number
}

const MB = 2 ** 20
const USUAL_RESERVE = { bytes: 256 * MB, shareOfDisk: 0.05 }

/** A site's immutable files, and the scratch space in which they are made. */
export class Blobs {
  readonly shelves: Shelves
  readonly #data: string
  readonly #scratch: Scratch
  readonly #reserveMb: number | undefined

  constructor(data: string, { shelves = new FolderShelves(data), reserveMb }: BlobOptions = {}) {
    this.shelves = shelves
    this.#data = data
    this.#scratch = new Scratch(data)
    this.#reserveMb = reserveMb
  }

  /** A path on this machine, for readers that need one. Ask again for each use. */
  localPath(shelf: Shelf, name: string): Promise<string> {
    return this.shelves.localPath(shelf, name)
  }

  read(shelf: Shelf, name: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>> {
    return this.shelves.read(shelf, name, range)
  }

  has(shelf: Shelf, name: string): Promise<boolean> {
    return this.shelves.has(shelf, name)
  }

  /** Stores a copy of a file, named by the hash of the copy, since the source may change meanwhile. */
  async addFile(source: string): Promise<Fingerprint> {
    await this.requireRoom((await stat(source)).size)
    return this.withScratch(async (folder) => {
      const copy = join(folder, 'file')
      const print = await saveStream(chunksOf(source), copy)
      await this.adopt('files', print.sha256, copy)
      return print
    })
  }

  /** Moves a finished file from a scratch folder on to a shelf, unless it has eaten into the reserve. */
  async adopt(shelf: Shelf, name: string, scratchFile: string): Promise<void> {
    await this.requireRoom()
    await this.shelves.adopt(shelf, name, scratchFile)
  }

  remove(shelf: Shelf, name: string): Promise<void> {
    return this.shelves.remove(shelf, name)
  }

  list(shelf: Shelf): Promise<string[]> {
    return this.shelves.list(shelf)
  }

  /** How much can be written before the disk is down to its reserve. */
  async room(): Promise<{ bytes: number; reserve: number }> {
    const { bavail, blocks, bsize } = await statfs(this.#data)
    const usual = Math.min(USUAL_RESERVE.bytes, blocks * bsize * USUAL_RESERVE.shareOfDisk)
    const reserve = this.#reserveMb === undefined ? usual : this.#reserveMb * MB
    return { bytes: bavail * bsize - reserve, reserve }
  }

  /** Throws `DiskFull` unless this much can be written and still leave the reserve, on which reads and deletions go on. */
  async requireRoom(bytes = 0): Promise<void> {
    const room = await this.room()
    if (bytes > room.bytes)
      throw new DiskFull(`The disk is too full to keep its reserve of ${Math.ceil(room.reserve / MB)} MB free`)
  }

  /** Lends an empty folder on the disk of the data directory. */
  withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    return this.#scratch.lend(work)
  }

  sweepScratch(): Promise<void> {
    return this.#scratch.sweep()
  }
}

/** The file is opened only when it is first read, so that a failure to open it has a listener. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: MB })
}

export async function fingerprintOf(
  chunks: AsyncIterable<Uint8Array>,
  onChunk?: (chunk: Uint8Array) => Promise<unknown>,
): Promise<Fingerprint> {
  const hash = createHash('sha256')
  let size = 0
  for await (const chunk of chunks) {
    hash.update(chunk)
    size += chunk.length
    await onChunk?.(chunk)
  }
  return { sha256: hash.digest('hex'), size }
}

export const fingerprint = (path: string): Promise<Fingerprint> => fingerprintOf(chunksOf(path))

/** Writes a new file, and gives the fingerprint of what it wrote. */
export async function saveStream(chunks: AsyncIterable<Uint8Array>, path: string): Promise<Fingerprint> {
  const file = await open(path, 'ax')
  return fingerprintOf(chunks, (chunk) => file.appendFile(chunk)).finally(() => file.close())
}
