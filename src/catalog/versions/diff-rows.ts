import { BadRequest } from '../../../generated/problems.ts'
import type { Diff } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import type { Cell, StoredTable } from '../../context/sql.ts'
import { type Comparison, compareStatement, rowsStatement, type Side } from './diff-statements.ts'

/** A larger pair of tables is compared a share at a time, which keeps each statement within the sandbox's limits. */
const CELLS_AT_ONCE = 6_000_000
const BYTES_AT_ONCE = 150 * 2 ** 20
/** Each share reads both tables through. */
const MOST_SHARES = 50
const BYTES_A_SIDE = 2 * 2 ** 20

type Kind = 'added' | 'removed' | 'changed'

/** A row that differs: its place in the later version, or if it was removed in the earlier. */
interface Difference {
  place: number
  earlier: number
  columns: number[]
}

type Tables = Record<Side, StoredTable & { fileBytes: number }>
type Window = { offset: number; limit: number }
type Found = Record<Kind, { count: number; rows: Difference[] }>

async function compare(context: Context, tables: Tables, comparison: Comparison, window: Window): Promise<Found> {
  const { offset, limit } = window
  const cells = (tables.earlier.rowCount + tables.later.rowCount) * (comparison.shared.length + 1)
  const bytes = tables.earlier.fileBytes + tables.later.fileBytes
  const shares = Math.ceil(Math.max(cells / CELLS_AT_ONCE, bytes / BYTES_AT_ONCE))
  if (shares > MOST_SHARES)
    throw new BadRequest(
      'The two versions are past the limit of 300 million cells or 7 GB together. Export each as Parquet, and compare those.',
    )
  const found: Found = {
    added: { count: 0, rows: [] },
    removed: { count: 0, rows: [] },
    changed: { count: 0, rows: [] },
  }
  for (let share = 0; share < shares; share++) {
    const statement = compareStatement(comparison, share, shares, offset + limit)
    const { rows } = await context.sql.query(statement, tables, { maxRows: 3, maxBytes: Infinity }, context.signal?.())
    for (const [kind, count, first] of rows as unknown as [Kind, number, Difference[]][]) {
      const sorted = [...found[kind].rows, ...first].sort((a, b) => a.place - b.place)
      found[kind] = { count: found[kind].count + count, rows: sorted.slice(0, offset + limit) }
    }
  }
  for (const kind of Object.values(found)) kind.rows = kind.rows.slice(offset)
  return found
}

async function rowsAt(context: Context, tables: Tables, side: Side, places: number[]): Promise<Map<Cell, Cell[]>> {
  if (places.length === 0) return new Map()
  const statement = rowsStatement(side, tables[side].columns, places)
  const limits = { maxRows: places.length, maxBytes: BYTES_A_SIDE }
  const { rows } = await context.sql.query(statement, tables, limits, context.signal?.())
  return new Map(rows.map(([place = null, ...cells]) => [place, cells]))
}

/** Counts the rows that differ, and lists those in the window. `cut` says that they were too wide to list them all. */
export async function diffRows(
  context: Context,
  tables: Tables,
  comparison: Comparison,
  window: Window,
): Promise<Pick<Diff, Kind | 'unchanged'> & { cut: boolean }> {
  const { added, removed, changed } = await compare(context, tables, comparison, window)
  const wanted = {
    earlier: [...removed.rows, ...changed.rows].map(({ earlier }) => earlier),
    later: [...added.rows, ...changed.rows].map(({ place }) => place),
  }
  // In turn, so that the instance that compared the tables can serve these too.
  const earlier = await rowsAt(context, tables, 'earlier', wanted.earlier)
  const later = await rowsAt(context, tables, 'later', wanted.later)
  const names = (side: Side): string[] => tables[side].columns.map(({ name }) => name)
  const whole = (side: Side, rows: Map<Cell, Cell[]>, { count, rows: listed }: Found[Kind]) => ({
    count,
    columns: names(side),
    rows: listed.map(({ place }) => rows.get(place)).filter((row) => row !== undefined),
  })
  const [earlierNames, laterNames] = [names('earlier'), names('later')]
  const changedRows = changed.rows.flatMap((row) => {
    const [from, to] = [earlier.get(row.earlier), later.get(row.place)]
    if (!from || !to) return []
    const cells = comparison.shared
      .filter((_, index) => row.columns.includes(index))
      .map(({ name }) => ({ column: name, from: from[earlierNames.indexOf(name)], to: to[laterNames.indexOf(name)] }))
    return { key: comparison.key.map(({ name }) => to[laterNames.indexOf(name)]), cells }
  })
  return {
    added: whole('later', later, added),
    removed: whole('earlier', earlier, removed),
    changed: { count: changed.count, rows: changedRows },
    unchanged: tables.later.rowCount - added.count - changed.count,
    cut: earlier.size < wanted.earlier.length || later.size < wanted.later.length,
  }
}
