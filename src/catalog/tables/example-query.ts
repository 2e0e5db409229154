import type { TableProfile } from '../../../generated/types.ts'
import { quoteName } from '../../tables/duckdb.ts'

/** It sums nothing, since a table may hold its own totals. */
export function exampleQuery({ columns }: TableProfile): string {
  const category = columns.find(({ role }) => role === 'category')
  if (category) return `SELECT ${quoteName(category.name)}, count(*) FROM data GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10`
  const first = columns.slice(0, 5).map(({ name }) => quoteName(name))
  return `SELECT ${first.join(', ')} FROM data LIMIT 10`
}
