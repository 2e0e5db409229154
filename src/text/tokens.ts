import { stem as englishStem } from 'porter2'
import { normalize } from './normalize.ts'

/** Tokens that must stand side by side. With `prefix`, the last may be the start of a longer token. */
export interface Phrase {
  tokens: string[]
  prefix: boolean
}

/** One word of a query, as typed. It matches where any of its phrases does. */
export interface Term {
  word: string
  phrases: Phrase[]
}

// Han, kana and Hangul. Text in these scripts has no reliable word breaks, so it is matched by substring.
export const UNSPACED =
  /[\u1100-\u11ff\u3005-\u3007\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\u{20000}-\u{3ffff}]/u
const RUN = /[\p{L}\p{N}\p{M}]+/gu
const LATIN_WORD = /[a-z]{3,}/g
const ENGLISH_WORD = /^[a-z]{3,}$/
const NOT_ASCII = /[^\0-\x7f]/
// Accents, and the selectors that pick a variant shape of a kanji in a personal or place name.
const IGNORED_MARKS = /[\u0300-\u036f]|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu
const ACCENTED = /[\u00c0-\u024f\u1e00-\u1eff]/g

/** `normalize`, without accents. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase()
  return normalize(text)
    .replace(ACCENTED, (letter) => letter.normalize('NFD'))
    .replace(IGNORED_MARKS, '')
}

function stem(word: string): string {
  const stemmed = ENGLISH_WORD.test(word) ? englishStem(word) : word
  // `AED` is no form of `a`.
  return stemmed.length > 1 ? stemmed : word
}

/** Every pair of neighbours, then the last character alone, so that each character starts a token. */
function pushBigrams(run: string, tokens: string[]): void {
  let previous = ''
  for (const character of run) {
    if (previous) tokens.push(previous + character)
    previous = character
  }
  tokens.push(previous)
}

/** The tokens to index for a text: bigrams where it is Japanese, Chinese or Korean, and stemmed words elsewhere. */
export function tokenize(text: string): string[] {
  const tokens: string[] = []
  for (const word of fold(text).split(/\s+/)) {
    const runs = word.match(RUN) ?? []
    if (UNSPACED.test(word)) {
      for (const run of runs) pushBigrams(run, tokens)
      for (const latin of word.match(LATIN_WORD) ?? []) tokens.push(stem(latin))
    } else {
      for (const run of runs) tokens.push(stem(run))
    }
  }
  return tokens
}

function substringPhrase(runs: string[]): Phrase {
  const tokens: string[] = []
  for (const run of runs) pushBigrams(run, tokens)
  // The text may go on where the query stops, so the query's last character need not end a run.
  const endsAlone = [...(runs.at(-1) ?? '')].length === 1
  return { tokens: endsAlone ? tokens : tokens.slice(0, -1), prefix: endsAlone }
}

function phrasesOf(word: string): Phrase[] {
  const folded = fold(word)
  const runs = folded.match(RUN)
  if (!runs) return []
  if (UNSPACED.test(folded)) return [substringPhrase(runs)]
  // `2020` is a word of "census 2020" and a substring of "2020年". One letter alone is only ever a word.
  const asWords = { tokens: runs.map(stem), prefix: false }
  return runs.join('').length > 1 ? [asWords, substringPhrase(runs)] : [asWords]
}

/** The distinct words of a query. Punctuation is never syntax, and a word of punctuation alone is left out. */
export function queryTerms(query: string): Term[] {
  const terms = new Map<string, Term>()
  for (const word of query.split(/[\s、。]+/)) {
    const phrases = phrasesOf(word)
    const key = JSON.stringify(phrases[0])
    if (phrases.length > 0 && !terms.has(key)) terms.set(key, { word, phrases })
  }
  return [...terms.values()]
}
