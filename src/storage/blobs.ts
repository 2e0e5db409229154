import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { isRunning } from './processes.ts'

export interface Fingerprint {
  sha256: string
  size: number
}

/** `files` are originals, named by their hash. `tables` are DuckDB files, named by their reading. */
export type Shelf = 'files' | 'tables'

async function flush(path: string, mode: 'r' | 'r+'): Promise<void> {
  const file = await open(path, mode)
  await file.sync().finally(() => file.close())
}

/** Immutable files in a folder. One is written aside, flushed and renamed, so it is either whole or absent. */
export class Blobs {
  readonly #root: string

  constructor(root: string) {
    this.#root = root
  }

  /** A path on this machine, for readers that need one. */
  async localPath(shelf: Shelf, name: string): Promise<string> {
    return join(this.#root, shelf, shelf === 'tables' ? `${name}.duckdb` : name)
  }

  async read(shelf: Shelf, name: string): Promise<ReadableStream<Uint8Array>> {
    const file = await open(await this.localPath(shelf, name))
    return Readable.toWeb(file.createReadStream()) as ReadableStream<Uint8Array>
  }

  /** Stores a copy of a file, named by the hash of the copy, since the source may change meanwhile. */
  addFile(source: string): Promise<Fingerprint> {
    return this.withScratch(async (folder) => {
      const copy = join(folder, 'file')
      await pipeline(createReadStream(source, { highWaterMark: 1 << 20 }), createWriteStream(copy))
      const print = await fingerprint(copy)
      await this.adopt('files', print.sha256, copy)
      return print
    })
  }

  /** Moves a finished file from a scratch folder on to a shelf. */
  async adopt(shelf: Shelf, name: string, scratchFile: string): Promise<void> {
    const target = await this.localPath(shelf, name)
    await mkdir(dirname(target), { recursive: true })
    await flush(scratchFile, 'r+')
    await rename(scratchFile, target)
    // Windows cannot flush a folder, and does not need to.
    if (process.platform !== 'win32') await flush(dirname(target), 'r')
  }

  async remove(shelf: Shelf, name: string): Promise<void> {
    await rm(await this.localPath(shelf, name), { force: true })
  }

  async list(shelf: Shelf): Promise<string[]> {
    await mkdir(join(this.#root, shelf), { recursive: true })
    return (await readdir(join(this.#root, shelf))).map((file) => file.replace(/\.duckdb$/, ''))
  }

  /** Lends an empty folder on the same disk as the shelves. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    await mkdir(join(this.#root, 'scratch'), { recursive: true })
    const folder = await mkdtemp(join(this.#root, 'scratch', `${process.pid}-`))
    try {
      return await work(folder)
    } finally {
      await rm(folder, { recursive: true, force: true })
    }
  }

  /** Removes the scratch folders of processes that were killed. */
  async sweepScratch(): Promise<void> {
    await mkdir(join(this.#root, 'scratch'), { recursive: true })
    for (const folder of await readdir(join(this.#root, 'scratch'))) {
      if (!isRunning(Number.parseInt(folder, 10)))
        await rm(join(this.#root, 'scratch', folder), { recursive: true, force: true })
    }
  }
}

export async function fingerprint(path: string): Promise<Fingerprint> {
  const hash = createHash('sha256')
  let size = 0
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
    hash.update(chunk)
    size += chunk.length
  }
  return { sha256: hash.digest('hex'), size }
}
