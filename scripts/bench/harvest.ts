// Harvesting a dump and serving it as CKAN does, beside sqlite-utils loading and indexing the same records and Datasette
// serving them. CKAN itself needs PostgreSQL, Solr and Redis, so it is not run here.
import { strictEqual } from 'node:assert'
import { join } from 'node:path'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { type Command, daicho, fetchText, type RunningServer, repeat, run, withServer } from './harness/programs.ts'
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

const PAGE = 100

/** Goes twice through a part of the catalog that the server has not yet written: the second time it has the JSON. */
async function compare(scratch: string, peer: RunningServer, count: number, report: Bench['report']): Promise<void> {
  const cases: [name: string, size: number, action: (start: number) => string, clause: (start: number) => string][] = [
    ['package_show', 1, (start) => `package_show?id=dataset-${start}`, (start) => `where name = 'dataset-${start}'`],
    [
      `package_search, ${PAGE} rows`,
      PAGE,
      (start) => `package_search?rows=${PAGE}&sort=name+asc&start=${start}`,
      (start) => `order by name limit ${PAGE} offset ${start}`,
    ],
  ]
  const sql = (clause: string) =>
    new URLSearchParams({ sql: `${PACKAGES} ${clause}`, _shape: 'array', _json: 'resources' })
  for (const [name, size, action, clause] of cases) {
    const times = Math.ceil(Math.min(count / 2, 3000) / size)
    const pass = async (server: RunningServer, first: number, path: (start: number) => string): Promise<number> =>
      (
        await usageDuring(server.pid, () =>
          repeat(times, (index) => fetchText(server.url + path(first + index * size))),
        )
      ).cpuMs / times
    const inTurn = async (server: RunningServer, path: (start: number) => string): Promise<number[]> => {
      await pass(server, Math.floor(count / 2), path)
      return [await pass(server, 0, path), await pass(server, 0, path)]
    }
    const theirs = await inTurn(peer, (start) => `/peer.json?${sql(clause(start))}`)
    const mine = await withServer(serve(scratch), (server) =>
      inTurn(server, (start) => `/api/3/action/${action(start)}`),
    )
    for (const [index, kind] of ['computed', 'kept'].entries()) {
      const peer = { name: 'Datasette', value: theirs[index] ?? 0 }
      report({ name: `${name}, ${kind}: CPU`, unit: 'ms', ours: mine[index] ?? 0, peer, atMost: 1 / 2 })
    }
  }
}

async function wholeLists({ url, pid }: RunningServer, count: number, report: Bench['report']): Promise<void> {
  for (const kind of ['computed', 'kept']) {
    const whole = await usageDuring(pid, async () =>
      strictEqual(JSON.parse(await fetchText(`${url}/data.json`)).dataset.length, count),
    )
    report({ name: `/data.json, ${kind}: CPU`, unit: 's', ours: whole.cpuMs / 1000 })
    report({ name: `/data.json, ${kind}: peak memory`, unit: 'MB', ours: whole.peakMb })
  }
  for (const action of ['package_list', 'organization_list?all_fields=true', 'group_list?all_fields=true']) {
    const { cpuMs } = await usageDuring(pid, () => repeat(20, () => fetchText(`${url}/api/3/action/${action}`)))
    report({ name: `${action}: CPU`, unit: 'ms', ours: cpuMs / 20 })
  }
}

export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const count = Math.ceil(10_000 * scale)
  await writeDump(scratch, count)
  const harvest = () => run(daicho('harvest', join(scratch, 'dump'), '--data', join(scratch, 'data')))
  const [first, again] = [await harvest(), await harvest()]
  const peer = { name: 'sqlite-utils', value: (await loadPeer(scratch)) / 1000 }
  report({ name: `harvest of ${count} datasets: CPU`, unit: 's', ours: first.cpuMs / 1000, peer, atMost: 1 / 2 })
  report({ name: 'harvest: peak memory', unit: 'MB', ours: first.peakMb })
  report({ name: 'harvest again, nothing changed: CPU', unit: 's', ours: again.cpuMs / 1000 })
  await withServer(
    ['datasette', join(scratch, 'peer.db'), '--port', '0', '--setting', 'sql_time_limit_ms', '60000'],
    (peer) => compare(scratch, peer, count, report),
  )
  await withServer(serve(scratch), (ours) => wholeLists(ours, count, report))
}
