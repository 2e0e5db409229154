import type { Diff } from '../../../../generated/types.ts'
import { field, joinLines, plural } from './lines.ts'

const json = (value: unknown): string => JSON.stringify(value)

function section(title: string, count: number, lines: string[], header?: string[]): string[] {
  if (lines.length === 0) return []
  const heading = `${title}${lines.length < count ? ` (${lines.length} of ${count})` : ''}:`
  return [heading, ...(header ? [json(header)] : []), ...lines]
}

export function diffVersions({ from, to, table, columns, key, added, removed, changed, ...diff }: Diff): string {
  const named = (list: Diff['columns']['added']): string => list.map(({ name, type }) => `${name} (${type})`).join(', ')
  const changes = changed.rows.map(
    (row) =>
      `${json(row.key)} ${row.cells.map((cell) => `${cell.column}: ${json(cell.from)} → ${json(cell.to)}`).join('; ')}`,
  )
  return joinLines(
    `${to.resourceName}, table ${table}: version ${from.version} → ${to.version}`,
    `${plural(added.count, 'row')} added, ${removed.count} removed, ${changed.count} changed, ${diff.unchanged} the same.`,
    field('Matched by', key.join(', ')),
    field('Columns added', named(columns.added)),
    field('Columns removed', named(columns.removed)),
    field('Columns retyped', columns.retyped.map((each) => `${each.name} (${each.from} → ${each.to})`).join(', ')),
    ...diff.warnings.map((warning) => `Warning: ${warning}`),
    ...section('Added', added.count, added.rows.map(json), added.columns),
    ...section('Removed', removed.count, removed.rows.map(json), removed.columns),
    ...section('Changed', changed.count, changes),
    field('Sources', `${from.url} and ${to.url}`),
  )
}
