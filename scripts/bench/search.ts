// Dataset search over REST, beside Datasette giving the ten best by FTS5's rank and a count, over the same text.
import { strictEqual } from 'node:assert'
import { join } from 'node:path'
import { withStores } from '../../src/app/stores.ts'
import type { Database } from '../../src/storage/database.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { cpuPerRequest, fetchText, type RunningServer, repeat, withServer } from './harness/programs.ts'
import { usageDuring } from './harness/usage.ts'
import { serve } from './query/sales.ts'
import { makeDatasets, QUERIES, touchCatalog, writeCatalog, writePeerCatalog } from './search/catalog.ts'

const RANKED = `select rowid, title, substr(description, 1, 200),
  (select count(*) from datasets_fts where datasets_fts match :q) as total
  from datasets_fts where datasets_fts match :q order by rank limit 10`

async function compare(db: Database, ours: RunningServer, peer: RunningServer, report: Bench['report']): Promise<void> {
  const askOurs = async (q: string): Promise<number> =>
    JSON.parse(await fetchText(`${ours.url}/api/v1/datasets?${new URLSearchParams({ q })}`)).total
  const askPeer = async (q: string): Promise<number> =>
    JSON.parse(await fetchText(`${peer.url}/peer.json?${new URLSearchParams({ sql: RANKED, q })}`)).rows[0]?.[3] ?? 0

  for (const [name, query] of Object.entries(QUERIES)) {
    const found = await askOurs(query(0))
    strictEqual(found, await askPeer(query(0)))
    const cpu = async (server: RunningServer, ask: typeof askOurs): Promise<number> =>
      (await cpuPerRequest(server, name.includes('rare') ? 1000 : 100, (index) => ask(query(index)))) / 1000
    const line = { unit: 'ms', peer: { name: 'Datasette', value: await cpu(peer, askPeer) } }
    report({ ...line, name: `${name} (${found} found): CPU`, ours: await cpu(ours, askOurs), atMost: 1 / 2 })

    const afterWrite = async (index: number): Promise<void> => {
      await touchCatalog(db)
      await askOurs(query(index))
    }
    const { cpuMs } = await usageDuring(ours.pid, () => repeat(40, afterWrite, 1))
    report({ ...line, name: `${name}, first search after a write: CPU`, ours: cpuMs / 40 })
  }
}

export const benchmark: Benchmark = ({ scratch, scale, report }) =>
  withStores({ data: join(scratch, 'data') }, async ({ db }) => {
    const datasets = makeDatasets(Math.ceil(10_000 * scale))
    const peerFile = join(scratch, 'peer.db')
    writePeerCatalog(peerFile, datasets)
    await writeCatalog(db, datasets.length)
    await withServer(serve(scratch), (ours) =>
      withServer(['datasette', peerFile, '--port', '0'], (peer) => compare(db, ours, peer, report)),
    )
  })
