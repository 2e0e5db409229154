import assert from 'node:assert/strict'
import { join } from 'node:path'
import { createClient } from '../../generated/client.ts'
import { openDatabase } from '../../src/storage/database.ts'
import { DATABASE_FILE } from '../../src/storage/layout.ts'
import type { Benchmark, Measurement } from './harness/benchmark.ts'
import { elapsedMs, latencies, median } from './harness/latency.ts'
import { type Command, daicho, type RunningServer, run, withServer } from './harness/programs.ts'
import { cpuMs } from './harness/usage.ts'
import { touchCatalog } from './search/catalog.ts'
import { changes, everyRead, type Read, send } from './wide/reads.ts'
import { type BenchSite, buildSite, large, SMALL, serve } from './wide/site.ts'
import { everyWrite } from './wide/writes.ts'

const PLAIN: Command = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'wide/plain-server.ts')]
/** The reads whose work is remembered until the next write. They are measured straight after a write too. */
const REMEMBERED =
  /search_?datasets|searchCitable|mcp search$|package_search|list_?(org|groups|tags|licenses)|(tag|license)_list|getCatalog|page \/($|datasets\?|org|tags)|llms/i

interface Setting {
  site: BenchSite
  ours: RunningServer
  plain: RunningServer
}

/** A server's CPU for one call, in microseconds. It calls for a fixed time, since calls differ ten-thousandfold. */
async function cpuOf({ pid }: RunningServer, call: () => Promise<unknown>, ms: number): Promise<number> {
  const callFor = async (duration: number): Promise<number> => {
    let count = 0
    for (const end = performance.now() + duration; performance.now() < end; count++) await call()
    return count
  }
  await callFor(ms / 2)
  const before = cpuMs(pid)
  const count = await callFor(ms)
  return ((cpuMs(pid) - before) * 1000) / count
}

async function* measureReads({ site, ours, plain }: Setting): AsyncIterable<Measurement> {
  const db = await openDatabase(join(site.data, DATABASE_FILE))
  const same: Read = { name: 'the plain route', url: plain.url }
  for (const read of await everyRead(ours.url, site)) {
    const body = await send(read)
    await fetch(plain.url, { method: 'PUT', body: new Uint8Array(body) })
    const peer = { name: `plain Hono, ${body.length} bytes`, value: await cpuOf(plain, () => send(same), 400) }
    const measured = (name: string, cpu: number): Measurement => ({ name, unit: 'µs CPU', ours: cpu, peer })
    const cpu = await cpuOf(ours, () => send(read), 600)
    if (!REMEMBERED.test(read.name)) yield measured(read.name, cpu)
    else {
      yield measured(`${read.name}, cached`, cpu)
      yield measured(`${read.name}, computed`, await cpuOf(ours, () => touchCatalog(db).then(() => send(read)), 600))
    }
  }
  await db.destroy()
}

async function* measureWrites({ site, ours, plain }: Setting): AsyncIterable<Measurement> {
  const taken = new Map<unknown, number[]>()
  const timed = new Proxy(createClient({ baseUrl: ours.url, token: site.token }), {
    get: (client, id) => async (input: object) => {
      const reply = Reflect.get(client, id)(input)
      taken.set(id, [...(taken.get(id) ?? []), await elapsedMs(() => reply)])
      return reply
    },
  })
  for (let round = 0; round < 7; round++) await everyWrite(timed, round)
  await fetch(plain.url, { method: 'PUT', body: '{}' })
  const peer = { name: 'plain Hono', value: median(await latencies(500, () => send({ name: '', url: plain.url }))) }
  for (const { id } of changes) {
    const times = taken.get(id)
    assert(times, `everyWrite does not call ${id}.`)
    yield { name: `REST ${id}`, unit: 'ms', ours: median(times), peer }
  }
}

/** What the typed client adds, in the caller's process, to fetching and parsing the same reply. */
async function* measureClient({ ours }: Setting): AsyncIterable<Measurement> {
  const client = createClient({ baseUrl: ours.url })
  const value = median(
    await latencies(2000, async () => (await fetch(`${ours.url}/api/v1/datasets/population`)).json()),
  )
  const typed = median(await latencies(2000, () => client.getDataset({ nameOrId: 'population' })))
  yield { name: 'client getDataset', unit: 'ms', ours: typed, peer: { name: 'fetch', value } }
}

async function* measureCommands({ site: { data } }: Setting): AsyncIterable<Measurement> {
  const timeOf = async (command: (round: number) => Command): Promise<number> =>
    median(await latencies(3, (round) => run(command(round))))
  const peer = { name: 'an empty Node program', value: await timeOf(() => [process.execPath, '-e', '']) }
  const commands: Record<string, (round: number) => string[]> = {
    'import, unchanged': () => ['import', join(data, '../population'), '--dataset', 'population', '--json'],
    'harvest, unchanged': () => ['harvest', join(data, '../portal.json')],
    'token create': () => ['token', 'create', '--user', 'analyst'],
    withdraw: (round) => ['withdraw', `dataset-${round}`],
    purge: (round) => ['purge', `dataset-${round}`],
    check: () => ['check'],
    backup: (round) => ['backup', join(data, `../backup-${round}`)],
  }
  for (const [name, args] of Object.entries(commands))
    yield {
      name: `daicho ${name}`,
      unit: 'ms',
      ours: await timeOf((round) => daicho(...args(round), '--data', data)),
      peer,
    }
}

/** Every operation through every interface, on a small and a large site, the furthest from its floor first. */
export const benchmark: Benchmark = async ({ scratch, scale, report }) => {
  const all: Measurement[] = []
  for (const [label, size] of Object.entries({ small: SMALL, large: large(scale) })) {
    const site = await buildSite(join(scratch, label), size)
    await withServer(PLAIN, (plain) =>
      withServer(serve(site), async (ours) => {
        for (const measure of [measureReads, measureWrites, measureClient, measureCommands])
          for await (const each of measure({ site, ours, plain }))
            all.push({ ...each, name: `${each.name} (${label})` })
      }),
    )
  }
  const distance = ({ ours, peer }: Measurement): number => ours / (peer?.value ?? 1)
  for (const measurement of all.sort((a, b) => distance(b) - distance(a))) report(measurement)
}
