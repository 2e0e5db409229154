import { tokensOf } from '../../../documents/matching.ts'
import type { Passage } from '../../../documents/passages.ts'
import type { QueryWord } from '../../search/match.ts'
import { findWord, worthOf } from './words.ts'

// BM25's usual constants: how soon repeats of a word stop counting, and how much a long passage is held back.
const SATURATION = 1.2
const LENGTH_WEIGHT = 0.75
const USUAL_LENGTH = 700
const HEADING_WEIGHT = 0.5

/** BM25 over a passage's text, and a bonus for words in the headings above it. */
export function scorePassage({ text, headings }: Passage, words: QueryWord[]): number {
  const tokens = tokensOf(text)
  const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * text.length) / USUAL_LENGTH)
  const found = words.flatMap((word) => findWord(tokens, word) ?? [])
  const inText = found.reduce(
    (sum, { count, worth }) => sum + (worth * count * (SATURATION + 1)) / (count + damping),
    0,
  )
  return inText + HEADING_WEIGHT * worthOf(tokensOf(headings.join('\t')), words)
}
