import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type TransactionSettings,
} from 'kysely'
import { StoreUnavailable } from '../faults.ts'
import { Turns } from '../turns.ts'
import { type Connection, Connections, type Query } from './connections.ts'

const CONNECTIONS = 10

/** The driver needs this table before any migration runs. */
const CREATE_COUNTER = `select pg_advisory_xact_lock(hashtext('daicho'));
  create table if not exists writes (count bigint not null);
  insert into writes select 0 where not exists (select from writes)`

// Counting the write locks the one row until the commit. A writer that hangs is cut off, so that others can go on.
const BEGIN_WRITING = `begin; set local idle_in_transaction_session_timeout = '2min'; update writes set count = count + 1`
const BEGIN_READING = 'begin isolation level repeatable read read only'

async function run<R>(query: Query, { sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
  const { rows, rowCount } = await query(sql, parameters)
  return { rows: rows as R[], numAffectedRows: BigInt(rowCount ?? 0) }
}

/**
 * Writers take turns, across all processes, as they do in SQLite. Code that reads and then writes in a transaction is
 * so right on both, with no locks or retries of its own. Reads wait for nothing.
 */
class PostgresDriver implements Driver {
  readonly #connections: Connections
  readonly #turns = new Turns()
  readonly #transactions = new Map<DatabaseConnection, Connection>()
  #outage: StoreUnavailable | undefined

  constructor(url: string) {
    this.#connections = new Connections(url, CONNECTIONS)
  }

  async init(): Promise<void> {
    await this.#connections.query(CREATE_COUNTER)
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => {
        const transaction = this.#transactions.get(connection)
        if (transaction) return run(transaction.query, query)
        return query.query.kind === 'SelectQueryNode' ? run(this.#connections.query, query) : this.#writeAlone(query)
      },
      streamQuery: () => {
        throw new Error('Read in pages: a stream would hold a connection.')
      },
    }
    return connection
  }

  async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    this.#transactions.set(connection, await (accessMode === 'read only' ? this.#begin(BEGIN_READING) : this.#write()))
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await this.#transactions.get(connection)?.query('commit')
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await this.#transactions.get(connection)?.query('rollback')
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    this.#transactions.get(connection)?.release()
    this.#transactions.delete(connection)
  }

  destroy(): Promise<void> {
    return this.#connections.close()
  }

  async #begin(statement: string): Promise<Connection> {
    const connection = await this.#connections.take()
    await connection.query(statement).catch((error) =>
      connection
        .query('rollback')
        .finally(connection.release)
        .then(() => Promise.reject(error)),
    )
    return connection
  }

  /** Writers wait here, and not each on a connection that a reader could use. */
  async #write(): Promise<Connection> {
    const outageBefore = this.#outage
    const endTurn = await this.#turns.take()
    try {
      // Those who queued behind a failure fail with it, or each would wait for its own.
      if (this.#outage !== outageBefore) throw this.#outage
      const { query, release } = await this.#begin(BEGIN_WRITING)
      return {
        query,
        release() {
          release()
          endTurn()
        },
      }
    } catch (error) {
      if (error instanceof StoreUnavailable) this.#outage = error
      endTurn()
      throw error
    }
  }

  async #writeAlone<R>(statement: CompiledQuery): Promise<QueryResult<R>> {
    const { query, release } = await this.#write()
    // After a failure, `commit` rolls back.
    return run<R>(query, statement).finally(() => query('commit').finally(release))
  }
}

/** A migration's transaction already keeps others out. Kysely's own lock, taken outside it, would deadlock with that. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

export function postgresDialect(url: string): Dialect {
  return {
    createDriver: () => new PostgresDriver(url),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  }
}
