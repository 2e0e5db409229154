import assert from 'node:assert/strict'
import { join } from 'node:path'
import { formatId } from '../../src/registry/identity/ids.ts'
import { openDatabase } from '../../src/storage/database.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { postgresServer, runStatement, withDatabase } from './harness/database.ts'
import { type Pair, type Request, withPair } from './harness/growth.ts'
import { daicho, fetchText, run } from './harness/programs.ts'
import { cityCopier, respeller } from './postgres/copies.ts'
import { BUILDINGS_A_RARE_WORD, COMMON_WORD, rareWord, writeCity } from './registry/city.ts'

const CITY = 50_000
const COPIES = [20, 100] as const
const ASSETS = '/japan/api/v1/assets'

/** Each is asked of every part of the registry in turn, and `atMost` is how much its cost may grow. */
function questions(size: number) {
  const idAt = (index: number, copies: number): string =>
    formatId('13', String(1_000_000 + ((index * 104_729) % (size * copies))).padStart(8, '0'))
  const rareAt = (index: number, copies: number): string =>
    respeller(index % copies)(rareWord((index * 613) % Math.floor(size / BUILDINGS_A_RARE_WORD)))
  type Path = (index: number, copies: number) => string
  const question = (name: string, atMost: number, times: number, path: Path) => ({ name, atMost, times, path })
  return [
    question('a record', 1.2, 4000, (index, copies) => `${ASSETS}/${idAt(index, copies)}`),
    question('a common-word search', 2, 100, () => `${ASSETS}?q=${COMMON_WORD}`),
    question('a rare-word search', 2, 1000, (index, copies) => `${ASSETS}?q=${rareAt(index, copies)}`),
  ]
}

async function measure({ cost }: Pair, size: number, report: Bench['report']): Promise<void> {
  const [small, large] = COPIES.map((copies) => `${(copies * size).toLocaleString('en')} buildings`)
  for (const { name, atMost, times, path } of questions(size)) {
    let found = 0
    const request: Request = async (url, index, side) => {
      const answer = JSON.parse(await fetchText(url + path(index, COPIES[side])))
      found += Math.sign((answer.items ?? answer.nearby).length)
    }
    await cost(times, request, times)
    assert(found > 2 * times * 0.9, `${name} should find buildings.`)
    // The first time, a page may have to come from the disk. The second time it is in the system's cache.
    for (const when of ['first', 'second']) {
      const [value, ours] = await cost(times, request)
      const peer = { name: `in ${small}`, value }
      report({ name: `${name} in ${large}, asked a ${when} time`, unit: 'ms CPU', ours, peer, atMost })
    }
  }
}

async function addCopies(url: string, size: number, first: number, end: number): Promise<void> {
  const db = await openDatabase(url)
  try {
    const addCopy = await cityCopier(db, size)
    for (let copy = first; copy < end; copy++) await addCopy(copy)
  } finally {
    await db.destroy()
  }
  // Autovacuum would do this in time. Until then, reading a new page also writes it.
  await runStatement(url, 'vacuum analyze')
}

async function compare({ scratch, scale, report }: Bench, server: string, small: string): Promise<void> {
  const [size, data] = [Math.round(CITY * scale), join(scratch, 'data')]
  const sources = writeCity(join(scratch, 'sources'), size)
  await run(daicho('registry', 'import', '--json', '--data', data, '--database', small, ...sources))
  await addCopies(small, size, 1, COPIES[0])
  const withLarge = async (large: string): Promise<void> => {
    await addCopies(large, size, ...COPIES)
    await withPair({ data, database: small }, { data, database: large }, (pair) => measure(pair, size, report))
    const [{ bytes } = {}] = await runStatement(large, 'select pg_database_size(current_database()) as bytes')
    report({ name: 'the large database', unit: 'GB', ours: bytes / 1e9 })
  }
  await withDatabase(server, withLarge, small)
}

export const benchmark: Benchmark = async (bench) => {
  const server = postgresServer
  if (server) await withDatabase(server, (url) => compare(bench, server, url))
}
