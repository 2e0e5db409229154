import { tokensOf } from '../../../documents/matching.ts'
import { wholeCharacters } from '../../../documents/passages.ts'
import type { QueryWord } from '../../search/match.ts'
import { worthOf } from './words.ts'

/** An excerpt much shorter than this answers nothing, so a small budget buys fewer passages instead. */
export const LEAST_EXCERPT = 100

/** The longest that any one text may be for all to fit in `budget`. Short ones leave their share to the others. */
export function longestAllowed(lengths: number[], budget: number): number {
  let left = budget
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index))
    if (length > share) return share
    left -= length
  }
  return budget
}

/** The `length` characters of a text that hold the most of the words, with some of what comes after them. */
export function excerpt(text: string, words: QueryWord[], length: number): string {
  if (text.length <= length) return text
  const step = Math.ceil(length / 4)
  const windows = Array.from({ length: Math.ceil((text.length - length) / step) + 1 }, (_, index) => {
    const start = wholeCharacters(text, Math.min(index * step, text.length - length))
    const part = text.slice(start, wholeCharacters(text, start + length))
    const opening = part.slice(0, length / 2)
    return { part, worth: worthOf(tokensOf(part), words), early: worthOf(tokensOf(opening), words) }
  })
  return windows.sort((a, b) => b.worth - a.worth || b.early - a.early)[0]?.part.trim() ?? ''
}
