import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readdir, rm, statfs, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { builtDaicho } from '../support/built.ts'
import { publisher, tableOf } from '../support/publisher.ts'

const KB = 1024
const CLEAR = /The disk is (too )?full.*Free some space/

let folder
let disk
let daicho
let server
let site
let first
/** A path on the small disk, as this process reaches it. */
const onDisk = (...parts) => join(`/proc/${disk.pid}/root`, folder, 'disk', ...parts)
const free = () => rm(onDisk('filler'), { force: true })

async function leave(bytes) {
  await free()
  const { bavail, bsize } = await statfs(onDisk())
  await writeFile(onDisk('filler'), Buffer.alloc(bavail * bsize - bytes))
}

async function file(name, content) {
  await writeFile(join(folder, name), content)
  return join(folder, name)
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  await mkdir(join(folder, 'disk'))
  // A disk of 60 MB in a mount namespace of its own, which needs no privilege and goes with the process.
  const mount = 'mount -t tmpfs -o size=60m tmpfs disk && echo && exec cat'
  disk = spawn('unshare', ['-rm', 'sh', '-c', mount], { cwd: folder, stdio: ['pipe', 'pipe', 'inherit'] })
  await once(disk.stdout, 'data')
  const within = ['nsenter', '-t', String(disk.pid), '-U', '-m', '--preserve-credentials']
  daicho = builtDaicho({ data: join(folder, 'disk', 'data') }, within)
  first = JSON.parse((await daicho.run('import', '--json', await file('first.csv', tableOf('first', 100)))).lines[0])
  const [token] = (await daicho.run('token', 'create', '--user', 'operator', '--sysadmin')).lines
  server = await daicho.serve()
  site = publisher(server.url, token)
})
afterEach(async () => {
  expect(await site.rowCount(first.resourceId)).toBe(100)
  await free()
  expect(await daicho.run('check')).toMatchObject({ code: 0 })
  expect(await readdir(onDisk('data', 'scratch'))).toEqual([])
})
afterAll(async () => {
  await server?.kill()
  disk.stdin.end()
  await rm(folder, { recursive: true })
})

test('at the reserve, imports and uploads stop while reads and small changes go on', async () => {
  await leave(4000 * KB)
  const large = tableOf('large', 100_000)
  const { code, output } = await daicho.run('import', await file('large.csv', large))
  expect([code, output]).toEqual([1, expect.stringContaining('too full to keep its reserve of 3 MB')])
  const refusal = await site.upload(first.resourceId, large)
  expect([refusal.status, (await refusal.json()).detail]).toEqual([507, expect.stringMatching(CLEAR)])
  expect(await daicho.run('token', 'create', '--user', 'other')).toMatchObject({ code: 0 })
})

// With no reserve the disk runs out in a copy, in DuckDB or in SQLite, according to what is left.
const rows = 20_000
const commands = {
  table: async () => ['import', await file('table.csv', tableOf('table', rows))],
  document: async () => [
    'import',
    await file('report.md', `# Report\n\n${tableOf('line', rows).replaceAll('\n', '\n\n')}`),
  ],
  registry: async () => ['registry', 'import', join(process.cwd(), 'examples/district')],
}

test.each(Object.keys(commands))(
  'wherever the disk runs out, a %s import says so, and succeeds later',
  async (kind) => {
    const args = [...(await commands[kind]()), '--disk-reserve-mb', '0']
    let refusals = 0
    for (const left of [0, 100, 400, 700, 1000, 1400, 2000, 3000]) {
      await leave(left * KB)
      const { code, output } = await daicho.run(...args)
      if (code === 0) break
      expect(output, `with ${left} KB left`).toMatch(CLEAR)
      expect(await site.rowCount(first.resourceId)).toBe(100)
      refusals++
    }
    expect(refusals).toBeGreaterThan(1)
    await free()
    expect(await daicho.run(...args)).toMatchObject({ code: 0 })
    const proofs = {
      table: () => site.get('/api/v1/datasets?q=table19999'),
      document: () => site.get('/api/v1/passages?q=line19999'),
      registry: () => site.get('/japan/api/v1/assets?q=見本'),
    }
    expect((await proofs[kind]()).items.length).toBeGreaterThan(0)
  },
  300_000,
)

test('a backup that does not fit leaves nothing that could pass for one', async () => {
  await leave(3200 * KB)
  const { code, output } = await daicho.run('backup', join(folder, 'disk', 'backup'))
  expect([code, output]).toEqual([1, expect.stringMatching(CLEAR)])
  expect(await readdir(onDisk('backup'))).toEqual([])
})
