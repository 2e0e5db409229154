import { type SelectQueryBuilder, sql } from 'kysely'
import { ProcessPool } from '../isolation/process-pool.ts'
import type { Database } from './database.ts'
import { isSqlite, sqliteFile } from './dialect.ts'
import type { Tables } from './schema/index.ts'
import type * as tasks from './vector-scan.ts'

export interface Neighbour {
  datasetId: string
  /** Null for the dataset's own text. */
  resourceId: string | null
  /** The cosine of the angle between the two vectors. */
  similarity: number
}

export interface Cut {
  floor: number
  /** Counted in datasets, so that one with many like files does not crowd out the rest. */
  datasets: number
}

type Candidates = SelectQueryBuilder<Tables, 'vectors', Omit<Neighbour, 'similarity'>>

const SCAN_MS = 5000

export const toBytes = (vector: Float32Array): Buffer =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength)

export function nearestGroups(rows: Neighbour[], { floor, datasets }: Cut): Neighbour[] {
  const near = rows.filter(({ similarity }) => similarity >= floor).sort((a, b) => b.similarity - a.similarity)
  const kept = new Set([...new Set(near.map((row) => row.datasetId))].slice(0, datasets))
  return near.filter((row) => kept.has(row.datasetId))
}

/** A vector as a column's value: 32-bit floats for sqlite-vec, and a list in text for pgvector. */
export const storedVector = (db: Database, vector: Float32Array): Buffer | string =>
  isSqlite(db) ? toBytes(vector) : `[${vector}]`

/** Exact nearest neighbours: by sqlite-vec in SQLite, and by pgvector in PostgreSQL. */
export class VectorIndex {
  readonly #db: Database
  readonly #pool = new ProcessPool<typeof tasks>({
    module: new URL('./vector-scan.ts', import.meta.url),
    size: 2,
    memoryMb: 512,
    maxWaitMs: SCAN_MS / 5,
    deadlineMs: SCAN_MS,
  })

  constructor(db: Database) {
    this.#db = db
  }

  /** The nearest of `candidates`, nearest first. Their conditions apply before anything is cut. */
  async nearest(candidates: Candidates, query: Float32Array, cut: Cut): Promise<Neighbour[]> {
    const comparable = candidates
      .where('vectors.dimensions', '=', query.length)
      .where('vectors.vector', 'is not', null)
      .orderBy('vectors.ownerId')
    if (!isSqlite(this.#db)) return nearestGroups(await this.#inPostgres(comparable, query, cut), cut)
    const similarity = sql<number>`1 - vec_distance_cosine(vector, ${toBytes(query)})`.as('similarity')
    const { sql: text, parameters } = comparable.select(similarity).compile()
    return this.#pool.run('scan', { path: await sqliteFile(this.#db), sql: text, parameters, ...cut })
  }

  close(): Promise<void> {
    return this.#pool.close()
  }

  /** It cuts there too, so that only the near rows are sent. */
  #inPostgres(candidates: Candidates, query: Float32Array, { floor, datasets }: Cut): Promise<Neighbour[]> {
    const scored = candidates.select(sql`1 - (vector <=> ${storedVector(this.#db, query)})`.as('similarity'))
    // A vector of zeros gives NaN, which PostgreSQL sorts above every number.
    const near = sql<Neighbour>`(with scored as materialized ${scored},
      near as (select * from scored where similarity between ${floor} and 2)
      select * from near where "datasetId" in (
        select "datasetId" from near group by 1 order by max(similarity) desc, 1 limit ${datasets}))`
    return this.#db.selectFrom(near.as('near')).selectAll().execute()
  }
}
