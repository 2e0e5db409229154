import { japanese, pdf } from '../../../test/documents/formats/fixtures/pdf.ts'

const VOCABULARY = 50_000
const LINES = 12
const WORDS_A_LINE = 10

/** The made-up word of two kanji that is nth by frequency, from 1. */
export const word = (rank: number): string =>
  String.fromCodePoint(...[rank % 250, 250 + Math.floor(rank / 250)].map((index) => KANJI[index] ?? 0))

/** Kanji that Shift_JIS has, so that the PDF's font maps them all. */
const KANJI = Array.from({ length: 5 * 94 }, (_, index) => {
  const code = Uint8Array.of(0xb0 + Math.floor(index / 94), 0xa1 + (index % 94))
  return new TextDecoder('euc-jp').decode(code).codePointAt(0)
})

/** A PDF whose words follow Zipf's law, as those of real text do. The same seed gives the same file. */
export function report(seed: number, pageCount: number): Buffer {
  let state = seed * 7919 + 1
  const nextWord = (): string => {
    state = (state * 48_271) % 2_147_483_647
    return word(Math.floor(VOCABULARY ** (state / 2_147_483_647)))
  }
  const line = (_: unknown, row: number): string =>
    japanese(`${Array.from({ length: WORDS_A_LINE }, nextWord).join('の')}。`, 50, 780 - row * 18)
  return pdf({ pages: Array.from({ length: pageCount }, () => Array.from({ length: LINES }, line).join('')) })
}
