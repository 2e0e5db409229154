import { hash } from 'node:crypto'
import { normalize } from './normalize.ts'

const LONGEST = 80

/**
 * A name for URLs, in `a-z`, digits, `-` and `_`. A name that loses letters on the way, as a Japanese one does, ends in
 * its own hash, so that different names give different slugs and one name always gives the same.
 */
export function slugOf(name: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,99}$/.test(name)) return name
  const folded = normalize(name).trim()
  const plain = folded.normalize('NFD').replace(/[\u0300-\u036f]/g, '')
  const kept = (plain.match(/[a-z0-9][a-z0-9_]*/g) ?? []).join('-')
  if (kept && kept.length <= LONGEST && !/[^\p{ASCII}\p{P}\s]/u.test(plain)) return kept
  return [kept.slice(0, LONGEST).replace(/-$/, ''), hash('sha256', folded).slice(0, 10)].filter(Boolean).join('-')
}

/** The first of `name`, `name-2`, `name-3` and so on that is not taken. */
export async function freeName(name: string, isTaken: (name: string) => Promise<boolean> | boolean): Promise<string> {
  let free = name
  for (let count = 2; await isTaken(free); count++) free = `${name}-${count}`
  return free
}
