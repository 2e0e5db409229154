import { type Expression, sql } from 'kysely'
import type { Database } from '../../storage/database.ts'
import { loadEditions } from '../build/editions.ts'
import type { Source } from '../joining/member.ts'

/** One state of the registry. Nothing in it changes, so what is worked out from it can be kept. */
export class Generation {
  readonly db: Database
  readonly number: number
  /** A condition that a row belongs to it. */
  readonly holds: Expression<boolean>
  readonly #sources: Map<string, Source>
  readonly #kept = new Map<unknown, unknown>()

  constructor(db: Database, number: number, sources: Source[]) {
    this.db = db
    this.number = number
    this.holds = sql<boolean>`since <= ${number} and (until is null or until > ${number})`
    this.#sources = new Map(sources.map((source) => [source.sourceId, source]))
  }

  get isEmpty(): boolean {
    return this.#sources.size === 0
  }

  source(sourceId: string): Source {
    const source = this.#sources.get(sourceId)
    if (!source) throw new Error(`Generation ${this.number} cites ${sourceId}, which it does not hold.`)
    return source
  }

  /** Makes a thing once. */
  keep<T>(make: (generation: Generation) => T): T {
    if (!this.#kept.has(make)) this.#kept.set(make, make(this))
    return this.#kept.get(make) as T
  }
}

/** The generation that each open database last showed. */
const lastSeen = new WeakMap<Database, Generation>()

const currentNumber = (db: Database) => db.selectFrom('registryState').select('generation')
const compiledCheck = ({ db }: Generation) => currentNumber(db).compile()

async function load(db: Database): Promise<Generation> {
  const { generation } = await currentNumber(db).executeTakeFirstOrThrow()
  const published = (await loadEditions(db)).filter((edition) => edition.published)
  const loaded = new Generation(
    db,
    generation,
    published.map(({ source }) => source),
  )
  lastSeen.set(db, loaded)
  return loaded
}

export async function isStillCurrent(generation: Generation): Promise<boolean> {
  const { rows } = await generation.db.executeQuery(generation.keep(compiledCheck))
  return rows[0]?.generation === generation.number
}

/**
 * Answers from one whole generation, without a transaction. It reads the one last seen and then checks that it is
 * still current: if a rebuild has finished, that answer may be stale or torn, and it reads again.
 */
export async function readRegistry<T>(db: Database, read: (generation: Generation) => Promise<T>): Promise<T> {
  for (let generation = lastSeen.get(db) ?? (await load(db)); ; generation = await load(db)) {
    try {
      const answer = await read(generation)
      if (await isStillCurrent(generation)) return answer
    } catch (error) {
      if (await isStillCurrent(generation)) throw error
    }
  }
}
