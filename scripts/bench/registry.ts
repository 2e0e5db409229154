import assert from 'node:assert/strict'
import { join } from 'node:path'
import { formatId } from '../../src/registry/identity/ids.ts'
import type { Bench, Benchmark } from './harness/benchmark.ts'
import { type Command, cpuInTurns, daicho, fetchText, type RunningServer, withServer } from './harness/programs.ts'
import type { Usage } from './harness/usage.ts'
import { BUILDINGS_A_RARE_WORD, COMMON_WORD, rareWord } from './registry/city.ts'
import { writePeerDatabase } from './registry/datasette.ts'
import { type CitySite, withCity } from './registry/site.ts'

const BUILDINGS = 1_000_000
const RECORDS_READ = 10_000
const QUIETLY = '_nofacet=1&_nosuggest=1&_shape=objects&_size=20'

function reportBuild({ report }: Bench, buildings: number, large: Usage, small: Usage): void {
  const name = `build ${buildings.toLocaleString('en')} buildings`
  for (const [measure, key] of [
    ['time', 'wallMs'],
    ['CPU', 'cpuMs'],
  ] as const) {
    const peer = { name: 'a tenth as many', value: small[key] / 1000 }
    report({ name: `${name}, ${measure}`, unit: 's', ours: large[key] / 1000, peer, atMost: 12 })
  }
  report({ name: `${name}, peak memory`, unit: 'MB', ours: large.peakMb, atMost: 1500 })
}

/** A question, as each server is asked it. */
interface Question {
  name: string
  atMost: number
  times: number
  ours(index: number): string
  theirs(index: number): string
}

function questionsFor(buildings: number, idAt: (index: number) => string): Question[] {
  const search = (name: string, atMost: number, times: number, word: (index: number) => string): Question => ({
    name,
    atMost,
    times,
    ours: (index) => `/japan/api/v1/assets?q=${word(index)}`,
    theirs: (index) => `/peer/assets.json?_search=${word(index)}&${QUIETLY}`,
  })
  const record: Question = {
    name: 'a record',
    atMost: 1 / 5,
    times: RECORDS_READ,
    ours: (index) => `/japan/api/v1/assets/${idAt(index)}`,
    theirs: (index) => `/peer/pages/${idAt(index)}.json?_shape=array&_json=page`,
  }
  return [
    record,
    search('a common-word search', 1 / 20, 100, () => COMMON_WORD),
    search('a rare-word search', 1 / 2, 4000, (index) =>
      rareWord((index * 613) % Math.floor(buildings / BUILDINGS_A_RARE_WORD)),
    ),
  ]
}

const ask = async (server: RunningServer, path: string) => JSON.parse(await fetchText(server.url + path))

/** A faster wrong answer would prove nothing. */
async function checkAgreement(
  ours: RunningServer,
  peer: RunningServer,
  [record, ...searches]: Question[],
): Promise<void> {
  assert(record)
  assert.deepEqual(await ask(ours, record.ours(1)), (await ask(peer, record.theirs(1)))[0].page)
  for (const search of searches) {
    const [found, expected] = [await ask(ours, search.ours(1)), await ask(peer, search.theirs(1))]
    assert.equal(found.total, Math.min(expected.filtered_table_rows_count, 10_000))
    assert.equal(found.items.length, expected.rows.length)
  }
}

async function measureServing(bench: Bench, buildings: number, { flags, database }: CitySite): Promise<void> {
  const idAt = (index: number): string =>
    formatId('13', String(1_000_000 + ((index * 7919) % buildings)).padStart(8, '0'))
  const questions = questionsFor(buildings, idAt)
  const peerFile = join(bench.scratch, 'peer.db')

  await withServer(daicho('serve', ...flags, '--port', '0', '--rate-limit', 'off'), async (ours) => {
    const [prefecture] = await ask(ours, '/japan/api/v1/areas')
    assert.equal(prefecture.buildingCount, buildings, 'Every record should have joined its building.')
    const pages = new Map<string, string>()
    for (let index = 0; index < RECORDS_READ; index++) {
      pages.set(idAt(index), await fetchText(`${ours.url}/japan/api/v1/assets/${idAt(index)}`))
    }
    await writePeerDatabase(database, peerFile, pages)

    const datasette: Command = ['datasette', peerFile, '--port', '0', '--setting', 'sql_time_limit_ms', '60000']
    await withServer(datasette, async (peer) => {
      await checkAgreement(ours, peer, questions)
      for (const { name, atMost, times, ...paths } of questions) {
        const [cpu = 0, value = 0] = await cpuInTurns(
          times,
          [ours, (index) => fetchText(ours.url + paths.ours(index))],
          [peer, (index) => fetchText(peer.url + paths.theirs(index))],
        )
        bench.report({ name, unit: 'µs CPU', ours: cpu, peer: { name: 'Datasette', value }, atMost })
      }
    })
  })
}

export const benchmark: Benchmark = async (bench) => {
  const buildings = Math.round(BUILDINGS * bench.scale)
  const folder = join(bench.scratch, 'site')
  const small = await withCity(folder, Math.round(buildings / 10), async ({ usage }) => usage)
  await withCity(folder, buildings, async (site) => {
    reportBuild(bench, buildings, site.usage, small)
    await measureServing(bench, buildings, site)
  })
}
