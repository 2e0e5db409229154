import { existsSync } from 'node:fs'
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { type ByteRange, namesAmong, pathOnShelf, type Shelf, type Shelves } from './shelves.ts'

async function flush(path: string, mode: 'r' | 'r+'): Promise<void> {
  const file = await open(path, mode)
  await file.sync().finally(() => file.close())
}

/** Puts a file in its place so that, even after a power cut, it is there whole or not at all. */
export async function moveDurably(source: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true })
  await flush(source, 'r+')
  await rename(source, target)
  // Windows cannot flush a folder, and does not need to.
  if (process.platform !== 'win32') await flush(dirname(target), 'r')
}

export class FolderShelves implements Shelves {
  readonly #root: string

  constructor(root: string) {
    this.#root = root
  }

  async localPath(shelf: Shelf, name: string): Promise<string> {
    return join(this.#root, pathOnShelf(shelf, name))
  }

  async read(shelf: Shelf, name: string, range?: ByteRange): Promise<ReadableStream<Uint8Array>> {
    const file = await open(await this.localPath(shelf, name))
    return Readable.toWeb(file.createReadStream(range)) as ReadableStream<Uint8Array>
  }

  async has(shelf: Shelf, name: string): Promise<boolean> {
    return existsSync(await this.localPath(shelf, name))
  }

  async adopt(shelf: Shelf, name: string, scratchFile: string): Promise<void> {
    await moveDurably(scratchFile, await this.localPath(shelf, name))
  }

  async stage(shelf: Shelf, name: string, scratchFile: string): Promise<() => Promise<boolean>> {
    await flush(scratchFile, 'r+')
    return async () => {
      const wasStored = await this.has(shelf, name)
      await this.adopt(shelf, name, scratchFile)
      return wasStored
    }
  }

  async remove(shelf: Shelf, name: string): Promise<void> {
    await rm(await this.localPath(shelf, name), { force: true })
  }

  async list(shelf: Shelf): Promise<string[]> {
    const folder = join(this.#root, shelf)
    return existsSync(folder) ? namesAmong(await readdir(folder)) : []
  }

  async probe(): Promise<void> {}

  async dropStaleCopies(): Promise<void> {}
}
