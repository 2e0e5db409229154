import { createSpinner } from 'nanospinner'
import type { ImportRequest, Outcome } from '../ingest/import/request.ts'
import { printable } from './command.ts'

interface ImportReport {
  listeners: Pick<ImportRequest, 'onProgress' | 'onOutcome'>
  /** Prints the counts, and sets the exit code. */
  finish(): void
}

function describe({ path, dataset, status, version = 1, message, missing }: Outcome): string {
  const where = dataset && status !== 'failed' ? ` → ${dataset}${version > 1 ? ` (version ${version})` : ''}` : ''
  return printable(`${(missing ? 'missing' : status).padEnd(9)} ${path}${where}${message ? `: ${message}` : ''}`)
}

/** A line a file on standard output, and progress on standard error where that is a terminal. */
export function importReport({ json, dryRun }: { json?: boolean; dryRun?: boolean }): ImportReport {
  const spinner = process.stderr.isTTY ? createSpinner('Looking for files').start() : undefined
  const counts = new Map<string, number>()
  return {
    listeners: {
      onProgress: ({ done, total, path }) => spinner?.update({ text: `${done + 1}/${total} ${printable(path)}` }),
      onOutcome(outcome) {
        const kind = outcome.missing ? 'missing' : outcome.status
        counts.set(kind, (counts.get(kind) ?? 0) + 1)
        spinner?.clear()
        console.log(json ? JSON.stringify(outcome) : describe(outcome))
      },
    },
    finish() {
      const summary = `${[...counts].map(([kind, count]) => `${count} ${kind}`).join(', ') || 'No files were imported'}.${dryRun ? ' This was a dry run: nothing changed.' : ''}`
      if (spinner) spinner[counts.has('failed') ? 'error' : 'success']({ text: summary })
      else if (!json) console.error(summary)
      if (counts.has('failed')) process.exitCode = 1
    },
  }
}
