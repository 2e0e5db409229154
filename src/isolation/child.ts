import { type ChildProcess, fork } from 'node:child_process'
import type { Socket } from 'node:net'
import { extname } from 'node:path'
import { IsolationError } from './isolation-error.ts'
import { type FromChild, OUT_OF_MEMORY, type ToChild } from './messages.ts'
import { yieldToServing } from './priority.ts'

export interface RunOptions<Event> {
  /** Counts from the start of the task itself, not from its wait in the queue. */
  deadlineMs?: number
  /** Aborting leaves the queue or kills the child, and rejects with the signal's reason. */
  signal?: AbortSignal
  /** Called for one event at a time, in order. If it throws, the task is killed and fails with that error. */
  onEvent?(event: Event): unknown
}

/** Source files name each other by `.ts`. Once built, they are `.js`, like this one. */
const runnable = (source: URL): URL => new URL(source.href.replace(/\.ts$/, extname(import.meta.url)))

/** One child process, which runs one task at a time. */
export class Child {
  readonly ended: Promise<void>
  alive = true
  readonly #process: ChildProcess
  readonly #memoryMb: number
  #lastWords = ''
  #task?: { receive(message: FromChild): void; fail(error: unknown): void }

  constructor(module: URL, memoryMb: number) {
    this.#memoryMb = memoryMb
    const main = runnable(new URL('./child-main.ts', import.meta.url))
    this.#process = fork(main, [runnable(module).href, String(memoryMb), String(process.pid)], {
      serialization: 'advanced',
      // The parent's standard output may be carrying a protocol.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // V8 then collects garbage before the watchdog would count it.
      env: { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=${memoryMb}` },
    })
    if (this.#process.pid) yieldToServing(this.#process.pid)
    this.#process.stderr?.setEncoding('utf8').on('data', (text) => {
      this.#lastWords = (this.#lastWords + text).slice(-8000)
    })
    this.#process.on('message', (message: FromChild) => this.#task?.receive(message))
    this.#process.on('error', (error) => this.kill(error))
    this.ended = new Promise((resolve) => {
      this.#process.on('close', (code, signal) => {
        this.kill(this.#causeOfDeath(signal ?? `exit code ${code}`))
        resolve()
      })
    })
  }

  async run(name: string, input: unknown, { deadlineMs, signal, onEvent }: RunOptions<unknown>): Promise<unknown> {
    const abort = (): void => this.kill(signal?.reason)
    const expire = (ms: number): void => this.kill(new IsolationError('deadline', `It ran for over ${ms / 1000} s.`))
    let timer: NodeJS.Timeout | undefined
    let events = Promise.resolve()
    const deliver = async (event: unknown): Promise<void> => {
      if (this.alive) await onEvent?.(event)
      this.#send({ kind: 'taken' })
    }
    signal?.addEventListener('abort', abort)
    this.#keepParentRunning(true)
    try {
      return await new Promise((resolve, fail) => {
        const receive = (message: FromChild): void => {
          if (message.kind === 'started') {
            if (deadlineMs) timer = setTimeout(expire, deadlineMs, deadlineMs)
          } else if (message.kind === 'event') {
            events = events.then(() => deliver(message.event)).catch((error) => this.kill(error))
          } else {
            events.then(() => {
              if (message.kind === 'returned') resolve(message.value)
              else fail(Object.assign(new Error(), message.error))
              // Memory that one task leaves behind must not count against the next.
              if (message.residentMb > this.#memoryMb / 2) this.kill()
            })
          }
        }
        this.#task = { receive, fail }
        this.#send({ kind: 'task', name, input })
      })
    } finally {
      this.#task = undefined
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      this.#keepParentRunning(!this.alive)
    }
  }

  /** Ends the process at once. A task in progress fails with `error`. */
  kill(error?: unknown): void {
    this.alive = false
    this.#task?.fail(error)
    this.#keepParentRunning(true)
    this.#process.kill('SIGKILL')
  }

  #send(message: ToChild): void {
    // A send fails only when the child has died, and `close` then reports why.
    this.#process.send(message, () => {})
  }

  #keepParentRunning(keep: boolean): void {
    for (const handle of [this.#process, this.#process.channel, this.#process.stderr as Socket | null]) {
      if (keep) handle?.ref()
      else handle?.unref()
    }
  }

  #causeOfDeath(ending: string): IsolationError {
    return this.#lastWords.includes(OUT_OF_MEMORY)
      ? new IsolationError('memory', `It needed over ${this.#memoryMb} MB of memory.`)
      : new IsolationError('crash', `Its process stopped with ${ending}.`, { cause: this.#lastWords })
  }
}
