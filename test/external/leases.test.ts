import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hostname } from 'node:os'
import { createInterface } from 'node:readline'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { withLease } from '../../src/storage/lease.ts'
import { thisProcess } from '../../src/storage/processes.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(() => t.close())

/** As in a pod: the host name is this machine's, and the process is number 1 among its own. */
const IN_A_CONTAINER = ['unshare', '--map-root-user', '--pid', '--fork', '--kill-child', '--mount-proc']
/** A parent that never collects its dead child, as in a container with no init. */
const WITH_NO_INIT = ['sh', '-c', 'exec 3<&0; "$@" <&3 & exec sleep 60', 'sh']

const PROGRAM = `
  import { hostname } from 'node:os'
  import { hasDied, thisProcess } from '${new URL('../../src/storage/processes.ts', import.meta.url)}'
  const otherHasDied = hasDied(process.argv[1])
  console.log(JSON.stringify({ name: thisProcess(), pid: process.pid, host: hostname(), otherHasDied }))
  process.stdin.resume()`

/** Starts a process that says who it is, and what it makes of another. */
async function start(wrapper = [], other = 'none') {
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', PROGRAM, other]
  const [command, ...args] = [...wrapper, ...node]
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => child.kill('SIGKILL'))
  const [line] = await once(createInterface({ input: child.stdout }), 'line')
  return { child, ...JSON.parse(line) }
}

/** Whether this process gets a lease that another holds for so long. */
async function takesOver(name, ms = 60_000) {
  const { db } = t.site
  await db.deleteFrom('leases').execute()
  await db
    .insertInto('leases')
    .values({ name: 'work', holder: `${name} 1`, expiresAt: Date.now() + ms })
    .execute()
  return withLease(db, 'work', async () => true, AbortSignal.timeout(500)).catch(() => false)
}

test('containers with one host name and one process ID do not take each other for dead', async () => {
  const first = await start(IN_A_CONTAINER)
  const second = await start(IN_A_CONTAINER, first.name)
  expect([first, second]).toMatchObject(Array(2).fill({ pid: 1, host: hostname(), otherHasDied: false }))
  expect((await start(IN_A_CONTAINER, thisProcess())).otherHasDied).toBe(false)
})

test('the lease of a container that was killed is taken when it runs out, and not before', async () => {
  const { child, name } = await start(IN_A_CONTAINER)
  child.kill('SIGKILL')
  await once(child, 'close')
  expect([await takesOver(name), await takesOver(name, 100)]).toEqual([false, true])
})

test.each([
  ['has been collected', []],
  ['is still listed', WITH_NO_INIT],
])('the lease of a killed process on this machine that %s is taken at once', async (_, wrapper) => {
  const { name, pid } = await start(wrapper)
  expect(await takesOver(name)).toBe(false)
  process.kill(pid, 'SIGKILL')
  await expect.poll(() => takesOver(name), { timeout: 5000 }).toBe(true)
})

test('so is that of an earlier process with this ID, but not one of this process itself', async () => {
  expect([await takesOver(thisProcess().replace(/\d+$/, '1')), await takesOver(thisProcess())]).toEqual([true, false])
})
