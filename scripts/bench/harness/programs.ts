import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { cpuMs, memoryMb, type Usage } from './usage.ts'

export type Command = [program: string, ...args: string[]]

/** The built command, as users run it. */
export function daicho(...args: string[]): Command {
  return [process.execPath, fileURLToPath(new URL('../../../dist/src/cli/main.js', import.meta.url)), ...args]
}

/** Runs a command to its end. Its CPU time is right only while this process has no other child at work. */
export async function run([program, ...args]: Command): Promise<Usage & { stdout: string }> {
  const startCpu = cpuMs(process.pid) - ownCpuMs()
  const start = performance.now()
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] })
  let [stdout, peakMb] = ['', 0]
  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text
  })
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, memoryMb(child.pid ?? 0))
  }, 100)
  const [code] = await once(child, 'close').finally(() => clearInterval(sampler))
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${code}\n${stdout}`)
  return { stdout, peakMb, wallMs: performance.now() - start, cpuMs: cpuMs(process.pid) - ownCpuMs() - startCpu }
}

function ownCpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export interface RunningServer {
  url: string
  pid: number
}

/** Starts a server that prints its loopback URL, lends it to `work`, and stops it. */
export async function withServer<T>(
  [program, ...args]: Command,
  work: (server: RunningServer) => Promise<T>,
): Promise<T> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  const ended = once(child, 'close')
  try {
    const url = await new Promise<string>((resolve, reject) => {
      let output = ''
      const listen = (chunk: Buffer): void => {
        output += chunk
        const found = /(http:\/\/127\.0\.0\.1:\d+)\s/.exec(output)?.[1]
        if (!found) return
        for (const stream of [child.stdout, child.stderr]) stream.off('data', listen).resume()
        resolve(found)
      }
      for (const stream of [child.stdout, child.stderr]) stream.on('data', listen)
      ended.then(() => reject(new Error(`${program} ended before it listened\n${output}`)), reject)
    })
    return await work({ url, pid: child.pid ?? 0 })
  } finally {
    child.kill()
    await ended
  }
}

/** Calls `request` `count` times, a few at once. */
export async function repeat(count: number, request: (index: number) => Promise<unknown>, atOnce = 4): Promise<void> {
  let next = 0
  const caller = async (): Promise<void> => {
    while (next < count) await request(next++)
  }
  await Promise.all(Array.from({ length: atOnce }, caller))
}

/** The server's CPU time for one request, in microseconds, after a warm-up. */
export async function cpuPerRequest(
  server: RunningServer,
  count: number,
  request: (index: number) => Promise<unknown>,
): Promise<number> {
  await repeat(Math.ceil(count / 2), (index) => request(count + index))
  const before = cpuMs(server.pid)
  await repeat(count, request)
  return ((cpuMs(server.pid) - before) * 1000) / count
}

type Side = [server: RunningServer, request: (index: number) => Promise<unknown>]

/**
 * The same for servers that take turns, so that other work on the machine weighs on them alike. Each first makes the
 * requests once untimed, which brings its files into the system's cache.
 */
export async function cpuInTurns(count: number, ...sides: Side[]): Promise<number[]> {
  const [turns, share] = [5, Math.ceil(count / 5)]
  for (const [, request] of sides) await repeat(count, request)
  const before = sides.map(([{ pid }]) => cpuMs(pid))
  for (let turn = 0; turn < turns; turn++) {
    for (const [, request] of sides) await repeat(share, (index) => request(turn * share + index))
  }
  return sides.map(([{ pid }], side) => ((cpuMs(pid) - (before[side] ?? 0)) * 1000) / (turns * share))
}

/** The body of a reply that must succeed. */
export async function fetchText(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init)
  const text = await response.text()
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text.slice(0, 300)}`)
  return text
}
