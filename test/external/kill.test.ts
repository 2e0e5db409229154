import { hash } from 'node:crypto'
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { withStores } from '../../src/app/stores.ts'
import { checkSite } from '../../src/ingest/check/check-site.ts'
import { collection, feature, polygon, square } from '../registry/sources/read.ts'
import { builtDaicho } from '../support/built.ts'
import { publisher, tableOf } from '../support/publisher.ts'
import { testSite } from '../support/site.ts'

const KILLS = { import: 17, upload: 17, rebuild: 16 }
const LONG = 1_800_000

let folder
let data
let daicho
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  data = join(folder, 'data')
  daicho = builtDaicho({ data, rateLimit: 'off' })
})
afterAll(() => rm(folder, { recursive: true }))

/** Opens the site as a restart would, checks it, and lends it. */
async function restarted(work) {
  const t = await testSite({ data, database: undefined })
  try {
    expect((await checkSite(t.site)).problems).toEqual([])
    return await work(async (path) => (await t.app.request(path)).json(), t)
  } finally {
    await t.close()
  }
}

/** Waits until a process has taken a lease, so that no kill is spent on its start. */
const atWork = (running) =>
  withStores({ data }, async ({ db }) => {
    const its = db.selectFrom('leases').select('name').where('holder', 'like', `%-${running.pid}-%`)
    const hasEnded = running.ended.then(() => true)
    while (!(await its.executeTakeFirst()) && !(await Promise.race([hasEnded, sleep(10, false)])));
  })

/**
 * Kills rounds of some work at seeded moments, until `kills` of them were cut short. `begin` resolves when a round is
 * under way. The moments are shares of the time that the last whole round took.
 */
async function killAtRandom(kills, begin, verify) {
  const moments = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: kills, numRuns: kills * 4 })
  let [wholeMs, killed, round] = [LONG, 0, 0]
  for (; killed < kills && round < moments.length; round++) {
    const { done, kill } = await begin(round)
    const start = Date.now()
    const due = sleep(round === 0 ? LONG : (wholeMs * moments[round]) / 1000, false, { ref: false })
    const isWhole = await Promise.race([done.then(() => true), due])
    if (isWhole) wholeMs = Date.now() - start
    else killed++
    const result = await kill()
    await done
    await verify(round, result)
  }
  expect(killed).toBe(kills)
  return round
}

async function command(...args) {
  const running = daicho.start(...args)
  await atWork(running)
  return { done: running.ended, kill: running.kill }
}

test('a killed import keeps every file that it reported, and the next one finishes', { timeout: LONG }, async () => {
  const source = join(folder, 'files')
  const contents = (round) => ({
    'a.csv': tableOf(`a${round}x`, 2000),
    'b.md': `# Notes\n\n${tableOf(`b${round}x`, 500).replaceAll('\n', '\n\n')}`,
    'c.csv': tableOf(`c${round}x`, 2000),
    'd.csv': tableOf(`d${round}x`, 2000),
  })
  const reported = []
  async function begin(round) {
    await mkdir(source, { recursive: true })
    for (const [name, content] of Object.entries(contents(round))) await writeFile(join(source, name), content)
    return command('import', '--json', source)
  }
  async function verify(round, { lines }) {
    for (const { path, resourceId, status, version } of lines.map((line) => JSON.parse(line))) {
      expect(status).not.toBe('failed')
      reported.push({ resourceId, version, sha256: hash('sha256', contents(round)[basename(path)]) })
    }
    await restarted(async (get) => {
      for (const { resourceId, ...version } of reported)
        expect((await get(`/api/v1/resources/${resourceId}/versions?limit=100`)).items).toContainEqual(
          expect.objectContaining(version),
        )
    })
  }
  const last = (await killAtRandom(KILLS.import, begin, verify)) - 1

  await verify(last, await daicho.run('import', '--json', source))
  await restarted(async (get) => {
    expect((await get('/api/v1/datasets')).total).toBe(4)
    for (const name of 'abcd') expect((await get(`/api/v1/datasets?q=${name}${last}x499`)).total).toBe(1)
  })
})

