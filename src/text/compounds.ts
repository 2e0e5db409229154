const segmenter = new Intl.Segmenter('ja', { granularity: 'word' })

const COMPOUND = /^[\p{sc=Han}\p{sc=Katakana}ー]{3,}$/u
/** Endings that say how a thing is counted, and not what it is. */
const ENDING = /(?<=..)[数別率額代等]$/u

/** The words of a compound, less such an ending: `待機児童数` is `待機` and `児童`. Any other word has none. */
export function partsOf(word: string): string[] {
  if (!COMPOUND.test(word)) return []
  const parts: string[] = []
  for (const { segment } of segmenter.segment(word.replace(ENDING, ''))) {
    // One character is no word: `京都` is a part of `東京都` as much as of `京都府`.
    const previous = parts.at(-1)
    const joins = previous !== undefined && (segment.length === 1 || previous.length === 1)
    parts.push(joins ? parts.pop() + segment : segment)
  }
  return parts[0] === word ? [] : parts
}
