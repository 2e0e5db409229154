import type { OpenDatabase } from '../duckdb.ts'
import { openInstance } from './instance.ts'

/** With two, one is ready while the other is being opened. */
const STOCK = 2

interface Spare {
  /** The statements that it has already run, if any. */
  setUp?: string
  /** Undefined if it failed to open, as when its file has been purged meanwhile. */
  opening: Promise<OpenDatabase | undefined>
}

async function prepared(database: OpenDatabase, setUp?: string): Promise<OpenDatabase> {
  try {
    if (setUp) await database.connection.run(setUp)
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/**
 * Instances that no caller has used. Opening one takes longer than most queries, so it is done ahead.
 * While one query after another reads the same tables, so is setting it up.
 */
export class SpareInstances {
  readonly #spares: Spare[] = []
  #lastSetUp?: string
  #isRepeating = false

  /** An instance that has run `setUp` and nothing else. The taker closes it. */
  async take(setUp: string): Promise<OpenDatabase> {
    this.#isRepeating = setUp === this.#lastSetUp
    this.#lastSetUp = setUp
    for (let spare = this.#spares.shift(); spare; spare = this.#spares.shift()) {
      const database = await spare.opening
      if (database && spare.setUp === setUp) return database
      if (database && !spare.setUp) return prepared(database, setUp)
      database?.close()
    }
    return prepared(await openInstance(), setUp)
  }

  restock(): void {
    const setUp = this.#isRepeating ? this.#lastSetUp : undefined
    while (this.#spares.length < STOCK) {
      const opening = openInstance().then((database) => prepared(database, setUp))
      this.#spares.push({ setUp, opening: opening.catch(() => undefined) })
    }
  }
}
