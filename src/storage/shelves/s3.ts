import { rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { StoreUnavailable } from '../faults.ts'
import type { Scratch } from '../scratch.ts'
import type { Bucket } from './bucket.ts'
import { FolderShelves } from './folder.ts'
import { type ByteRange, namesAmong, pathOnShelf, SHELVES, type Shelf, type Shelves } from './shelves.ts'

export interface CacheOptions {
  folder: string
  bytes: number
  /** A copy whose path was given out this recently may be about to be opened, so it stays even over the cap. */
  graceMs?: number
}

/** Files in a bucket. Readers need paths, so those last used are also kept on this machine, up to a cap. */
export class S3Shelves implements Shelves {
  readonly #bucket: Bucket
  readonly #scratch: Scratch
  readonly #cache: FolderShelves
  readonly #cap: number
  readonly #graceMs: number
  readonly #fetching = new Map<string, Promise<void>>()
  /** How much can be added before the cache is measured again. */
  #room = 0
  #laterTrim: NodeJS.Timeout | undefined

  constructor(bucket: Bucket, scratch: Scratch, { folder, bytes, graceMs = 60_000 }: CacheOptions) {
    this.#bucket = bucket
    this.#scratch = scratch
    this.#cache = new FolderShelves(folder)
    this.#cap = bytes
    this.#graceMs = graceMs
  }

  async localPath(shelf: Shelf, name: string): Promise<string> {
    const path = await this.#cache.localPath(shelf, name)
    // A copy's time is that of its last use, which every process on this machine can see.
    await utimes(path, new Date(), new Date()).catch(() => {
      const fetching = this.#fetching.get(path) ?? this.#fetch(shelf, name).finally(() => this.#fetching.delete(path))
      this.#fetching.set(path, fetching)
      return fetching
    })
    return path
  }

  read(shelf: Shelf, name: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>> {
    return this.#bucket.get(pathOnShelf(shelf, name), range)
  }

  has(shelf: Shelf, name: string): Promise<boolean> {
    return this.#bucket.has(pathOnShelf(shelf, name))
  }

  async adopt(shelf: Shelf, name: string, scratchFile: string): Promise<void> {
    await this.#bucket.put(pathOnShelf(shelf, name), scratchFile)
    await this.#keep(shelf, name, scratchFile)
  }

  async stage(shelf: Shelf, name: string, scratchFile: string): Promise<() => Promise<boolean>> {
    const wasStored = await this.has(shelf, name)
    await this.#bucket.put(pathOnShelf(shelf, name), scratchFile)
    return async () => {
      const isStored = await this.has(shelf, name)
      await (isStored ? this.#keep(shelf, name, scratchFile) : this.adopt(shelf, name, scratchFile))
      return wasStored && isStored
    }
  }

  async remove(shelf: Shelf, name: string): Promise<void> {
    await this.#bucket.delete(pathOnShelf(shelf, name))
    await this.#cache.remove(shelf, name)
  }

  async list(shelf: Shelf): Promise<string[]> {
    const names: string[] = []
    for await (const keys of this.#bucket.list(`${shelf}/`)) names.push(...namesAmong(keys))
    return names
  }

  async probe(): Promise<void> {
    await this.#bucket.list('files/', 1).next()
  }

  async dropStaleCopies(): Promise<void> {
    for (const shelf of SHELVES) {
      const copies = await this.#cache.list(shelf)
      const stored = new Set(copies.length > 0 ? await this.list(shelf) : [])
      for (const name of copies) if (!stored.has(name)) await this.#cache.remove(shelf, name)
    }
  }

  #fetch(shelf: Shelf, name: string): Promise<void> {
    return this.#scratch.lend(async (folder) => {
      const file = join(folder, 'file')
      await writeFile(file, await this.read(shelf, name)).catch((error) => {
        // That is how `fetch` reports a body that was cut short.
        throw error instanceof TypeError ? new StoreUnavailable('file store', error) : error
      })
      await this.#keep(shelf, name, file)
    })
  }

  async #keep(shelf: Shelf, name: string, file: string): Promise<void> {
    const { size } = await stat(file)
    await utimes(file, new Date(), new Date())
    await this.#cache.adopt(shelf, name, file)
    this.#room -= size
    if (this.#room < 0) await this.#trim()
  }

  /** Removes the copies that have gone unused the longest. It leaves a tenth free, so that it need not run for each file. */
  async #trim(): Promise<void> {
    const copies: { path: string; size: number; usedAt: number }[] = []
    for (const shelf of SHELVES) {
      for (const name of await this.#cache.list(shelf)) {
        const path = await this.#cache.localPath(shelf, name)
        const file = await stat(path).catch(() => undefined)
        if (file) copies.push({ path, size: file.size, usedAt: file.mtimeMs })
      }
    }
    let total = copies.reduce((sum, { size }) => sum + size, 0)
    for (const { path, size, usedAt } of copies.sort((a, b) => a.usedAt - b.usedAt)) {
      if (total <= this.#cap * 0.9 || usedAt > Date.now() - this.#graceMs) break
      await rm(path, { force: true })
      total -= size
    }
    this.#room = this.#cap / 10
    clearTimeout(this.#laterTrim)
    if (total > this.#cap * 0.9) this.#laterTrim = setTimeout(() => this.#trim().catch(() => {}), this.#graceMs).unref()
  }
}
