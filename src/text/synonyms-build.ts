import { createRequire } from 'node:module'
import { toHiragana } from 'wanakana'
import { normalize } from './normalize.ts'
import { tokenize } from './tokens.ts'

// This runs in a child process: the dictionary is 14 MB of JSON, and what is kept of it is far less.
// It is the Sudachi synonym dictionary, by Works Applications, under the Apache License 2.0.

const MOST_SYNONYMS = 8
/** The dictionary's marks: a word that stands for its group, one that mostly means something else, and a deleted one. */
const [PLAIN, DELETED] = [0, 2]
/** These turn up inside unrelated words. */
const TOO_SHORT = /^(.|[ -~]{2}|[ァ-ヶー]{2}|[ぁ-ゖー]{2,3})$/u
const LATIN = /^[ -~]+$/

type Dictionary = { items: { midashi: string; expandControl: number }[] }[]

interface Word {
  written: string
  folded: string
  plain: boolean
  /** Every group that has a word which search cannot tell from this one, as it cannot tell `parking` from `park`. */
  senses: Set<Word[]>
}

function groupsOf(dictionary: Dictionary): Word[][] {
  const sensesByTokens = new Map<string, Set<Word[]>>()
  return dictionary.map(({ items }) => {
    const group: Word[] = []
    for (const { midashi, expandControl } of items.filter((item) => item.expandControl !== DELETED)) {
      const tokens = tokenize(midashi).join(' ')
      const senses = (sensesByTokens.get(tokens) ?? new Set()).add(group)
      sensesByTokens.set(tokens, senses)
      group.push({ written: midashi, folded: normalize(midashi), plain: expandControl === PLAIN, senses })
    }
    return group
  })
}

function canStandFor(word: Word, other: Word): boolean {
  if (!other.plain || other.folded === word.folded) return false
  if (TOO_SHORT.test(other.folded) && !isSameKana(word.folded, other.folded)) return false
  return [...other.senses].every((sense) => word.senses.has(sense))
}

const isSameKana = (a: string, b: string): boolean =>
  a.length > 1 && a.length === b.length && toHiragana(a, { passRomaji: true }) === toHiragana(b, { passRomaji: true })

/** A synonym must fit every sense of the word, since a query does not say which it means, and must add none. */
function synonymsIn(word: Word, [first = [], ...others]: Word[][]): string[] {
  const fitting = first
    .filter((other) => canStandFor(word, other))
    .filter(({ folded }) => others.every((group) => group.some((other) => other.folded === folded)))
  // A search for トイレ finds トイレット anyway.
  const isCovered = ({ folded }: Word): boolean =>
    !LATIN.test(folded) && [word, ...fitting].some((other) => other.folded !== folded && folded.includes(other.folded))
  return [...new Set(fitting.filter((other) => !isCovered(other)).map((other) => other.written))]
}

/** A line a headword, in order: the normalised word, then its synonyms, with tabs between. */
export async function buildSynonyms(): Promise<string> {
  // The package's entry for `import` names a file that it does not ship.
  const source: { fetchDictionary(): Promise<Dictionary> } = createRequire(import.meta.url)(
    'sudachi-synonyms-dictionary',
  )
  const headwords = new Map<string, { word: Word; groups: Word[][] }>()
  for (const group of groupsOf(await source.fetchDictionary())) {
    for (const word of group.filter(({ plain, folded }) => plain && !folded.includes(' '))) {
      headwords.set(word.folded, { word, groups: [...(headwords.get(word.folded)?.groups ?? []), group] })
    }
  }
  const lines = [...headwords.values()]
    .map(({ word, groups }) => [word.folded, ...synonymsIn(word, groups).slice(0, MOST_SYNONYMS)])
    .filter((line) => line.length > 1)
    .map((line) => `${line.join('\t')}\n`)
  return lines.sort().join('')
}
