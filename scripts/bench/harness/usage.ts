import { readdirSync, readFileSync } from 'node:fs'

// Benchmarks read Linux's /proc, which is the one place that counts a process's children too.
const TICK_MS = 10

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    return '' // The process has ended.
  }
}

function family(pid: number): number[] {
  if (!readProc(`${pid}/stat`)) return []
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readProc(`${pid}/task/${task}/children`).split(' '),
  )
  return [pid, ...children.filter(Boolean).flatMap((child) => family(Number(child)))]
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** The CPU time of a process and all its descendants, living or ended. */
export function cpuMs(pid: number): number {
  const ticks = (member: number): number[] =>
    (readProc(`${member}/stat`).split(') ')[1] ?? '').split(' ').slice(11, 15).map(Number)
  return sum(family(pid).flatMap(ticks)) * TICK_MS
}

/** The resident memory of a process and its descendants. */
export function memoryMb(pid: number): number {
  const kilobytes = (member: number): number => Number(/VmRSS:\s+(\d+)/.exec(readProc(`${member}/status`))?.[1] ?? 0)
  return sum(family(pid).map(kilobytes)) / 1024
}

export interface Usage {
  wallMs: number
  cpuMs: number
  peakMb: number
}

/** What a process and its descendants use while `work` runs. */
export async function usageDuring(pid: number, work: () => Promise<unknown>): Promise<Usage> {
  const [startCpu, start] = [cpuMs(pid), performance.now()]
  let peakMb = memoryMb(pid)
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, memoryMb(pid))
  }, 100)
  await work().finally(() => clearInterval(sampler))
  return { wallMs: performance.now() - start, cpuMs: cpuMs(pid) - startCpu, peakMb }
}
