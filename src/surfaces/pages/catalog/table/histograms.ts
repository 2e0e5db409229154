import type { ColumnProfile } from '../../../../../generated/types.ts'
import type { Context } from '../../../../context/context.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { quoteName } from '../../../../tables/duckdb.ts'
import { attempt, isRefusal } from '../asking.tsx'
import type { OpenTable } from '../resource/open-file.ts'
import { isNumeric, isTemporal } from './grid.tsx'

const MOST_BINS = 24

/** The SQL for the bin of a column's value, and how many bins there are. Whole numbers get bins of equal whole width. */
function binning(column: ColumnProfile): { bin: string; count: number } | undefined {
  const seconds = (text = ''): number => Date.parse(`${text.replace(' ', 'T')}${text.includes(' ') ? 'Z' : ''}`) / 1000
  const read = isTemporal(column) ? seconds : Number
  const [least, span] = [read(column.min), read(column.max) - read(column.min)]
  if (!(isNumeric(column) || isTemporal(column)) || !(span > 0 && span < Infinity)) return undefined
  const isWhole = column.type.includes('INT')
  const width = isWhole ? Math.ceil((span + 1) / MOST_BINS) : span / MOST_BINS
  const value = isTemporal(column) ? `epoch(${quoteName(column.name)})` : `${quoteName(column.name)}::DOUBLE`
  return {
    bin: `floor((${value} - (${least})) / ${width})::INT`,
    count: isWhole ? Math.floor(span / width) + 1 : MOST_BINS,
  }
}

/** How the values of each number or date column are spread, by name. Empty if the sandbox is busy: they only decorate. */
export async function histogramsOf(
  { at }: OpenTable,
  columns: ColumnProfile[],
  context: Context,
): Promise<Map<string, number[]>> {
  const binned = columns.flatMap((column) => {
    const bins = binning(column)
    return bins ? { name: column.name, ...bins } : []
  })
  if (binned.length === 0) return new Map()
  const sql = `SELECT ${binned.map(({ bin }) => `map_entries(histogram(${bin}))`).join(', ')} FROM data`
  const result = await attempt(() => invoke('queryResource', { ...at, sql, max_rows: 1, max_bytes: 1e6 }, context))
  if (isRefusal(result)) return new Map()
  const [entries = []] = result.rows as { key: number; value: number }[][][]
  return new Map(
    binned.map(({ name, count }, index) => {
      const counts = Array<number>(count).fill(0)
      for (const { key, value } of entries[index] ?? []) {
        // The greatest value lies on the last bin's far edge.
        const bin = Math.max(0, Math.min(key, count - 1))
        counts[bin] = (counts[bin] ?? 0) + value
      }
      return [name, counts]
    }),
  )
}
