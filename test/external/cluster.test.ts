import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { migrations } from '../../src/storage/migrations/index.ts'
import { collection, feature, polygon, square } from '../registry/sources/read.ts'
import { builtDaicho } from '../support/built.ts'
import { publisher, tableOf } from '../support/publisher.ts'
import { startPostgres, startS3 } from '../support/services.ts'
import { onPostgres, testDatabase, testStorage } from '../support/stores.ts'

const PATIENTLY = { timeout: 60_000, interval: 250 }
const API_LIMIT = 10

let folder
let postgres
let s3
let stores
let servers
let workers
let sites
let resourceId
/** Each process has a data directory of its own, as on a machine of its own. */
const machine = (name) => builtDaicho({ ...stores, data: join(folder, name) })

async function startWorker(name) {
  const worker = machine(name).start('worker')
  await worker.line(0)
  return worker
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  ;[postgres, s3] = await Promise.all([startPostgres(), startS3()])
  stores = { database: await testDatabase(postgres.url), ...testStorage(s3.url) }
  const flags = ['--jobs', 'off', '--api-rate-limit', String(API_LIMIT), '--metrics-port', '0']
  // All four start together on an empty database.
  ;[servers, workers] = await Promise.all([
    Promise.all(['a', 'b'].map((name) => machine(name).serve(...flags))),
    Promise.all(['c', 'd'].map(startWorker)),
  ])
  const operator = machine('operator')
  await writeFile(join(folder, 'prices.csv'), tableOf('price', 10))
  ;({ resourceId } = JSON.parse((await operator.run('import', '--json', join(folder, 'prices.csv'))).lines[0]))
  const [token] = (await operator.run('token', 'create', '--user', 'operator', '--sysadmin')).lines
  sites = servers.map(({ url }) => publisher(url, token))
}, 300_000)
afterAll(async () => {
  await Promise.all([...(servers ?? []), ...(workers ?? [])].map((running) => running.kill()))
  await Promise.all([postgres?.remove(), s3?.remove()])
  await rm(folder, { recursive: true })
})

const query = (statement) => onPostgres(stores.database, statement)
const upload = async (site, mark, rows) => (await (await site.upload(resourceId, tableOf(mark, rows))).json()).id
const versionCount = async () => (await sites[0].get(`/api/v1/resources/${resourceId}/versions`)).total
const metrics = async () => (await fetch((await servers[0].line(1)).replace('metrics on ', ''))).text()

async function statusOf(path) {
  const reply = await sites[0].request(path, { signal: AbortSignal.timeout(10_000) })
  await reply.arrayBuffer()
  return reply.status
}

