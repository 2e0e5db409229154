import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'
import { LRUCache } from 'lru-cache'
import { namingFullDisk } from './faults.ts'
import { Turns } from './turns.ts'

const LOCK_PATIENCE_MS = 60_000
/** A transaction that inserts this many characters is part of an import. An edit or a purge inserts fewer. */
const BULK = 100_000

/** Throws if the disk has no room for more of an import. */
export type RoomCheck = () => Promise<void>

const insertedBy = ({ sql, parameters }: CompiledQuery): number =>
  sql.startsWith('insert')
    ? parameters.reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 8), 0)
    : 0

/** better-sqlite3 blocks its thread while it waits for a lock, so it is told not to wait, and we wait here instead. */
async function whenUnlocked<T>(attempt: () => T): Promise<T> {
  for (let waited = 0, pause = 1; ; waited += pause, pause = Math.min(pause * 2, 20)) {
    try {
      return attempt()
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
      if (!busy || waited > LOCK_PATIENCE_MS) throw namingFullDisk(error)
      await sleep(pause)
    }
  }
}

/** One open handle on the file, with its prepared statements. */
class Handle {
  readonly sqlite: Sqlite.Database
  readonly #statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (sql) => this.sqlite.prepare(sql),
  })

  constructor(path: string) {
    this.sqlite = new Sqlite(path, { timeout: 0 })
  }

  prepare(sql: string): Sqlite.Statement {
    return this.#statements.memo(sql)
  }

  run<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    return whenUnlocked(() => {
      const statement = this.prepare(sql)
      if (statement.reader) return { rows: statement.all(parameters) as R[] }
      const { changes, lastInsertRowid } = statement.run(parameters)
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) }
    })
  }
}

/** Reads share one handle and writes take turns on another, so a read never waits behind a transaction. */
class SqliteDriver implements Driver {
  readonly #path: string
  readonly #reader: Handle
  readonly #writer: Handle
  readonly #transactions = new Map<DatabaseConnection, () => void>()
  readonly #turns = new Turns()
  readonly #requireRoom: RoomCheck | undefined
  #inserted = 0

  constructor(path: string, requireRoom?: RoomCheck) {
    this.#requireRoom = requireRoom
    this.#path = path
    this.#reader = new Handle(path)
    this.#writer = new Handle(path)
  }

  async init(): Promise<void> {
    for (const pragma of ['journal_mode = wal', 'synchronous = full', 'secure_delete = on', 'cache_size = -32000']) {
      await whenUnlocked(() => this.#writer.sqlite.pragma(pragma))
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) =>
        this.#transactions.has(connection) ? this.#runInTransaction(query) : this.#runAlone(query),
      streamQuery: (query) => this.#stream(query),
    }
    return connection
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    this.#transactions.set(connection, await this.#turns.take())
    this.#inserted = 0
    await this.#writer.run(CompiledQuery.raw('begin immediate'))
  }

  async commitTransaction(): Promise<void> {
    if (this.#inserted > BULK) await this.#requireRoom?.()
    await this.#writer.run(CompiledQuery.raw('commit'))
  }

  async rollbackTransaction(): Promise<void> {
    // After some faults, a full disk among them, SQLite has already rolled back.
    if (this.#writer.sqlite.inTransaction) await this.#writer.run(CompiledQuery.raw('rollback'))
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    this.#transactions.get(connection)?.()
    this.#transactions.delete(connection)
  }

  async destroy(): Promise<void> {
    this.#reader.sqlite.close()
    this.#writer.sqlite.close()
  }

  #runInTransaction<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    this.#inserted += insertedBy(query)
    return this.#writer.run(query)
  }

  #runAlone<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (query.query.kind === 'SelectQueryNode') return this.#reader.run(query)
    return this.#turns.take().then((endTurn) => this.#writer.run<R>(query).finally(endTurn))
  }

  /** A handle runs nothing else while it iterates, so each stream has its own. It sees what was committed. */
  async *#stream<R>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<R>> {
    const handle = new Handle(this.#path)
    try {
      for (const row of handle.prepare(sql).iterate(parameters)) yield { rows: [row as R] }
    } finally {
      handle.sqlite.close()
    }
  }
}

/** Schema changes roll back in SQLite too, and the transaction's lock keeps two processes from migrating at once. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

export function sqliteDialect(path: string, requireRoom?: RoomCheck): Dialect {
  return {
    createDriver: () => new SqliteDriver(path, requireRoom),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }
}
