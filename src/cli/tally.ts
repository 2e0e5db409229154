import { createSpinner, type Spinner } from 'nanospinner'
import { printable } from './command.ts'

const FAILURES = ['failed', 'broken', 'refused']

/** Shows progress on standard error, where that is a terminal. */
export const startSpinner = (text: string): Spinner | undefined =>
  process.stderr.isTTY ? createSpinner(text).start() : undefined

/** Counts outcomes by their status. Their lines go to standard output, and progress and the counts to standard error. */
export class Tally {
  readonly #counts = new Map<string, number>()
  readonly #spinner: Spinner | undefined
  readonly #json: boolean

  constructor(doing: string, { json = false }: { json?: boolean }) {
    this.#spinner = startSpinner(doing)
    this.#json = json
  }

  /** Such as `3 added, 1 failed`. */
  get counts(): string {
    return [...this.#counts].map(([status, count]) => `${count} ${status}`).join(', ')
  }

  show(progress: string): void {
    this.#spinner?.update({ text: printable(progress) })
  }

  /** An outcome with no line is printed only as JSON. */
  add(status: string, outcome: object, line?: string): void {
    this.#counts.set(status, (this.#counts.get(status) ?? 0) + 1)
    if (!this.#json && !line) return
    this.#spinner?.clear()
    console.log(this.#json ? JSON.stringify(outcome) : printable(`${status.padEnd(9)} ${line}`))
  }

  /** Prints the summary, and sets the exit code. */
  finish(summary: string): void {
    const hasFailed = FAILURES.some((status) => this.#counts.has(status))
    if (this.#spinner) this.#spinner[hasFailed ? 'error' : 'success']({ text: summary })
    else if (!this.#json) console.error(summary)
    if (hasFailed) process.exitCode = 1
  }
}
