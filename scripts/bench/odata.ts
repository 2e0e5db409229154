// Reads a feed to its end by its next links, as Excel does, and again at five times the length to show that memory is flat.
import { strictEqual } from 'node:assert'
import type { Benchmark } from './harness/benchmark.ts'
import { fetchText, withServer } from './harness/programs.ts'
import { type Usage, usageDuring } from './harness/usage.ts'
import { importSales, serve } from './query/sales.ts'

async function countRows(first: string): Promise<number> {
  let count = 0
  for (let link: string | undefined = first; link; ) {
    const page: { value: unknown[]; '@odata.nextLink'?: string } = JSON.parse(await fetchText(link))
    count += page.value.length
    link = page['@odata.nextLink']
  }
  return count
}

async function readFeed(scratch: string, rows: number): Promise<Usage> {
  const { resourceId } = await importSales(scratch, rows)
  return withServer(serve(scratch), async ({ url, pid }) => {
    const feed = `${url}/odata/v1/resources/${resourceId}/Rows`
    await countRows(`${feed}?$top=1`)
    return usageDuring(pid, async () => strictEqual(await countRows(feed), rows))
  })
}

export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const rows = Math.ceil(200_000 * scale)
  const usual = await readFeed(scratch, rows)
  const long = await readFeed(scratch, rows * 5)
  const name = `${rows.toLocaleString('en')} rows of 8 columns`
  report({ name: `${name}: rate`, unit: 'rows/s', ours: (rows / usual.wallMs) * 1000 })
  report({ name: `${name}: CPU, children included`, unit: 'ms', ours: usual.cpuMs })
  report({
    name: 'peak memory at five times the rows, children included',
    unit: 'MB',
    ours: long.peakMb,
    peer: { name, value: usual.peakMb },
    atMost: 1.25,
  })
}