describe('two servers and two workers', { timeout: 300_000 }, () => {
  test('they migrate once, and each serves what another machine imported', async () => {
    expect((await query('select name from kysely_migration order by 1')).map(({ name }) => name)).toEqual(
      Object.keys(migrations),
    )
    expect(await Promise.all(sites.map((site) => site.rowCount(resourceId)))).toEqual([10, 10])
  })

  test('an MCP session begun on one server goes on, and ends, on the other', async () => {
    const send = ({ url }, headers, message, method = 'POST') =>
      fetch(`${url}/japan/mcp`, {
        method,
        headers: { 'Content-Type': 'application/json', Accept: 'application/json', ...headers },
        body: message && JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
      })
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
    const begun = await send(servers[0], {}, { method: 'initialize', params })
    const session = { 'Mcp-Session-Id': begun.headers.get('Mcp-Session-Id'), 'Mcp-Protocol-Version': '2025-06-18' }
    expect((await (await send(servers[1], session, { method: 'tools/list' })).json()).result.tools).toHaveLength(4)
    expect((await send(servers[1], session, undefined, 'DELETE')).status).toBe(204)
    expect((await send(servers[0], session, { method: 'tools/list' })).status).toBe(404)
  })

  test('the rate limit holds across both servers', async () => {
    const leftOfMinute = 60_000 - (Date.now() % 60_000)
    if (leftOfMinute < 15_000) await sleep(leftOfMinute + 100)
    const ask = async (_, index) => (await fetch(`${servers[index % 2].url}/japan/api/v1/areas`)).status
    const statuses = await Promise.all(Array.from({ length: 3 * API_LIMIT }, ask))
    expect(statuses.sort()).toEqual([...Array(API_LIMIT).fill(200), ...Array(2 * API_LIMIT).fill(429)])
  })

  test("a worker killed in a job loses nothing and doubles nothing, and a resource's uploads keep their order", async () => {
    const before = await versionCount()
    const jobs = [await upload(sites[0], 'slow', 100_000), await upload(sites[1], 'quick', 20)]
    const stage = async () => (await sites[1].get(`/api/v1/jobs/${jobs[0]}?wait=0`)).progress?.stage
    await expect.poll(stage, { ...PATIENTLY, interval: 20 }).toBe('indexing')
    const [{ holder }] = await query(`select holder from leases where name = 'job ${jobs[0]}'`)
    const parentOf = async (pid) => Number(/PPid:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))[1])
    const busy = await parentOf(holder.split('-')[1])
    await workers.find(({ pid }) => pid === busy).kill()

    expect(await sites[1].finished(jobs[0])).toMatchObject({ status: 'done', attempts: 2, version: before + 1 })
    expect(await sites[1].finished(jobs[1])).toMatchObject({ status: 'done', attempts: 1, version: before + 2 })
    expect([await versionCount(), await sites[1].rowCount(resourceId)]).toEqual([before + 2, 20])
    workers.push(await startWorker('e'))
  })

  test('a registry build calls on the workers, and gives each building one ID', async () => {
    const outline = (_, number) =>
      feature(
        { building: 'yes', 'addr:full': '東京都港区海岸1-1' },
        polygon(square(139 + number / 500)),
        `way/${number + 1}`,
      )
    await writeFile(join(folder, 'outlines.geojson'), collection(Array.from({ length: 400 }, outline)))
    expect(await machine('operator').run('registry', 'import', join(folder, 'outlines.geojson'))).toMatchObject({
      code: 0,
    })
    const helpers = await query("select id from jobs where kind = 'registryAreas'")
    expect(helpers.length).toBeGreaterThan(1)
    for (const { id } of helpers) expect((await sites[0].finished(id)).status).toBe('done')
    expect(await query('select count(*) as rows, count(distinct id) as ids from "registryLedger"')).toEqual([
      { rows: '400', ids: '400' },
    ])
  })

  test('while PostgreSQL is stopped requests get 503, and then the job that it cut short is done', async () => {
    const job = await upload(sites[0], 'during', 100_000)
    await expect.poll(async () => (await sites[0].get(`/api/v1/jobs/${job}?wait=0`)).status, PATIENTLY).toBe('running')
    await postgres.stop()
    for (const path of ['/api/v1/datasets', '/japan/api/v1/areas', '/datasets/prices', '/readyz'])
      expect(await statusOf(path), path).toBe(503)
    expect(await metrics()).toContain('daicho_store_up{store="database"} 0')
    await sleep(3000)
    await postgres.start()
    await expect.poll(() => statusOf('/readyz'), PATIENTLY).toBe(200)
    expect(await sites[1].finished(job)).toMatchObject({ status: 'done' })
    expect(await sites[0].rowCount(resourceId)).toBe(100_000)
  })

  test('a PostgreSQL that hangs is given up too', async () => {
    const backends = await query("select pid from pg_stat_activity where application_name = 'daicho'")
    const signal = (name) => {
      for (const pid of [postgres.pid(), ...backends.map(({ pid }) => pid)])
        if (existsSync(`/proc/${pid}`)) process.kill(pid, name)
    }
    signal('SIGSTOP')
    const status = await statusOf('/api/v1/datasets').finally(() => signal('SIGCONT'))
    expect(status).toBe(503)
    await expect.poll(() => statusOf('/api/v1/datasets'), PATIENTLY).toBe(200)
  })

  test('while S3 is stopped files get 503 and searches go on, and then files are back', async () => {
    const download = `/api/v1/resources/${resourceId}/download`
    await s3.stop()
    expect([await statusOf(download), await statusOf('/api/v1/datasets?q=prices')]).toEqual([503, 200])
    expect((await sites[0].upload(resourceId, 'a,b\n1,2\n')).status).toBe(503)
    await expect.poll(() => statusOf('/readyz'), PATIENTLY).toBe(503)
    await s3.start()
    await expect.poll(() => statusOf(download), PATIENTLY).toBe(200)
    expect(await sites[0].finished(await upload(sites[0], 'after', 30))).toMatchObject({ status: 'done' })
  })

  test('metrics count requests, on their own port alone', async () => {
    expect(await metrics()).toMatch(/^daicho_request_seconds_count\{surface="registry",status="429"\} [1-9]/m)
    expect(await metrics()).toContain('daicho_jobs{status="failed"} 0')
    expect(await statusOf('/metrics')).toBe(404)
  })

  test('the site is whole after all that, and moves to SQLite and a folder', async () => {
    const [operator, embedded] = [machine('operator'), builtDaicho({ data: join(folder, 'embedded') })]
    const backup = join(folder, 'backup')
    for (const [daicho, ...args] of [
      [operator, 'check'],
      [operator, 'backup', backup],
      [embedded, 'restore', backup],
      [embedded, 'check'],
    ])
      expect(await daicho.run(...args)).toMatchObject({ code: 0 })
    servers.push(await embedded.serve())
    expect(await publisher(servers.at(-1).url, sites[0].token).rowCount(resourceId)).toBe(30)
  })
})
