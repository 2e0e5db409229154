import type { ImportRequest, Outcome } from '../ingest/import/request.ts'
import { Tally } from './tally.ts'

interface ImportReport {
  listeners: Pick<ImportRequest, 'onProgress' | 'onOutcome'>
  finish(): void
}

function describe({ path, dataset, status, version = 1, message }: Outcome): string {
  const where = dataset && status !== 'failed' ? ` → ${dataset}${version > 1 ? ` (version ${version})` : ''}` : ''
  return `${path}${where}${message ? `: ${message}` : ''}`
}

/** A line for each file. */
export function importReport(flags: { json?: boolean; dryRun?: boolean }): ImportReport {
  const tally = new Tally('Looking for files', flags)
  const caveat = flags.dryRun ? ' This was a dry run: nothing changed.' : ''
  return {
    listeners: {
      onProgress: ({ done, total, path }) => tally.show(`${done + 1}/${total} ${path}`),
      onOutcome: (outcome) => tally.add(outcome.missing ? 'missing' : outcome.status, outcome, describe(outcome)),
    },
    finish: () => tally.finish(`${tally.counts || 'No files were imported'}.${caveat}`),
  }
}
