// An uncached GROUP BY over REST, beside a server that loads the table into a throwaway DuckDB for each query.
import { strictEqual } from 'node:assert'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Benchmark } from './harness/benchmark.ts'
import { elapsedMs, median } from './harness/latency.ts'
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

/** The two servers take turns by rounds, so that a busy moment of the machine slows both. */
const ROUNDS = 5

const statement = (table: string, asked: number): string =>
  `SELECT region, count(*), sum(quantity) FROM ${table} WHERE price > ${asked} GROUP BY 1 ORDER BY 1`

/** No statement is sent twice. */
function caller(
  server: RunningServer,
  path: string,
  bodyOf = (asked: number): object => ({ sql: statement('data', asked) }),
) {
  let asked = 0
  const headers = { 'Content-Type': 'application/json' }
  const ask = (): Promise<string> =>
    fetchText(server.url + path, { method: 'POST', headers, body: JSON.stringify(bodyOf(asked++)) })
  return { server, ask }
}

type Caller = ReturnType<typeof caller>

async function medianMs(callers: Caller[], count: number, pauseMs: number): Promise<number[]> {
  const timed = callers.map(({ ask }) => ({ ask, times: [] as number[] }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { ask, times } of timed) {
      for (let index = 0; index < count / ROUNDS; index++) {
        if (pauseMs > 0) await sleep(pauseMs)
        times.push(await elapsedMs(ask))
      }
    }
  }
  return timed.map(({ times }) => median(times))
}

async function compare(callers: Caller[], count: number) {
  const answers = await Promise.all(callers.map(async ({ ask }) => String(JSON.parse(await ask()).rows)))
  strictEqual(new Set(answers).size, 1)
  for (const { ask } of callers) await repeat(count, ask, 1)
  const paused = await medianMs(callers, count, PAUSE_MS)
  const unpaused = await medianMs(callers, count, 0)
  const cpu: number[] = []
  for (const { server, ask } of callers) cpu.push((await cpuPerRequest(server, count, ask)) / 1000)
  return { paused, unpaused, cpu }
}

export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  for (const { size, queries, atMost } of CASES) {
    const rows = Math.ceil(size * scale)
    const { resourceId, parquet } = await importSales(scratch, rows)
    const path = `/api/v1/resources/${resourceId}/query`
    const throwaway: Command = [process.execPath, ...process.execArgv, PEER, parquet]
    // A table under a new name needs a new sandbox, as one that was not just queried does.
    const renamed = (asked: number) => ({
      sql: statement(`t${asked}`, asked),
      resources: [{ alias: `t${asked}`, id: resourceId }],
    })
    const { paused, unpaused, cpu } = await withServer(serve(scratch), (ours) =>
      withServer(throwaway, (theirs) =>
        compare([caller(theirs, path), caller(ours, path), caller(ours, '/api/v1/query', renamed)], queries),
      ),
    )
    for (const [index, sandbox] of ['the same sandbox', 'a new sandbox'].entries()) {
      const line = (name: string, [value = Number.NaN, ...ours]: number[]) => ({
        name: `${rows.toLocaleString('en')} rows, ${sandbox}: ${name}`,
        unit: 'ms',
        ours: ours[index] ?? Number.NaN,
        peer: { name: 'throwaway DuckDB', value },
      })
      report({ ...line(`median answer, ${PAUSE_MS} ms apart`, paused), atMost })
      report({ ...line('median answer, back to back', unpaused), atMost })
      report(line('sustained CPU a query, children included', cpu))
    }
  }
}
