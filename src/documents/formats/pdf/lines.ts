import { settleFonts } from './fonts.ts'
import type { Pdfium } from './pdfium.ts'
import { moveRubyAside } from './ruby.ts'
import { LINE_END_HYPHEN, type Run, readRuns, UNMAPPED } from './runs.ts'
import { mendVerticalText } from './vertical.ts'

export interface Line {
  text: string
  /** The height of its middle above the page's bottom, in points. */
  y: number
  runs: Run[]
}

// Fonts share a glyph between a kanji and a radical, and often map it to the radical. NFKC leaves these ones alone.
const RADICALS = '⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲'
const KANJI = '民虎西長青食骨鬼麦黄斉歯竜亀'
// Radicals, ligatures, and the forms that punctuation takes in vertical text.
const GLYPH_FORMS = /[\u2e80-\u2fdf\ufb00-\ufb06\ufe10-\ufe19\ufe30-\ufe48]/g
const BROKEN_WORD = new RegExp(`(?<=(?:^|[\\s(“"])\\p{L}{2,40})${LINE_END_HYPHEN}(?=\\p{Ll})`, 'gu')

/** A page's lines in reading order, and how many characters had to be left out of them. */
export function readLines(pdfium: Pdfium, page: number): { lines: Line[]; leftOut: number } {
  const found = readRuns(pdfium, page)
  settleFonts(pdfium, found)
  const groups: Run[][] = []
  for (const run of moveRubyAside(mendVerticalText(pdfium, page, found))) {
    if (run.gap === '\n' || !groups.at(-1)?.push(run)) groups.push([run])
  }
  const lines = groups
    .map((runs) => ({ text: textOf(runs), y: runs[0]?.first.y ?? 0, runs }))
    .filter(({ text }) => text)
  const leftOut = found.reduce(
    (sum, { text }) => sum + (text.includes(UNMAPPED) ? text.split(UNMAPPED).length - 1 : 0),
    0,
  )
  // The punctuation that survives on an unreadable page is not text.
  const isReadable = leftOut === 0 || lines.some(({ text }) => /[\p{L}\p{N}]/u.test(text))
  return { lines: isReadable ? lines : [], leftOut }
}

export function textOf(runs: Run[]): string {
  let text = ''
  for (const run of runs) text += run.gap + run.text
  // A hyphen that only split a word goes. One in a URL, or before a capital, belongs there.
  if (text.includes(LINE_END_HYPHEN)) text = text.replace(BROKEN_WORD, '').replaceAll(LINE_END_HYPHEN, '-')
  return text
    .replaceAll(UNMAPPED, '')
    .replace(GLYPH_FORMS, (form) => KANJI[RADICALS.indexOf(form)] ?? form.normalize('NFKC'))
    .trim()
}
