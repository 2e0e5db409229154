import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { quantile } from './harness/latency.ts'
import { cpuPerRequest, daicho, fetchText, type RunningServer, run, withServer } from './harness/programs.ts'
import { report, word } from './passages/reports.ts'

const PAGES_A_FILE = 100
const REQUESTS = 200

/** Each request has other words, of about the same frequency. */
const QUERIES: Record<string, (index: number) => string> = {
  'a word on most pages': (index) => word(1 + (index % 8)),
  'a word on 1 page in 100': (index) => word(1000 + index),
  'a word on 1 page in 4,000': (index) => word(45_000 + index),
  'two common words': (index) => `${word(1 + (index % 8))} ${word(20 + (index % 30))}`,
  'a common word and two rare ones': (index) => `${word(1 + (index % 8))} ${word(3000 + index)} ${word(9000 + index)}`,
}

const serve = (data: string) => daicho('serve', '--data', data, '--port', '0', '--rate-limit', 'off')

async function addReports({ scratch }: Bench, data: string, first: number, last: number) {
  const folder = join(scratch, `reports-${first}`)
  await mkdir(folder)
  for (let seed = first; seed <= last; seed++) await writeFile(join(folder, `${seed}.pdf`), report(seed, PAGES_A_FILE))
  return run(daicho('import', folder, '--data', data))
}

async function timeQueries(server: RunningServer): Promise<number[]> {
  const times: number[] = []
  for (const query of Object.values(QUERIES)) {
    const search = (index: number) => fetchText(`${server.url}/api/v1/passages?q=${encodeURIComponent(query(index))}`)
    if (JSON.parse(await search(0)).items.length === 0) console.warn(`${query(0)} matches nothing at this scale.`)
    times.push((await cpuPerRequest(server, REQUESTS, search)) / 1000)
  }
  return times
}

/** The time within which 99 in 100 reads of a page are answered, from now until `work` ends. */
async function slowRead(url: string, work: Promise<unknown>): Promise<number> {
  const times: number[] = []
  const ended = work.then(() => true)
  do {
    const start = performance.now()
    await fetchText(`${url}?from=${1 + (times.length % PAGES_A_FILE)}&max_chars=2000`)
    times.push(performance.now() - start)
  } while (!(await Promise.race([ended, sleep(10, false)])))
  return quantile(times, 0.99)
}

async function readWhileExtracting(bench: Bench, data: string, server: RunningServer): Promise<void> {
  const pages = Math.ceil(5000 * bench.scale)
  const large = join(bench.scratch, 'large.pdf')
  await writeFile(large, report(0, pages))
  const { items } = JSON.parse(await fetchText(`${server.url}/api/v1/passages?q=${word(1)}`))
  const url = `${server.url}/api/v1/resources/${items[0].source.resourceId}/document-section`
  const idle = await slowRead(url, sleep(3000))
  const busy = await slowRead(url, run(daicho('import', large, '--data', data)))
  bench.report({ name: 'Read a page, 99th percentile, idle', unit: 'ms', ours: idle })
  bench.report({ name: `The same while a PDF of ${pages} pages is imported`, unit: 'ms', ours: busy, atMost: 100 })
}

/** Passage search as a catalog grows tenfold, and reading while a large PDF is extracted. */
export const benchmark: Benchmark = async (bench) => {
  const data = join(bench.scratch, 'data')
  const files = Math.ceil(100 * bench.scale)
  const [few, many] = [files, files * 10].map((count) => `${(count * PAGES_A_FILE).toLocaleString('en')} pages`)

  await addReports(bench, data, 1, files)
  const small = await withServer(serve(data), timeQueries)
  const { cpuMs } = await addReports(bench, data, files + 1, files * 10)
  bench.report({ name: 'Import, with indexing', unit: 'CPU ms a page', ours: cpuMs / (files * 9 * PAGES_A_FILE) })
  await withServer(serve(data), async (server) => {
    const large = await timeQueries(server)
    for (const [index, name] of Object.keys(QUERIES).entries()) {
      const peer = { name: `${few}`, value: small[index] ?? 0 }
      bench.report({ name: `Search ${many} for ${name}`, unit: 'CPU ms', ours: large[index] ?? 0, peer, atMost: 3 })
    }
    await readWhileExtracting(bench, data, server)
  })
}
