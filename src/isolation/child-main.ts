// The program that every child runs: it loads one module and calls its exports as the parent asks.
import type { Emit, FromChild, Outcome, ToChild } from './messages.ts'
import { startWatchdog } from './watchdog.ts'

type Tasks = Record<string, (input: unknown, emit: Emit<unknown>) => unknown>

const [moduleUrl = '', memoryMb, parent] = process.argv.slice(2)
const setWorking = startWatchdog(Number(memoryMb), Number(parent))
const loading: Promise<Tasks> = import(moduleUrl)
const untaken: (() => void)[] = []

const send = (message: FromChild): unknown => process.send?.(message)

const emit: Emit<unknown> = (event) =>
  new Promise((taken) => {
    send({ kind: 'event', event })
    untaken.push(taken)
  })

function finish(outcome: Outcome): void {
  send({ ...outcome, residentMb: process.memoryUsage.rss() / 2 ** 20 })
  setWorking(false)
}

async function perform(task: string, input: unknown): Promise<void> {
  setWorking(true)
  try {
    const run = (await loading)[task]
    if (!run) throw new Error(`${moduleUrl} exports no task named ${task}.`)
    send({ kind: 'started' })
    finish({ kind: 'returned', value: await run(input, emit) })
  } catch (thrown) {
    const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown))
    finish({ kind: 'threw', error: { name, message, stack } })
  }
}

process.on('message', (message: ToChild) => {
  if (message.kind === 'task') perform(message.name, message.input)
  else untaken.shift()?.()
})
// An orderly exit would wait for native work to finish.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
// Ctrl-C and service managers signal the whole group. The parent decides what may finish first.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
