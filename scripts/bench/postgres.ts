import assert from 'node:assert/strict'
import { join } from 'node:path'
import { sql } from 'kysely'
import { formatId } from '../../src/registry/identity/ids.ts'
import { type Database, openDatabase } from '../../src/storage/database.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { postgresServer, runStatement, withDatabase } from './harness/database.ts'
import { daicho, fetchText, repeat, run, withServer } from './harness/programs.ts'
import { cpuMs } from './harness/usage.ts'
import { cityCopier, respeller } from './postgres/copies.ts'
import { BUILDINGS_A_RARE_WORD, COMMON_WORD, rareWord, writeCity } from './registry/city.ts'

const CITY = 50_000
const COPIES = [20, 100] as const
const ASSETS = '/japan/api/v1/assets'

/** Each is asked of every part of the registry in turn, and `atMost` is how much its cost may grow. */
function questions(size: number, copies: number) {
  const idAt = (index: number): string =>
    formatId('13', String(1_000_000 + ((index * 104_729) % (size * copies))).padStart(8, '0'))
  const rareAt = (index: number): string =>
    respeller(index % copies)(rareWord((index * 613) % Math.floor(size / BUILDINGS_A_RARE_WORD)))
  return [
    { name: 'a record', atMost: 1.2, times: 2000, path: (index: number) => `${ASSETS}/${idAt(index)}` },
    { name: 'a common-word search', atMost: 2, times: 60, path: () => `${ASSETS}?q=${COMMON_WORD}` },
    { name: 'a rare-word search', atMost: 2, times: 600, path: (index: number) => `${ASSETS}?q=${rareAt(index)}` },
  ]
}

/** The CPU time of the server and of its PostgreSQL processes together, for one request of each kind. */
function measure(db: Database, stores: string[], asked: ReturnType<typeof questions>): Promise<number[]> {
  return withServer(
    daicho('serve', ...stores, '--port', '0', '--rate-limit', 'off', '--jobs', 'off'),
    async (server) => {
      const spent = async (): Promise<number> => {
        const backends = sql<{ pid: number }>`select pid from pg_stat_activity
        where datname = current_database() and backend_type = 'client backend'`
        return (await backends.execute(db)).rows.reduce((sum, { pid }) => sum + cpuMs(pid), cpuMs(server.pid))
      }
      const costs = []
      for (const { times, path } of asked) {
        let found = 0
        await repeat(times, async (index) => {
          const answer = JSON.parse(await fetchText(server.url + path(times + index)))
          found += Math.sign((answer.items ?? answer.nearby).length)
        })
        assert(found > times * 0.9, `${path(0)} should find buildings.`)
        const before = await spent()
        await repeat(times, (index) => fetchText(server.url + path(index)))
        costs.push(((await spent()) - before) / times)
      }
      return costs
    },
  )
}

async function compare({ scratch, scale, report }: Bench, url: string): Promise<void> {
  const size = Math.round(CITY * scale)
  const stores = ['--data', join(scratch, 'data'), '--database', url]
  await run(daicho('registry', 'import', '--json', ...stores, ...writeCity(join(scratch, 'sources'), size)))
  const db = await openDatabase(url)
  try {
    const addCopy = await cityCopier(db, size)
    const costs: number[][] = []
    let made = 1
    for (const copies of COPIES) {
      while (made < copies) await addCopy(made++)
      // Autovacuum would do this in time. Until then, reading a new page also writes it.
      await runStatement(url, 'vacuum analyze')
      costs.push(await measure(db, stores, questions(size, copies)))
    }
    const [small, large] = COPIES.map((copies) => `${(copies * size).toLocaleString('en')} buildings`)
    for (const [index, { name, atMost }] of questions(size, 1).entries()) {
      const [value = 0, ours = 0] = costs.map((each) => each[index])
      report({ name: `${name} in ${large}`, unit: 'ms CPU', ours, peer: { name: `in ${small}`, value }, atMost })
    }
    const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(db)
    report({ name: `the database of ${large}`, unit: 'GB', ours: (rows[0]?.bytes ?? 0) / 1e9 })
  } finally {
    await db.destroy()
  }
}

export const benchmark: Benchmark = async (bench) => {
  if (postgresServer) await withDatabase(postgresServer, (url) => compare(bench, url))
}
