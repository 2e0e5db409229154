import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Blobs, chunksOf, saveStream } from '../blobs.ts'
import { type Database, openDatabase } from '../database.ts'
import { isSqlite, sqliteFile } from '../dialect.ts'
import { DATABASE_FILE } from '../layout.ts'
import { namesAmong } from '../shelves/shelves.ts'
import { readChecksums } from './checksums.ts'
import { copyToPostgres } from './postgres-rows.ts'
import { withSqliteFile } from './snapshot.ts'

interface Target {
  db: Database
  blobs: Blobs
  jobs: { send(transaction: Database, id: string, delayMs: number): Promise<void> }
}

/** All else that a site holds belongs to one of these. */
const SIGNS_OF_USE = ['datasets', 'organizations', 'groups', 'users', 'registryLedger', 'auditLog'] as const

async function requireEmpty(db: Database): Promise<void> {
  for (const table of SIGNS_OF_USE) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst())
      throw new Error('This site is in use, and restoring would erase it. Restore into a new folder or database.')
  }
}

async function loadDatabase({ db, jobs }: Target, path: string): Promise<void> {
  // Opening it brings a backup from an earlier release up to date, and refuses one from a later release.
  await (await openDatabase(path)).destroy()
  await withSqliteFile(path, async (source) => {
    if (isSqlite(db)) {
      await requireEmpty(db)
      return source.backup(await sqliteFile(db))
    }
    return db.transaction().execute(async (transaction) => {
      await requireEmpty(transaction)
      await copyToPostgres(source, transaction)
      const waiting = transaction.selectFrom('jobs').select(['id', 'dueAt']).where('dueAt', 'is not', null)
      for (const { id, dueAt } of await waiting.orderBy('number').execute())
        await jobs.send(transaction, id, Math.max(0, Number(dueAt) - Date.now()))
    })
  })
}

/**
 * Makes an empty site the one in a backup, and gives the number of its files. The rows come last and all at once, so
 * a restore that is cut short leaves an empty site, and can be run again.
 */
export async function restore(target: Target, folder: string): Promise<number> {
  const { db, blobs } = target
  const checksums = await readChecksums(folder)
  await requireEmpty(db)
  for (const [path, sha256] of checksums) {
    await blobs.withScratch(async (scratch) => {
      const [source, copy] = [join(folder, path), join(scratch, 'copy')]
      if (!existsSync(source)) throw new Error(`The backup is damaged: ${source} is missing.`)
      if ((await saveStream(chunksOf(source), copy)).sha256 !== sha256)
        throw new Error(`The backup is damaged: ${source} has changed since it was made.`)
      if (path === DATABASE_FILE) return loadDatabase(target, copy)
      await blobs.adopt(path.startsWith('files/') ? 'files' : 'tables', namesAmong([path]).join(), copy)
    })
  }
  return checksums.size - 1
}
