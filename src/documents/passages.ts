import type { Block } from './document.ts'

/** A block, or a piece of a long one. */
export interface Passage extends Block {
  /** Where it starts in a text that has one character between blocks, so only pieces of one block touch. */
  offset: number
}

const PROSE_CHARACTERS = 1200
/** Rows are cited by number, which is known only for a whole block. So only a single long row is ever cut. */
export const MOST_CHARACTERS = 2000

/** Best first. A plain line break comes late, because Japanese lines break in the middle of words. */
const BREAKS = [/\n\s*\n/g, /[。．.!?！？]\s*\n/g, /[。．]|[.!?] /g, /[^\p{Lo}\p{Lm}]\n/gu, /[、，]/g, /\n/g, /\s/g]

/** `length`, or one less where that would part a surrogate pair. */
export const wholeCharacters = (text: string, length: number): number =>
  (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length

/** The length of a piece from the start of `text`: over half of `most`, and up to the best break. */
function pieceLength(text: string, most: number): number {
  const least = Math.floor(most / 2)
  const tail = text.slice(least, most)
  for (const pattern of BREAKS) {
    const last = [...tail.matchAll(pattern)].at(-1)
    if (last) return least + last.index + last[0].length
  }
  return wholeCharacters(text, most)
}

/** Cuts blocks into pieces that are short enough to be an answer. Joined, a block's pieces are its text. */
export function* passagesOf(blocks: Block[]): Generator<Passage> {
  let offset = 0
  for (const block of blocks) {
    const most = block.rows ? MOST_CHARACTERS : PROSE_CHARACTERS
    let rest = block.text
    do {
      // The last two pieces share what is left, so that neither is a scrap.
      const length = rest.length <= most ? rest.length : pieceLength(rest, Math.min(most, Math.ceil(rest.length * 0.7)))
      yield { ...block, offset, text: rest.slice(0, length) }
      offset += length
      rest = rest.slice(length)
    } while (rest)
    offset++
  }
}
