import { Worker } from 'node:worker_threads'
import { OUT_OF_MEMORY } from './messages.ts'

// Plain JavaScript in a string, so that the thread starts without a loader or a file of its own.
const WATCH = `
  const { busy, limitBytes, parent, lastWords } = require('node:worker_threads').workerData
  const die = () => process.kill(process.pid, 'SIGKILL')
  for (;;) {
    const working = Atomics.load(busy, 0)
    Atomics.wait(busy, 0, working, working ? 10 : 1000)
    if (process.ppid !== parent) die()
    if (process.memoryUsage.rss() > limitBytes) {
      try { require('node:fs').writeSync(2, lastWords) } finally { die() }
    }
  }`

/**
 * Ends this process when it outgrows its memory or loses its parent. It watches from another thread, so it works
 * while the main one is stuck in native code. Returns the switch between close watch and a slow one for idle time.
 */
export function startWatchdog(memoryMb: number, parent: number): (working: boolean) => void {
  const busy = new Int32Array(new SharedArrayBuffer(4))
  const workerData = { busy, parent, limitBytes: memoryMb * 2 ** 20, lastWords: OUT_OF_MEMORY }
  new Worker(WATCH, { eval: true, execArgv: [], workerData }).unref()
  return (working) => {
    Atomics.store(busy, 0, Number(working))
    if (working) Atomics.notify(busy, 0)
  }
}
