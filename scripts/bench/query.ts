// An uncached GROUP BY over REST, beside a server that loads the table into a throwaway DuckDB for each query.
import { deepStrictEqual } from 'node:assert'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Benchmark } from './harness/benchmark.ts'
import { type Command, cpuPerRequest, fetchText, type RunningServer, repeat, withServer } from './harness/programs.ts'
import { importSales, serve } from './query/sales.ts'

const CASES = [
  { size: 1000, queries: 200, atMost: 1 / 2 },
  { size: 100_000, queries: 60, atMost: 1 / 5 },
  { size: 1_000_000, queries: 20, atMost: 1 / 5 },
]
/** Far less than an agent or a person takes between queries. */
const PAUSE_MS = 50

const PEER = fileURLToPath(new URL('./query/throwaway-server.ts', import.meta.url))

async function medianMs(count: number, pauseMs: number, ask: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = []
  for (let index = 0; index < count; index++) {
    if (pauseMs > 0) await sleep(pauseMs)
    const start = performance.now()
    await ask(index)
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[count >> 1] ?? Number.NaN
}

async function measure(server: RunningServer, path: string, count: number) {
  let asked = 0
  // No statement is sent twice.
  const ask = (): Promise<string> => {
    const sql = `SELECT region, count(*), sum(quantity) FROM data WHERE price > ${asked++} GROUP BY 1 ORDER BY 1`
    const headers = { 'Content-Type': 'application/json' }
    return fetchText(server.url + path, { method: 'POST', headers, body: JSON.stringify({ sql }) })
  }
  const answer = String(JSON.parse(await ask()).rows)
  await repeat(count, ask, 1)
  return {
    answer,
    paused: await medianMs(count, PAUSE_MS, ask),
    unpaused: await medianMs(count, 0, ask),
    cpu: (await cpuPerRequest(server, count, ask)) / 1000,
  }
}

export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  for (const { size, queries, atMost } of CASES) {
    const rows = Math.ceil(size * scale)
    const { resourceId, parquet } = await importSales(scratch, rows)
    const path = `/api/v1/resources/${resourceId}/query`
    const throwaway: Command = [process.execPath, ...process.execArgv, PEER, parquet]
    const ours = await withServer(serve(scratch), (server) => measure(server, path, queries))
    const theirs = await withServer(throwaway, (server) => measure(server, path, queries))
    deepStrictEqual(ours.answer, theirs.answer)

    const line = (figure: 'paused' | 'unpaused' | 'cpu', name: string) => ({
      name: `${rows.toLocaleString('en')} rows: ${name}`,
      unit: 'ms',
      ours: ours[figure],
      peer: { name: 'throwaway DuckDB', value: theirs[figure] },
    })
    report({ ...line('paused', `median answer, ${PAUSE_MS} ms apart`), atMost })
    report({ ...line('unpaused', 'median answer, back to back'), atMost })
    report(line('cpu', 'sustained CPU a query, children included'))
  }
}
