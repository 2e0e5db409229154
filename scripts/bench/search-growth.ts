import { join } from 'node:path'
import { sql } from 'kysely'
import { withStores } from '../../src/app/stores.ts'
import type { Database } from '../../src/storage/database.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { postgresServer, withDatabase } from './harness/database.ts'
import { type Command, fetchText, repeat, withServer } from './harness/programs.ts'
import { cpuMs, memoryMb } from './harness/usage.ts'
import { serve } from './query/sales.ts'
import { QUERIES, touchCatalog, wordOf, writeCatalog } from './search/catalog.ts'

const CASES: typeof QUERIES = { 'no word': () => '', ...QUERIES }
const MEMORY = 'memory'

/** PostgreSQL's processes for this database. */
async function backendsOf(db: Database): Promise<number[]> {
  const activity = sql<{ pid: number }>`(select pid from pg_stat_activity where datname = current_database())`
  return (await db.selectFrom(activity.as('activity')).select('pid').execute()).map(({ pid }) => pid)
}

function measure(db: Database, scratch: string, database?: string): Promise<Map<string, number>> {
  const command: Command = [...serve(scratch), ...(database ? ['--database', database] : [])]
  return withServer(command, async ({ url, pid }) => {
    async function cpuEach(count: number, request: (index: number) => Promise<unknown>): Promise<number> {
      const pids = async () => [pid, ...(database ? await backendsOf(db) : [])]
      const before = new Map((await pids()).map((each) => [each, cpuMs(each)]))
      await repeat(count, request, 1)
      return (await pids()).reduce((sum, each) => sum + cpuMs(each) - (before.get(each) ?? 0), 0) / count
    }
    const ask = (q: string, facets = 'false') =>
      fetchText(`${url}/api/v1/datasets?${new URLSearchParams({ q, facets })}`)
    await ask(wordOf(1), 'true')
    const costs = new Map<string, number>()
    for (const [name, query] of Object.entries(CASES)) {
      await repeat(1500, (index) => ask(query(2000 + index)))
      costs.set(name, await cpuEach(1500, (index) => ask(query(index))))
      const afterWrite = (index: number) => touchCatalog(db).then(() => ask(query(4000 + index)))
      await repeat(100, afterWrite, 1)
      costs.set(`${name}, straight after a write`, await cpuEach(200, (index) => afterWrite(100 + index)))
    }
    costs.set('a common word, with facets', await cpuEach(200, (index) => ask(wordOf(10 + (index % 20)), 'true')))
    costs.set("a common word, a server's first search for it", await cpuEach(40, (index) => ask(wordOf(50 + index))))
    costs.set(MEMORY, memoryMb(pid))
    return costs
  })
}

function grow({ scratch, scale, report }: Bench, store: string, database?: string): Promise<void> {
  return withStores({ data: join(scratch, 'data'), database }, async ({ db }) => {
    const few = Math.ceil(10_000 * scale)
    const costsAt = async (first: number, end: number) => {
      await writeCatalog(db, first, end)
      if (database) await sql`analyze`.execute(db)
      return measure(db, scratch, database)
    }
    const [small, large] = [await costsAt(0, few), await costsAt(few, few * 10)]
    for (const [name, ours] of large) {
      const peer = { name: `${few} datasets`, value: small.get(name) ?? 0 }
      report({
        name: `${store}, ${few * 10} datasets: ${name}`,
        ours,
        peer,
        ...(name === MEMORY ? { unit: 'MB' } : { unit: 'CPU ms', atMost: 2 }),
      })
    }
  })
}

/** Dataset search as a catalog grows tenfold, on each database. */
export const benchmark: Benchmark = async (bench) => {
  await grow(bench, 'SQLite')
  if (postgresServer) await withDatabase(postgresServer, (url) => grow(bench, 'PostgreSQL', url))
}
