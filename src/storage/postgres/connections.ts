import pg from 'pg'
import { namingFullDisk, StoreUnavailable } from '../faults.ts'

/** How long a connection may take, and how long a query runs before we ask whether the server is still there. */
const PATIENCE_MS = 3000

/** The classes of SQLSTATE for a lost connection, too many connections, and a server that is starting or stopping. */
const OUTAGE = /^(08|53300|57P|25P03)/

/** Whatever is not the server's own answer came from the network. */
const isOutage = (error: unknown): boolean =>
  error instanceof pg.DatabaseError ? OUTAGE.test(error.code ?? '') : !(error instanceof TypeError)

const asFault = (error: unknown): unknown =>
  isOutage(error) ? new StoreUnavailable('database', error) : namingFullDisk(error)

/** PostgreSQL's text cannot hold U+0000. */
function storable(value: unknown): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '\uFFFD')
  return Array.isArray(value) ? value.map(storable) : value
}

export type Query = <Row extends pg.QueryResultRow>(
  text: string,
  values?: readonly unknown[],
) => Promise<pg.QueryResult<Row>>

export interface Connection {
  query: Query
  release(): void
}

const ignore = (): void => {}

/** A pool whose queries fail promptly while the server is away, and work again once it is back. */
export class Connections {
  readonly pool: pg.Pool
  readonly #config: pg.ClientConfig
  #probe: Promise<unknown> | undefined

  constructor(connectionString: string, most: number) {
    // Counts and sizes are `bigint`, which the driver would hand over as text.
    const types = new pg.TypeOverrides()
    types.setTypeParser(pg.types.builtins.INT8, Number)
    this.#config = {
      connectionString,
      types,
      application_name: 'daicho',
      connectionTimeoutMillis: PATIENCE_MS,
      // Compiling a plan, or starting workers for it, takes longer than our queries do. `work_mem` holds the matches
      // of a block of the text index.
      options: '-c jit=off -c max_parallel_workers_per_gather=0 -c random_page_cost=1.1 -c work_mem=16MB',
    }
    this.pool = new pg.Pool({ ...this.#config, max: most, idleTimeoutMillis: 60_000 })
    // A connection that breaks fails its next query. Unheard, the event would end the process.
    this.pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
  }

  async take(): Promise<Connection> {
    const client = await this.pool.connect().catch((error) => Promise.reject(asFault(error)))
    let broken = false
    return {
      query: (text, values = []) =>
        this.#watched(client.query(text, values.map(storable))).catch((error) => {
          broken ||= isOutage(error)
          throw asFault(error)
        }),
      release: () => client.release(broken),
    }
  }

  readonly query: Query = async (text, values) => {
    const { query, release } = await this.take()
    return query<never>(text, values).finally(release)
  }

  close(): Promise<void> {
    return this.pool.end()
  }

  /** A slow query may take as long as it needs. One that is slow because the server has gone silent is given up. */
  #watched<T>(query: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const watch = setInterval(() => this.#askServer().catch(reject), PATIENCE_MS)
      query.then(resolve, reject).finally(() => clearInterval(watch))
    })
  }

  #askServer(): Promise<unknown> {
    if (this.#probe) return this.#probe
    const client = new pg.Client(this.#config).on('error', ignore)
    this.#probe = client
      .connect()
      // A refusal is an answer too.
      .catch((error) => (error instanceof pg.DatabaseError ? undefined : Promise.reject(error)))
      .finally(() => {
        this.#probe = undefined
        client.end().catch(ignore)
      })
    return this.#probe
  }
}
