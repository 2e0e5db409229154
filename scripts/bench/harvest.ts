// Harvesting a dump and serving it as CKAN does, beside sqlite-utils loading and indexing the same records and Datasette
// serving them. CKAN itself needs PostgreSQL, Solr and Redis, so it is not run here.
import { strictEqual } from 'node:assert'
import { join } from 'node:path'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import {
  type Command,
  cpuPerRequest,
  daicho,
  fetchText,
  type RunningServer,
  run,
  withServer,
} from './harness/programs.ts'
import { usageDuring } from './harness/usage.ts'
import { writeDump } from './harvest/dump.ts'
import { serve } from './query/sales.ts'

const PACKAGES = `select *, (select json_group_array(json_object('id', id, 'name', name, 'description', description,
  'format', format, 'url', url, 'created', created, 'position', position, 'revision_id', revision_id, 'size', size))
  from resources where package_id = datasets.id) as resources from datasets`

async function loadPeer(scratch: string): Promise<number> {
  const file = join(scratch, 'peer.db')
  const steps: Command[] = [
    ['sqlite-utils', 'insert', file, 'datasets', join(scratch, 'datasets.jsonl'), '--nl', '--pk', 'id'],
    ['sqlite-utils', 'insert', file, 'resources', join(scratch, 'resources.jsonl'), '--nl', '--pk', 'id'],
    ['sqlite-utils', 'create-index', file, 'datasets', 'name'],
    ['sqlite-utils', 'create-index', file, 'resources', 'package_id'],
    ['sqlite-utils', 'enable-fts', file, 'datasets', 'title', 'notes'],
    ['sqlite-utils', 'enable-fts', file, 'resources', 'name', 'description'],
  ]
  let cpuMs = 0
  for (const step of steps) cpuMs += (await run(step)).cpuMs
  return cpuMs
}

async function compare(
  ours: RunningServer,
  peer: RunningServer,
  count: number,
  report: Bench['report'],
): Promise<void> {
  const cases: [name: string, times: number, action: (index: number) => string, clause: (index: number) => string][] = [
    [
      'package_show',
      500,
      (index) => `package_show?id=dataset-${index % count}`,
      (index) => `where name = 'dataset-${index % count}'`,
    ],
    [
      'package_search, 100 rows',
      20,
      (index) => `package_search?rows=100&sort=id+asc&start=${(index * 100) % count}`,
      (index) => `order by id limit 100 offset ${(index * 100) % count}`,
    ],
  ]
  for (const [name, times, action, clause] of cases) {
    const sql = (index: number) =>
      new URLSearchParams({ sql: `${PACKAGES} ${clause(index)}`, _shape: 'array', _json: 'resources' })
    const value = (await cpuPerRequest(peer, times, (index) => fetchText(`${peer.url}/peer.json?${sql(index)}`))) / 1000
    const cpu = await cpuPerRequest(ours, times, (index) => fetchText(`${ours.url}/api/3/action/${action(index)}`))
    report({ name: `${name}: CPU`, unit: 'ms', ours: cpu / 1000, peer: { name: 'Datasette', value }, atMost: 1 / 2 })
  }
  const whole = await usageDuring(ours.pid, async () =>
    strictEqual(JSON.parse(await fetchText(`${ours.url}/data.json`)).dataset.length, count),
  )
  report({ name: '/data.json: CPU', unit: 's', ours: whole.cpuMs / 1000 })
  report({ name: '/data.json: peak memory', unit: 'MB', ours: whole.peakMb })
}

export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const count = Math.ceil(3000 * scale)
  await writeDump(scratch, count)
  const harvest = () => run(daicho('harvest', join(scratch, 'dump'), '--data', join(scratch, 'data')))
  const [first, again] = [await harvest(), await harvest()]
  const peer = { name: 'sqlite-utils', value: (await loadPeer(scratch)) / 1000 }
  report({ name: `harvest of ${count} datasets: CPU`, unit: 's', ours: first.cpuMs / 1000, peer, atMost: 1 / 2 })
  report({ name: 'harvest: peak memory', unit: 'MB', ours: first.peakMb })
  report({ name: 'harvest again, nothing changed: CPU', unit: 's', ours: again.cpuMs / 1000 })
  await withServer(serve(scratch), (ours) =>
    withServer(
      ['datasette', join(scratch, 'peer.db'), '--port', '0', '--setting', 'sql_time_limit_ms', '60000'],
      (peer) => compare(ours, peer, count, report),
    ),
  )
}
