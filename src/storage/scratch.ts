import { mkdir, mkdtemp, readdir, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { namingFullDisk } from './faults.ts'
import { hasDied, thisProcess } from './processes.ts'

/** A folder in use is touched every minute. Its age tells what was left before a reboot, or by another container. */
const [TOUCH_MS, ABANDONED_MS] = [60_000, 30 * 60_000]

/** Folders for work in progress, on the disk of the data directory. */
export class Scratch {
  readonly #root: string

  constructor(data: string) {
    this.#root = join(data, 'scratch')
  }

  async lend<T>(work: (folder: string) => Promise<T>): Promise<T> {
    let folder: string | undefined
    const touching = setInterval(
      () => folder && utimes(folder, new Date(), new Date()).catch(() => {}),
      TOUCH_MS,
    ).unref()
    try {
      await mkdir(this.#root, { recursive: true })
      folder = await mkdtemp(join(this.#root, `${thisProcess()}-`))
      return await work(folder)
    } catch (error) {
      throw namingFullDisk(error)
    } finally {
      clearInterval(touching)
      if (folder) await rm(folder, { recursive: true, force: true })
    }
  }

  /** Removes what killed processes left. */
  async sweep(): Promise<void> {
    for (const name of await readdir(this.#root).catch(() => [])) {
      const folder = join(this.#root, name)
      const { mtimeMs } = await stat(folder).catch(() => ({ mtimeMs: 0 }))
      // A reader may outlive its killed parent by a moment, and still be writing.
      if (hasDied(name) || mtimeMs < Date.now() - ABANDONED_MS)
        await rm(folder, { recursive: true, force: true, maxRetries: 5 })
    }
  }
}
