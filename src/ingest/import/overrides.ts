import type { TableOverrides } from '../../../generated/types.ts'

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function merge(before: unknown, after: unknown): unknown {
  if (!isRecord(after)) return after ?? before
  const earlier = isRecord(before) ? before : {}
  // In a fixed order, because the result is part of a reading's ID.
  const keys = [...new Set([...Object.keys(earlier), ...Object.keys(after)])].sort()
  const entries = keys.map((key) => [key, merge(earlier[key], after[key])]).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** New corrections on top of those that a resource has: setting one column's type keeps the others'. */
export const mergeOverrides = (before: TableOverrides, after: TableOverrides = {}): TableOverrides =>
  merge(before, after) ?? {}
