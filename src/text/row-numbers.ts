import { normalize } from './normalize.ts'

const LONGEST_RANGE = 100

/** Rows as people type them: `3`, `2-4`, `２～４` or `2, 4`, and `0` or `none`. Undefined for anything else. */
export function parseRowNumbers(typed: string): number[] | undefined {
  const text = normalize(typed)
    .trim()
    .replace(/\s*[-~〜–−ー]\s*/g, '-')
  if (text === '0' || text === 'none') return []
  const rows: number[] = []
  for (const part of text.split(/[\s,、]+/)) {
    const [, first, last = first] = /^([1-9]\d{0,5})(?:-(\d{1,6}))?$/.exec(part) ?? []
    const length = Number(last) - Number(first) + 1
    if (!(length >= 1 && length <= LONGEST_RANGE)) return undefined
    rows.push(...Array.from({ length }, (_, index) => Number(first) + index))
  }
  return rows
}
