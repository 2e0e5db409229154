import { fold, queryTerms, tokenize, UNSPACED } from './tokens.ts'

export interface Stretch {
  text: string
  isMatch: boolean
}

/** A character, with the marks that fold into it. */
const CHARACTER = /.[\p{M}ﾞﾟ]*/gsu
const SPACED_WORD = new RegExp(`(?:(?!${UNSPACED.source})[\\p{L}\\p{N}\\p{M}])+`, 'gu')

/** A text in stretches, each of which is a match for one of the words or has none. Joined, they are the text. */
export function highlight(text: string, words: string[]): Stretch[] {
  const marked = new Uint8Array(text.length)
  // Japanese matches by substring, across spaces and line breaks. `spans` says where each folded character came from.
  let folded = ''
  const spans: [number, number][] = []
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    folded += fold(character).trim()
    while (spans.length < folded.length) spans.push([index, index + character.length])
  }
  const stems = new Set<string>()
  for (const { word } of queryTerms(words.join(' '))) {
    const part = fold(word)
    if (!UNSPACED.test(part)) {
      for (const stem of tokenize(part)) stems.add(stem)
      continue
    }
    for (let at = folded.indexOf(part); at >= 0; at = folded.indexOf(part, at + part.length)) {
      marked.fill(1, spans[at]?.[0], spans[at + part.length - 1]?.[1])
    }
  }
  for (const { 0: word, index } of stems.size > 0 ? text.matchAll(SPACED_WORD) : []) {
    if (stems.has(tokenize(word).join(' '))) marked.fill(1, index, index + word.length)
  }

  const stretches: Stretch[] = []
  for (let start = 0; start < text.length; ) {
    const isMatch = marked[start] === 1
    const next = marked.indexOf(isMatch ? 0 : 1, start)
    const end = next < 0 ? text.length : next
    stretches.push({ text: text.slice(start, end), isMatch })
    start = end
  }
  return stretches
}
