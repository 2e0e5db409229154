import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Blobs, fingerprint, saveStream } from '../blobs.ts'
import type { Database } from '../database.ts'
import { namingFullDisk } from '../faults.ts'
import { DATABASE_FILE } from '../layout.ts'
import { withLease } from '../lease.ts'
import { type BlobName, FILES_LEASE, neededBlobs } from '../needed-blobs.ts'
import { moveDurably } from '../shelves/folder.ts'
import { pathOnShelf } from '../shelves/shelves.ts'
import { type Checksums, writeChecksums } from './checksums.ts'
import { type Snapshot, takeSnapshot } from './snapshot.ts'

interface Source {
  db: Database
  blobs: Blobs
}

export interface BackupReport {
  files: number
  /** The paths of files that the site needs, and has lost or has only damaged. All else is in the backup. */
  lacking: string[]
}

async function writeBackup({ db, blobs }: Source, folder: string): Promise<BackupReport> {
  const copies = new Blobs(folder)
  const checksums: Checksums = new Map()

  async function copy({ shelf, name }: BlobName): Promise<void> {
    if (checksums.has(pathOnShelf(shelf, name))) return
    const body = await blobs.read(shelf, name).catch(async (error) => {
      if (await blobs.has(shelf, name)) throw error
    })
    if (!body) return
    await copies.withScratch(async (scratch) => {
      const { sha256 } = await saveStream(body, join(scratch, 'file'))
      if (shelf === 'files' && sha256 !== name) return
      await copies.adopt(shelf, name, join(scratch, 'file'))
      checksums.set(pathOnShelf(shelf, name), sha256)
    })
  }

  // Most files are copied ahead, with nothing held. Removals then wait only while the latest few are.
  for (const blob of await neededBlobs(db).execute()) await copy(blob)
  let snapshot: Snapshot | undefined
  try {
    const held = await withLease(db, FILES_LEASE, async () => {
      snapshot = await takeSnapshot(db)
      for (const blob of snapshot.blobs) await copy(blob)
      return snapshot
    })
    const needed = new Set(held.blobs.map(({ shelf, name }) => pathOnShelf(shelf, name)))
    for (const path of checksums.keys()) if (!needed.has(path) && checksums.delete(path)) await rm(join(folder, path))

    await copies.withScratch(async (scratch) => {
      await held.saveAs(join(scratch, DATABASE_FILE))
      checksums.set(DATABASE_FILE, (await fingerprint(join(scratch, DATABASE_FILE))).sha256)
      await moveDurably(join(scratch, DATABASE_FILE), join(folder, DATABASE_FILE))
    })
    await rm(join(folder, 'scratch'), { recursive: true })
    await writeChecksums(folder, checksums)
    return { files: checksums.size - 1, lacking: [...needed].filter((path) => !checksums.has(path)) }
  } finally {
    await snapshot?.close()
  }
}

/** Copies a site, as it stands at one moment, into a new or empty folder. It can be served and changed meanwhile. */
export async function backUp(source: Source, folder: string): Promise<BackupReport> {
  // It holds private data, so other users of the machine are kept out.
  await mkdir(folder, { recursive: true, mode: 0o700 })
  if ((await readdir(folder)).length > 0) throw new Error(`${folder} is not empty. Give a new folder for each backup.`)
  try {
    return await writeBackup(source, folder)
  } catch (error) {
    for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true, force: true })
    throw namingFullDisk(error)
  }
}
