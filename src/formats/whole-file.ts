import { readFile, stat } from 'node:fs/promises'
import { UnreadableFile } from './unreadable.ts'

/** A reader holds such a file twice over, within the memory of its process. */
const MAX_MEGABYTES = 800

/** The bytes of a file whose format cannot be read as a stream. */
export async function readWholeFile(path: string): Promise<Buffer> {
  if ((await stat(path)).size > MAX_MEGABYTES * 2 ** 20)
    throw new UnreadableFile(`The file is over ${MAX_MEGABYTES} MB, the limit for its format. Split it up.`)
  return readFile(path)
}