test('a killed server makes each upload that it accepted one version, in order', { timeout: LONG }, async () => {
  await writeFile(join(folder, 'uploaded.csv'), tableOf('first', 10))
  const { resourceId } = JSON.parse((await daicho.run('import', '--json', join(folder, 'uploaded.csv'))).lines[0])
  const [token] = (await daicho.run('token', 'create', '--user', 'operator', '--sysadmin')).lines
  const [sent, accepted] = [[], new Map()]

  async function begin(round) {
    const server = await daicho.serve()
    const site = publisher(server.url, token)
    async function uploadTwo() {
      let job
      for (const mark of 'xy') {
        const body = tableOf(`up${round}${mark}`, 3000)
        sent.push(hash('sha256', body))
        const reply = await site.upload(resourceId, body)
        expect(reply.status).toBe(202)
        job = await reply.json()
        accepted.set(job.id, sent.at(-1))
      }
      await site.finished(job.id)
    }
    // A TypeError is how `fetch` reports that the server has gone.
    return { done: uploadTwo().catch((error) => expect(error).toBeInstanceOf(TypeError)), kill: server.kill }
  }
  await killAtRandom(KILLS.upload, begin, () => restarted(() => {}))

  const server = await daicho.serve()
  try {
    const site = publisher(server.url, token)
    for (const id of accepted.keys()) expect((await site.finished(id)).status).toBe('done')
    const { items } = await site.get(`/api/v1/resources/${resourceId}/versions?limit=100`)
    const versions = items
      .map(({ sha256 }) => sha256)
      .reverse()
      .slice(1)
    expect(versions).toEqual(expect.arrayContaining([...accepted.values()]))
    expect(versions).toEqual(sent.filter((sha256) => versions.includes(sha256)))
    expect(await site.rowCount(resourceId)).toBe(3000)
  } finally {
    await server.kill('SIGTERM')
  }
})

test('a killed rebuild leaves one whole generation, and every building its ID', { timeout: LONG }, async () => {
  const [source, count] = [join(folder, 'outlines.geojson'), 600]
  const outline = (round, number) =>
    feature(
      { building: 'yes', name: `round${round} house${number}`, 'addr:full': '東京都港区海岸1-1' },
      polygon(square(139.6 + number / 2000)),
      `way/${number + 1}`,
    )
  async function begin(round) {
    await writeFile(source, collection(Array.from({ length: count }, (_, number) => outline(round, number))))
    return command('registry', 'import', '--json', source)
  }
  let [ids, shown] = [undefined, 0]
  const verify = (round, { lines }) =>
    restarted(async (_, { site }) => {
      const { generation } = await site.db.selectFrom('registryState').select('generation').executeTakeFirst()
      const entries = await site.db.selectFrom('registryEntries').selectAll().where('since', '<=', generation).execute()
      const buildings = entries
        .filter(({ until }) => until === null || until > generation)
        .map(({ summary }) => JSON.parse(summary))
      const rounds = [...new Set(buildings.map(({ name }) => Number(/\d+/.exec(name))))]
      expect([buildings.length, rounds.length]).toEqual([count, 1])
      expect(rounds[0]).toBeGreaterThanOrEqual(lines.length > 0 ? round : shown)
      shown = rounds[0]
      const now = buildings.map(({ id, name }) => `${id} ${name.split(' ')[1]}`).sort()
      ids ??= now
      expect(now).toEqual(ids)
    })
  const last = (await killAtRandom(KILLS.rebuild, begin, verify)) - 1

  await verify(last, await daicho.run('registry', 'import', '--json', source))
  expect(shown).toBe(last)
  expect(await daicho.run('check', '--sweep')).toMatchObject({ code: 0 })
  expect(await readdir(join(data, 'scratch'))).toEqual([])
})
