import PQueue from 'p-queue'
import { Child, type RunOptions } from './child.ts'
import { IsolationError } from './isolation-error.ts'
import type { Emit } from './messages.ts'

export interface PoolOptions {
  /** The module whose exported functions are the tasks: `new URL('./tasks.ts', import.meta.url)`. */
  module: URL
  /** How many tasks run at once. */
  size: number
  /** The most resident memory of one child, Node's own included. */
  memoryMb: number
  /** How many tasks may wait. One more is refused as `busy`. No limit by default. */
  maxQueued?: number
  /** How long a task may wait before it is refused as `busy`. No limit by default. */
  maxWaitMs?: number
  /** The deadline of a task that is given none of its own. */
  deadlineMs?: number
  /** How long an unused child is kept. */
  idleMs?: number
}

type InputOf<Task> = Task extends (input: infer Input, emit: never) => unknown ? Input : never
type EventOf<Task> = Task extends (input: never, emit: Emit<infer Event>) => unknown ? Event : never
type ResultOf<Task> = Task extends (...args: never[]) => infer Result ? Awaited<Result> : never

/**
 * Runs a module's functions, `(input, emit) => result`, in child processes that can be killed. Inputs, events and
 * results cross as structured clones. An error that a task throws keeps its name, message and stack, but not its class.
 * Children start on first use, and idle ones do not keep this process running.
 */
export class ProcessPool<Tasks> {
  readonly #options: PoolOptions
  readonly #queue: PQueue
  readonly #children = new Set<Child>()
  readonly #idle = new Map<Child, NodeJS.Timeout>()
  #closed = false

  constructor(options: PoolOptions) {
    this.#options = options
    this.#queue = new PQueue({ concurrency: options.size })
  }

  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: InputOf<Tasks[Name]>,
    options: RunOptions<EventOf<Tasks[Name]>> = {},
  ): Promise<ResultOf<Tasks[Name]>> {
    const { size, maxQueued = Infinity, maxWaitMs, deadlineMs } = this.#options
    const free = size - this.#queue.pending - this.#queue.size
    if (free + maxQueued <= 0) throw busy()
    options.signal?.throwIfAborted()
    // Only a task that has to wait needs a way out of the queue.
    const waiting = free > 0 ? undefined : new AbortController()
    const leave = (): void => waiting?.abort(options.signal?.reason ?? busy())
    const patience = waiting && maxWaitMs ? setTimeout(leave, maxWaitMs) : undefined
    const stopWaiting = (): void => {
      clearTimeout(patience)
      options.signal?.removeEventListener('abort', leave)
    }
    const perform = async (): Promise<unknown> => {
      stopWaiting()
      const child = this.#take()
      try {
        return await child.run(name, input, { ...options, deadlineMs: options.deadlineMs ?? deadlineMs })
      } finally {
        if (child.alive) this.#rest(child)
      }
    }
    options.signal?.addEventListener('abort', leave)
    return (await this.#queue.add(perform, { signal: waiting?.signal }).finally(stopWaiting)) as ResultOf<Tasks[Name]>
  }

  /** Kills every child. Running and waiting tasks fail as `closed`. */
  async close(): Promise<void> {
    this.#closed = true
    for (const child of this.#children) child.kill(closed())
    await Promise.all([...this.#children].map((child) => child.ended))
  }

  #take(): Child {
    if (this.#closed) throw closed()
    // The child that worked last still has its files open, and the others can then idle out.
    const rested = [...this.#idle.keys()].findLast((child) => child.alive)
    if (!rested) return this.#start()
    this.#wake(rested)
    return rested
  }

  #start(): Child {
    const child = new Child(this.#options.module, this.#options.memoryMb)
    this.#children.add(child)
    child.ended.then(() => {
      this.#children.delete(child)
      this.#wake(child)
    })
    return child
  }

  #rest(child: Child): void {
    this.#idle.set(child, setTimeout(() => child.kill(), this.#options.idleMs ?? 300_000).unref())
  }

  #wake(child: Child): void {
    clearTimeout(this.#idle.get(child))
    this.#idle.delete(child)
  }
}

const closed = (): IsolationError => new IsolationError('closed', 'The program is shutting down.')
const busy = (): IsolationError => new IsolationError('busy', 'Too many tasks are waiting.')
