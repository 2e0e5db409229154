import Sqlite from 'better-sqlite3'
import { type Database, openDatabase } from '../database.ts'
import { isSqlite, sqliteFile } from '../dialect.ts'
import { type BlobName, neededBlobs } from '../needed-blobs.ts'
import { copyFromPostgres } from './postgres-rows.ts'
import { dropTransientRows } from './tables.ts'

/** The database as it stood at one moment. Writers go on meanwhile. */
export interface Snapshot {
  blobs: BlobName[]
  /** Writes it as a new SQLite file. */
  saveAs(path: string): Promise<void>
  close(): Promise<void>
}

export async function withSqliteFile<T>(path: string, work: (sqlite: Sqlite.Database) => Promise<T> | T): Promise<T> {
  const sqlite = new Sqlite(path, { fileMustExist: true })
  try {
    return await work(sqlite)
  } finally {
    sqlite.close()
  }
}

async function ofSqlite(db: Database): Promise<Snapshot> {
  const source = new Sqlite(await sqliteFile(db), { readonly: true }).exec('begin')
  const { sql, parameters } = neededBlobs(db).compile()
  return {
    blobs: source.prepare<unknown[], BlobName>(sql).all(parameters),
    async saveAs(path) {
      await source.backup(path)
      await withSqliteFile(path, (copy) => {
        copy.pragma('journal_mode = delete')
        dropTransientRows(copy)
      })
    },
    close: async () => void source.close(),
  }
}

async function ofPostgres(db: Database): Promise<Snapshot> {
  const transaction = await db.startTransaction().setAccessMode('read only').execute()
  const close = (): Promise<void> => transaction.rollback().execute()
  return {
    blobs: await neededBlobs(transaction).execute(),
    async saveAs(path) {
      await (await openDatabase(path)).destroy()
      await withSqliteFile(path, (copy) => copyFromPostgres(transaction, copy).then(() => dropTransientRows(copy)))
    },
    close,
  }
}

export const takeSnapshot = (db: Database): Promise<Snapshot> => (isSqlite(db) ? ofSqlite(db) : ofPostgres(db))
