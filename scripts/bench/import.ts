// `daicho import` on a CSV file of facilities, beside `sqlite-utils insert` and `enable-fts`.
import { ok, strictEqual } from 'node:assert'
import { appendFile, mkdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { daicho, fetchText, run, withServer } from './harness/programs.ts'
import { serve } from './query/sales.ts'

const HEADER = 'id,市区町村コード,名称,住所,分類,開設日,利用者数,面積,緯度,備考'
const TEXT_COLUMNS = ['市区町村コード', '名称', '住所', '分類', '備考']
const WORDS = ['中央', '本町', '栄町', '緑', '桜', '旭', '若葉', '大手', '港', '青葉']
const BATCH_ROWS = 10_000
const POLL_MS = 100

/** Most names and addresses differ, so the search index has as much to do as the table. */
function facility(id: number): string {
  let state = (id * 2_654_435) % 2_147_483_647
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647
    return state % limit
  }
  const word = (): string => WORDS[below(WORDS.length)] ?? ''
  return [
    id,
    String(1101 + below(47) * 1000).padStart(5, '0'),
    `${word()}${word()}会館${below(100_000)}`,
    `${word()}市${word()}${below(9)}-${below(99)}-${below(99)}`,
    word(),
    `${1990 + below(30)}-0${1 + below(9)}-${10 + below(18)}`,
    below(1_000_000),
    (below(100_000) / 100).toFixed(2),
    (35 + below(1_000_000) / 1e6).toFixed(6),
    below(3) === 0 ? `"closed, ${word()}"` : '',
  ].join()
}

async function writeFacilities(path: string, rows: number): Promise<void> {
  await writeFile(path, `${HEADER}\n`)
  for (let done = 0; done < rows; done += BATCH_ROWS) {
    const batch = Array.from({ length: Math.min(BATCH_ROWS, rows - done) }, (_, index) => facility(done + index + 1))
    await appendFile(path, `${batch.join('\n')}\n`)
  }
}

/** Asks a running server until SQL counts the rows, and returns the count. */
async function countOnceQueryable(url: string, signal: AbortSignal): Promise<number> {
  for (; ; await sleep(POLL_MS, undefined, { signal })) {
    const dataset = await (await fetch(`${url}/api/v1/datasets/facilities`)).json()
    const id = dataset.resources?.[0]?.id
    if (!id) continue
    const body = JSON.stringify({ sql: 'SELECT count(*) FROM data' })
    const headers = { 'Content-Type': 'application/json' }
    const answer = await (await fetch(`${url}/api/v1/resources/${id}/query`, { method: 'POST', headers, body })).json()
    if (answer.rows) return answer.rows[0][0]
  }
}

async function besidePeer({ scratch, report }: Bench, rows: number): Promise<void> {
  const [csv, database] = [join(scratch, 'facilities.csv'), join(scratch, 'peer.db')]
  await writeFacilities(csv, rows)
  const ours = await withServer(serve(scratch), async ({ url }) => {
    const start = performance.now()
    const failed = new AbortController()
    const [queryableMs, { wallMs }] = await Promise.all([
      countOnceQueryable(url, failed.signal).then((count) => {
        strictEqual(count, rows)
        return performance.now() - start
      }),
      run(daicho('import', csv, '--data', join(scratch, 'data'), '--json')),
    ]).finally(() => failed.abort())
    const lastName = encodeURIComponent(facility(rows).split(',')[2] ?? '')
    ok(JSON.parse(await fetchText(`${url}/api/v1/datasets?q=${lastName}`)).total === 1, 'the last row is searchable')
    return { queryableMs, wallMs }
  })
  const insert = await run(['sqlite-utils', 'insert', database, 'data', csv, '--csv', '--silent'])
  const fts = await run(['sqlite-utils', 'enable-fts', database, 'data', ...TEXT_COLUMNS])
  const size = `${rows.toLocaleString('en')} rows`
  report({
    name: `${size}: queryable`,
    unit: 's',
    ours: ours.queryableMs / 1000,
    peer: { name: 'sqlite-utils insert', value: insert.wallMs / 1000 },
    atMost: 1 / 5,
  })
  report({
    name: `${size}: fully searchable`,
    unit: 's',
    ours: ours.wallMs / 1000,
    peer: { name: 'insert and enable-fts', value: (insert.wallMs + fts.wallMs) / 1000 },
    atMost: 1 / 2,
  })
}

async function largeFile({ scratch, report }: Bench, rows: number): Promise<void> {
  const csv = join(scratch, 'large.csv')
  await writeFacilities(csv, rows)
  const size = `${Math.round((await stat(csv)).size / 1e6)} MB CSV`
  const { peakMb, wallMs } = await run(daicho('import', csv, '--data', join(scratch, 'large'), '--json'))
  await rm(csv)
  report({ name: `${size}: peak memory, child processes included`, unit: 'MB', ours: peakMb, atMost: 1000 })
  report({ name: `${size}: fully searchable`, unit: 's', ours: wallMs / 1000 })
}

async function smallFiles({ scratch, report }: Bench, count: number): Promise<void> {
  const folder = join(scratch, 'small')
  await mkdir(folder)
  for (let index = 0; index < count; index++) await writeFacilities(join(folder, `${index}.csv`), 100 + index)
  const { wallMs } = await run(daicho('import', folder, '--data', join(scratch, 'small-data'), '--json'))
  report({ name: `a folder of ${count} small files: each`, unit: 'ms', ours: wallMs / count })
}

export const benchmark: Benchmark = async (bench) => {
  await besidePeer(bench, Math.ceil(1_000_000 * bench.scale))
  await smallFiles(bench, Math.ceil(200 * bench.scale))
  await largeFile(bench, Math.ceil(10_000_000 * bench.scale))
}
