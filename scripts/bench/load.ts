import { execFile } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createClient } from '../../generated/client.ts'
import { DATABASE_FILE } from '../../src/storage/layout.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { elapsedMs, median, quantile } from './harness/latency.ts'
import { type Command, daicho, fetchText, withServer } from './harness/programs.ts'
import { writePeerDatabase } from './registry/datasette.ts'
import { type BenchSite, buildSite, large, populationCsv, serve } from './wide/site.ts'

const HEAVY = 'SELECT count(DISTINCT a."市区町村名" || b."人口") FROM data a JOIN data b USING ("市区町村名")'

/** From starting the program to its first reply. */
async function startUpMs(command: Command, path: string): Promise<number> {
  const start = performance.now()
  return withServer(command, ({ url }) => fetchText(url + path).then(() => performance.now() - start))
}

async function measureStartUp({ scratch, report }: Bench, site: BenchSite): Promise<void> {
  const peerFile = join(scratch, 'peer.db')
  await writePeerDatabase(join(site.data, DATABASE_FILE), peerFile, new Map())
  const [ours, theirs]: [number[], number[]] = [[], []]
  for (let round = 0; round < 7; round++) {
    ours.push(await startUpMs(serve(site), '/japan/api/v1/assets/DNK-JP-13-01000000'))
    theirs.push(await startUpMs(['datasette', peerFile, '--port', '0'], '/peer/pages/DNK-JP-13-01000000.json'))
  }
  const peer = { name: 'Datasette', value: median(theirs) }
  report({ name: 'start-up, to the first record', unit: 'ms', ours: median(ours), peer, atMost: 1 })
}

async function measureTail({ scratch, scale, report }: Bench, site: BenchSite): Promise<void> {
  const csv = join(scratch, 'more.csv')
  await writeFile(csv, populationCsv(Math.ceil(1_000_000 * scale), 3))
  await withServer(serve(site), async ({ url }) => {
    /** The p99 of reading one record after another, 2 ms apart, until `work` ends. */
    async function tailDuring(work: Promise<unknown>): Promise<number> {
      const times: number[] = []
      const ended = work.then(() => true)
      while (!(await Promise.race([ended, sleep(2, false)]))) {
        const id = 1_000_000 + ((times.length * 7919) % large(scale).buildings)
        times.push(await elapsedMs(() => fetchText(`${url}/japan/api/v1/assets/DNK-JP-13-0${id}`)))
      }
      return quantile(times, 0.99)
    }
    async function importAndQuery(): Promise<void> {
      let importing = true
      const querying = async (): Promise<void> => {
        while (importing) await createClient({ baseUrl: url }).queryResource({ id: site.table, sql: HEAVY })
      }
      const stop = (): void => {
        importing = false
      }
      // `run` would sample its memory from this process, and that wait would count as the server's.
      const [program, ...args] = daicho('import', csv, '--json', '--data', site.data)
      await Promise.all([promisify(execFile)(program, args).finally(stop), querying()])
    }
    await tailDuring(sleep(5000))
    const peer = { name: 'idle', value: await tailDuring(sleep(15_000)) }
    const ours = await tailDuring(importAndQuery())
    report({ name: "a record's p99 during an import and heavy queries", unit: 'ms', ours, peer, atMost: 3 })
  })
}

export const benchmark: Benchmark = async (bench) => {
  const site = await buildSite(join(bench.scratch, 'site'), large(bench.scale))
  await measureStartUp(bench, site)
  await measureTail(bench, site)
}
