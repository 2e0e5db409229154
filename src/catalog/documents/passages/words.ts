import type { Term } from '../../../text/tokens.ts'
import type { QueryWord } from '../../search/match.ts'

/** A synonym is worth this much of the word itself. */
const SYNONYM_WORTH = 0.5

export const anyForm = ({ term, synonyms }: QueryWord): Term => ({
  word: term.word,
  phrases: [term, ...synonyms].flatMap(({ phrases }) => phrases),
})

/** How often the tokens of a text, as `tokensOf` gives them, hold a term. */
function occurrences(tokens: string, { phrases }: Term): number {
  const counts = phrases.map(
    (phrase) => ` ${tokens} `.split(` ${phrase.tokens.join(' ')}${phrase.prefix ? '' : ' '}`).length - 1,
  )
  return Math.max(...counts)
}

/** The form in which some tokens hold a word, how often, and what that form is worth. */
export function findWord(tokens: string, word: QueryWord): { form: string; count: number; worth: number } | undefined {
  for (const form of [word.term, ...word.synonyms]) {
    const count = occurrences(tokens, form)
    if (count > 0) return { form: form.word, count, worth: word.rarity * (form === word.term ? 1 : SYNONYM_WORTH) }
  }
}

/** What the words that some tokens hold are worth together, each counted once. */
export const worthOf = (tokens: string, words: QueryWord[]): number =>
  words.reduce((sum, word) => sum + (findWord(tokens, word)?.worth ?? 0), 0)

/** The words, or their synonyms, that some tokens hold. */
export const formsIn = (tokens: string, words: QueryWord[]): string[] =>
  words.flatMap((word) => findWord(tokens, word)?.form ?? [])
