import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ProcessPool } from '../../src/isolation/process-pool.ts'

const options = { module: new URL('./tasks.ts', import.meta.url), size: 1, memoryMb: 400, maxQueued: 1 }
const pool = new ProcessPool(options)
const parent = [...process.execArgv, fileURLToPath(new URL('./parent.ts', import.meta.url))]
afterAll(() => pool.close())

function isRunning(pid) {
  try {
    process.kill(pid, 0)
    // In a container with no init, an orphan that has died stays listed as a zombie.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z')
  } catch {
    return false
  }
}

test('a task runs in another process, which is used again', async () => {
  const pid = await pool.run('pid', null)
  expect(pid).not.toBe(process.pid)
  expect(await pool.run('echo', new Map([[1n, new Date(0)]]))).toEqual(new Map([[1n, new Date(0)]]))
  await expect(pool.run('refuse', null)).rejects.toMatchObject({ name: 'BadFile', message: 'line 3 is short' })
  expect(await pool.run('pid', null)).toBe(pid)
})

test('events arrive in order, and a slow consumer holds the task back', async () => {
  const seen = []
  const sentAt = await pool.run('count', 3, { onEvent: (n) => sleep(50).then(() => seen.push(n)) })
  expect(seen).toEqual([1, 2, 3])
  expect(sentAt[2] - sentAt[0]).toBeGreaterThanOrEqual(90)
})

test.each([
  ['spin', 'deadline', 100],
  ['hoard', 'memory', 30_000],
  ['quit', 'crash', 30_000],
])('%s is stopped for its %s, and the pool goes on', async (task, reason, deadlineMs) => {
  await expect(pool.run(task, null, { deadlineMs })).rejects.toMatchObject({ reason })
  expect(await pool.run('echo', 1)).toBe(1)
})

test('a full queue refuses, and aborting frees a place in it or kills the child', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()]
  let pid: unknown
  const first = pool.run('spin', null, { signal: running.signal, onEvent: (event) => (pid = event) })
  const second = pool.run('echo', 2, { signal: waiting.signal })
  await expect(pool.run('echo', 3)).rejects.toMatchObject({ reason: 'busy' })
  waiting.abort(new Error('left'))
  await expect(second).rejects.toThrow('left')
  const third = pool.run('echo', 4)
  await expect.poll(() => pid, { timeout: 20_000 }).toBeDefined()
  running.abort(new Error('gone'))
  await expect(first).rejects.toThrow('gone')
  expect(await third).toBe(4)
  expect(isRunning(pid)).toBe(false)
})

test('a task that has waited too long is refused', async () => {
  const impatient = new ProcessPool({ ...options, maxWaitMs: 20 })
  onTestFinished(() => impatient.close())
  impatient.run('spin', null).catch(() => {})
  await expect(impatient.run('echo', 1)).rejects.toMatchObject({ reason: 'busy' })
})

test('closing fails running and waiting tasks', async () => {
  const closing = new ProcessPool(options)
  const outcomes = Promise.allSettled([closing.run('spin', null), closing.run('echo', 1)])
  await closing.close()
  expect((await outcomes).map(({ reason }) => reason.reason)).toEqual(['closed', 'closed'])
})

test('a child neither writes to the output of its parent nor keeps it running', async () => {
  expect((await promisify(execFile)(process.execPath, [...parent, 'chatter'])).stdout).toBe('')
})

test('a stuck child dies with its parent', async () => {
  const running = spawn(process.execPath, [...parent, 'spin'], { env: { ...process.env, FORCE_COLOR: '0' } })
  onTestFinished(() => running.kill())
  const pid = Number(await once(running.stdout, 'data'))
  expect(isRunning(pid)).toBe(true)
  running.kill('SIGKILL')
  await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false)
})
