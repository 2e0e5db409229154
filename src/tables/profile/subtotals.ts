const MAX_PARTS = 200
/** How many times likelier than chance a match must be, for each row of the table. */
const CERTAINTY = 100

/**
 * The indexes of the rows whose figures are the sums of the rows just below or just above them. Tables mark such rows
 * by indenting the others, or not at all. An empty figure is given as 0.
 */
export function findSubtotals(rows: number[][]): number[] {
  const order = [...rows.keys()]
  const found = new Set([...closingSums(rows, order), ...closingSums(rows, order.toReversed())])
  return [...found].sort((a, b) => a - b)
}

/** A sum takes the place of its parts, so that a sum of sums is found too. */
function* closingSums(rows: number[][], order: number[]): Iterable<number> {
  const open: number[][] = []
  for (const index of order) {
    const row = rows[index] ?? []
    const parts = partsOf(row, open, CERTAINTY * rows.length)
    if (parts > 0) yield index
    open.splice(open.length - parts, parts, row)
  }
}

/** How many of the last rows add up to this one, or 0. Rates and averages do not add up, so half the columns will do. */
function partsOf(row: number[], open: number[][], neededOdds: number): number {
  const sums = row.map(() => 0)
  const needed = row.filter(Boolean).length / 2
  for (let parts = 1; parts <= Math.min(open.length, MAX_PARTS); parts++) {
    let [matches, passed, odds] = [0, 0, 1]
    for (const [column, figure] of row.entries()) {
      const part = open[open.length - parts]?.[column] ?? 0
      const sum = (sums[column] ?? 0) + part
      sums[column] = sum
      if (figure === 0 || part === figure) continue
      if (Math.abs(sum - figure) < 1e-6) {
        matches++
        odds *= Math.max(1, Math.abs(figure) / parts)
      } else if (sum > figure && figure > 0) passed++
    }
    // A row that only repeats its neighbour is no sum.
    if (parts === 1 && row.every((figure, column) => figure === sums[column])) return 0
    if (matches >= needed && odds >= neededOdds) return parts
    if (passed > needed) return 0
  }
  return 0
}
