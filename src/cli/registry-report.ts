import type { Rebuilt } from '../ingest/registry/follow-catalog.ts'
import type { SourceOutcome } from '../ingest/registry/import-sources.ts'
import { printable } from './command.ts'

const figure = (count: number): string => count.toLocaleString('en')
const total = (counts: Record<string, number>): number => Object.values(counts).reduce((sum, count) => sum + count, 0)

/** `3 joined, 1 created`, without the zeros. */
function counted(counts: Record<string, number>): string {
  const some = Object.entries(counts).filter(([, count]) => count > 0)
  return some.map(([what, count]) => `${figure(count)} ${what}`).join(', ')
}

export function outcomeAsJson({ counts, ...outcome }: SourceOutcome): string {
  if (!counts) return JSON.stringify(outcome)
  const { sourceId: _named, skipped, ...rest } = counts
  return JSON.stringify({ ...outcome, ...rest, skipped: total(skipped), skipReasons: skipped })
}

function detailsOf({ counts, licence }: SourceOutcome): string[] {
  if (!counts) return []
  const { read, joined, created, updated, venues, unplacedVenues, sites, towns, skipped, repairs } = counts
  const fates = {
    joined,
    created,
    updated,
    'placed as venues': venues,
    'in no building': unplacedVenues,
    'in the open air': sites,
    towns,
  }
  const mended = {
    'had latitude and longitude swapped, and were put right': repairs['swapped-coordinates'] ?? 0,
    'had coordinates outside Japan, which were ignored': repairs['unusable-coordinates'] ?? 0,
  }
  const reasons = Object.entries(skipped).sort(([, a], [, b]) => b - a)
  return [
    `${figure(read)} read: ${counted({ ...fates, skipped: total(skipped) })}`,
    ...reasons.map(([reason, count]) => `skipped ${figure(count)}: ${reason}`),
    counted(mended),
    licence ? '' : 'The file does not state its licence. Give one with --mapping.',
  ].filter(Boolean)
}

export function outcomeAsText(outcome: SourceOutcome): string {
  const { status, path, source, kind, version = 1, message } = outcome
  const about = [kind, version > 1 && `edition ${version}`].filter(Boolean).join(', ')
  const heading = `${status.padEnd(9)} ${path}${source ? ` → ${source}` : ''}${about && ` (${about})`}${message ? `: ${message}` : ''}`
  return [heading, ...detailsOf(outcome).map((line) => `${' '.repeat(10)}${line}`)].map(printable).join('\n')
}

export function summaryOf({ buildings, dataset }: Rebuilt): string {
  const tables = dataset ? ` Its tables are in the dataset ${dataset}.` : ''
  return `The registry holds ${figure(buildings)} ${buildings === 1 ? 'building' : 'buildings'}.${tables}`
}
