import type { Pdfium } from './pdfium.ts'
import { type Run, UNMAPPED } from './runs.ts'

const SYMBOLIC_FLAG = 4
const BEYOND_LATIN = /[\u0400-\u1dff\u2e80-\ud7ff\uff00-\uffef]/
const WORD = /[a-z]{3}|[A-Z]{3}/
const FIGURE = /^[^\dA-Za-z]{0,3}\d[\d.,:/~–-]*[A-Za-z]{0,2}[%)\]*"',.;:]*$/
// Subset fonts number their glyphs from 33 up, so junk is thick with the first ASCII signs.
const FIRST_SIGNS = /[!"#$%&'*+]/g

/**
 * Settles, a font at a time, which characters of a page mean something. Where a font has no map to Unicode, PDFium
 * passes its codes off as text, flagged or not. They may be junk, and they may be plain ASCII.
 */
export function settleFonts(pdfium: Pdfium, runs: Run[]): void {
  const fonts = new Map<number, Run[]>()
  for (const run of runs) {
    const font = pdfium.api.FPDFTextObj_GetFont(run.object)
    if (!fonts.get(font)?.push(run)) fonts.set(font, [run])
  }
  for (const [font, own] of fonts) {
    const text = own.map((run) => run.text).join(' ')
    const unmapped = own.map((run) => run.unmapped).join('')
    if (readsAsWords(unmapped)) own.forEach(trustCodes)
    else if (!BEYOND_LATIN.test(text) && (isMostlyUnmapped(text, unmapped) || isJunk(pdfium, font, text))) {
      for (const run of own) run.text = run.text.replace(/\S/g, UNMAPPED)
    }
  }
}

/** TeX's bitmap fonts have no map, and their codes are ASCII. */
function readsAsWords(codes: string): boolean {
  const small = codes.replace(/[^a-z]/g, '')
  const vowelShare = small.replace(/[^aeiou]/g, '').length / small.length
  return small.length >= 6 && small.length >= codes.replaceAll(' ', '').length * 0.6 && vowelShare >= 0.28
}

function trustCodes(run: Run): void {
  let next = 0
  run.text = run.text.replaceAll(UNMAPPED, () => run.unmapped.charAt(next++).replace(/[^ -~]/, UNMAPPED))
}

/** The codes of such a font that do pass for letters do so by chance. */
function isMostlyUnmapped(text: string, unmapped: string): boolean {
  if (unmapped.length === 0) return false
  const rest = text.replaceAll(UNMAPPED, '').replaceAll(' ', '')
  return unmapped.length * 2 >= rest.length && isGibberish(text.replaceAll(UNMAPPED, '!'))
}

/** PDFium reads the codes of a symbolic TrueType font as Mac Roman, and flags nothing. */
function isJunk(pdfium: Pdfium, font: number, text: string): boolean {
  const { api, out, integer } = pdfium
  if (!(api.FPDFFont_GetFlags(font) & SYMBOLIC_FLAG) || new Set(text.match(FIRST_SIGNS)).size < 3) return false
  if (!isGibberish(text) || api.FPDFFont_GetIsEmbedded(font) !== 1) return false
  const program = pdfium.bytes((buffer, size) => api.FPDFFont_GetFontData(font, buffer, size, out) && integer(0))
  return ['\0\x01\0\0', 'true'].includes(program.toString('latin1', 0, 4))
}

/** Most of it is neither words nor figures. Short tokens and leaders such as `.....` say nothing either way. */
function isGibberish(text: string): boolean {
  let balance = 0
  for (const token of text.split(' ')) {
    if (WORD.test(token) || FIGURE.test(token)) balance -= token.length
    else if (new Set(token).size > 2) balance += token.length
  }
  return balance > 0
}
