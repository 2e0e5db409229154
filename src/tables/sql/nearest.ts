import { distance } from 'fastest-levenshtein'
import { normalize } from '../../text/normalize.ts'

/** The name most like a wrong one. People leave out units, so one that holds it beats one that resembles it. */
export function nearest(wrong: string, names: string[]): string | undefined {
  const wanted = normalize(wrong).slice(0, 200)
  const unlikeness = (name: string): number =>
    distance(wanted, name) / Math.max(wanted.length, name.length) - Number(name.includes(wanted))
  return names.map((name) => ({ name, score: unlikeness(normalize(name)) })).sort((a, b) => a.score - b.score)[0]?.name
}

export function noSuchColumn(wrong: string, names: string[]): string {
  const near = nearest(wrong, names)
  return `There is no column "${wrong}".${near === undefined ? '' : ` The nearest is "${near}".`}`
}
