import type { DuckDBConnection } from '@duckdb/node-api'
import type { OpenDatabase } from '../duckdb.ts'
import { openInstance } from './instance.ts'

/** How long an unused instance keeps its files open, and so how long a purge may take to free their bytes. */
const KEPT_MS = 10_000

/**
 * Opening an instance takes longer than most queries. So a blank one is opened ahead, and the last one used serves again
 * if the next statement is given exactly the same tables. The gate admits nothing that writes to an instance or reads its
 * history, and what a statement can change, such as the random seed, goes with its connection.
 */
export class LockedInstances {
  #blank?: Promise<OpenDatabase | undefined>
  #kept?: { setUp: string; database: OpenDatabase; expiry: NodeJS.Timeout }

  /** Lends a new connection to an instance that has run `setUp`, and since then only statements that succeeded. */
  async use<Result>(setUp: string, work: (connection: DuckDBConnection) => Promise<Result>): Promise<Result> {
    const kept = this.#takeKept(setUp)
    const database = kept ?? (await this.#takeBlank())
    try {
      if (!kept) await database.connection.run(setUp)
      const connection = await database.connect()
      const result = await work(connection).finally(() => connection.closeSync())
      this.#kept = { setUp, database, expiry: setTimeout(() => this.#takeKept(), KEPT_MS) }
      return result
    } catch (error) {
      // DuckDB refuses all further work after some errors.
      database.close()
      throw error
    } finally {
      // After the answer has gone out, so as not to compete with it.
      if (!this.#blank) setTimeout(() => (this.#blank ??= openInstance().catch(() => undefined)))
    }
  }

  /** The last instance used, if it has run `setUp`. Otherwise it is closed. */
  #takeKept(setUp?: string): OpenDatabase | undefined {
    const kept = this.#kept
    this.#kept = undefined
    clearTimeout(kept?.expiry)
    if (kept?.setUp === setUp) return kept?.database
    kept?.database.close()
  }

  async #takeBlank(): Promise<OpenDatabase> {
    const blank = this.#blank
    this.#blank = undefined
    return (await blank) ?? openInstance()
  }
}
