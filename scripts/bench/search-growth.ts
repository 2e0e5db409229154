import { join } from 'node:path'
import { sql } from 'kysely'
import { withStores } from '../../src/app/stores.ts'
import type { Database } from '../../src/storage/database.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { asOwn, postgresServer, withDatabase } from './harness/database.ts'
import { type Pair, type Request, type Stores, withPair } from './harness/growth.ts'
import { elapsedMs } from './harness/latency.ts'
import { fetchText } from './harness/programs.ts'
import { memoryMb } from './harness/usage.ts'
import { QUERIES, touchCatalog, wordOf, writeCatalog } from './search/catalog.ts'

const CASES: typeof QUERIES = { 'no word': () => '', ...QUERIES }

const get = (url: string, query: Record<string, string>) =>
  fetchText(`${url}/api/v1/datasets?${new URLSearchParams(query)}`)

const withCatalog = (stores: Stores, count: number, work: (db: Database) => Promise<void>): Promise<void> =>
  withStores({ ...stores, database: stores.database && asOwn(stores.database) }, async ({ db }) => {
    await writeCatalog(db, count)
    if (stores.database) await sql`analyze`.execute(db)
    await work(db)
  })

type Line = (name: string, unit: string, figures: number[], atMost?: number) => void

async function measure({ servers, cost }: Pair, databases: [Database, Database], line: Line): Promise<void> {
  const waits: number[] = []
  for (const { url } of servers) waits.push(await elapsedMs(() => get(url, { q: wordOf(1), facets: 'true' })))
  line('the first search after starting', 'ms', waits)

  for (const [name, query] of Object.entries(CASES)) {
    const search: Request = (url, index) => get(url, { q: query(index) })
    await cost(1000, search)
    line(name, 'CPU ms', await cost(2000, search, 1000), 2)
    const afterWrite: Request = (url, index, side) => touchCatalog(databases[side]).then(() => search(url, index, side))
    await cost(50, afterWrite, 3000)
    line(`${name}, straight after a write`, 'CPU ms', await cost(200, afterWrite, 4000), 2)
  }
  const withFacets: Request = (url, index) => get(url, { q: wordOf(10 + (index % 20)), facets: 'true' })
  line('a common word, with facets', 'CPU ms', await cost(200, withFacets), 2)
  const unasked: Request = (url, index) => get(url, { q: wordOf(50 + index) })
  line('a common word that the server has not been asked', 'CPU ms', await cost(100, unasked), 2)
  line(
    'memory',
    'MB',
    servers.map(({ pid }) => memoryMb(pid)),
  )
}

function grow({ scratch, scale, report }: Bench, store: string, urls: string[] = []): Promise<void> {
  const few = Math.ceil(10_000 * scale)
  const storesOf = (side: number): Stores => ({ data: join(scratch, `${store}-${side}`), database: urls[side] })
  const line: Line = (name, unit, [value = 0, ours = 0], atMost) =>
    report({ name: `${store}, ${few * 10} datasets: ${name}`, unit, ours, peer: { name: `${few}`, value }, atMost })
  return withCatalog(storesOf(0), few, (small) =>
    withCatalog(storesOf(1), few * 10, (large) =>
      withPair(storesOf(0), storesOf(1), (pair) => measure(pair, [small, large], line)),
    ),
  )
}

/** Dataset search as a catalog grows tenfold, on each database. */
export const benchmark: Benchmark = async (bench) => {
  await grow(bench, 'SQLite')
  const server = postgresServer
  if (server)
    await withDatabase(server, (small) => withDatabase(server, (large) => grow(bench, 'PostgreSQL', [small, large])))
}
