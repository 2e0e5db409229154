import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DATABASE_FILE } from '../layout.ts'
import { moveDurably } from '../shelves/folder.ts'

/** It is written last, so a folder without it is no backup. `sha256sum -c` reads it too. */
const CHECKSUMS_FILE = 'SHA256SUMS'
const LINE = /^([\da-f]{64}) {2}(daicho\.sqlite|files\/[\da-f]{64}|tables\/[\da-f]{64}\.duckdb)$/

/** The SHA-256 of each file, by its path in the backup. */
export type Checksums = Map<string, string>

export async function writeChecksums(folder: string, checksums: Checksums): Promise<void> {
  const path = join(folder, CHECKSUMS_FILE)
  await writeFile(
    `${path}.part`,
    [...checksums].map(([file, sha256]) => `${sha256}  ${file}\n`),
  )
  await moveDurably(`${path}.part`, path)
}

export async function readChecksums(folder: string): Promise<Checksums> {
  const text = await readFile(join(folder, CHECKSUMS_FILE), 'utf8').catch((error) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
    throw new Error(`${folder} is not a finished backup: it has no ${CHECKSUMS_FILE}.`)
  })
  const lines = text.trim().split(/\r?\n/)
  const checksums: Checksums = new Map(lines.map((line) => [LINE.exec(line)?.[2] ?? '', line.slice(0, 64)]))
  // The database is listed last, so a list that was cut short lacks it.
  if (checksums.has('') || !checksums.has(DATABASE_FILE)) throw new Error(`${folder}'s ${CHECKSUMS_FILE} is damaged.`)
  return checksums
}
