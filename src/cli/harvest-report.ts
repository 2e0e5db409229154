import { createSpinner } from 'nanospinner'
import { printable } from './command.ts'

const FAILURES = ['failed', 'broken', 'refused']

interface Tally {
  add(name: string, outcome: { status: string; message?: string }): void
  /** Prints the counts, and sets the exit code. */
  finish(): void
}

/** Counts thousands of outcomes. Only withdrawals and those with a message get a line, unless JSON is asked for. */
export function tally(things: string, { json }: { json?: boolean }): Tally {
  const spinner = process.stderr.isTTY ? createSpinner(things).start() : undefined
  const counts = new Map<string, number>()
  const summary = (): string =>
    `${things}: ${[...counts].map(([status, count]) => `${count} ${status}`).join(', ') || 'none'}.`
  return {
    add(name, outcome) {
      const { status, message } = outcome
      counts.set(status, (counts.get(status) ?? 0) + 1)
      spinner?.update({ text: summary() })
      if (!json && !message && status !== 'withdrawn') return
      spinner?.clear()
      console.log(
        json ? JSON.stringify(outcome) : printable(`${status.padEnd(9)} ${name}${message ? `: ${message}` : ''}`),
      )
    },
    finish() {
      const hasFailed = FAILURES.some((status) => counts.has(status))
      if (spinner) spinner[hasFailed ? 'error' : 'success']({ text: summary() })
      else if (!json) console.error(summary())
      if (hasFailed) process.exitCode = 1
    },
  }
}
