/** The item with the lowest score, and the first of equals. */
export function least<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined
  let lowest = Number.POSITIVE_INFINITY
  for (const item of items) {
    const scored = score(item)
    if (scored < lowest) [best, lowest] = [item, scored]
  }
  return best
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key)
  if (group) group.push(value)
  else groups.set(key, [value])
}

/** Groups in order of first appearance. An item whose key is undefined is left out. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== undefined) addTo(groups, key, item)
  }
  return groups
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)]

/** The one item of a list, when there is no choice to make. */
export const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined)

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}

/** Orders by code unit, which no locale changes. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b))
