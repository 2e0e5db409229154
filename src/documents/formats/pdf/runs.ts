import type { Pdfium } from './pdfium.ts'
import { checkedGap, isEastAsian, type Spot, spotOf } from './spacing.ts'

/** The characters that one text object draws. */
export interface Run {
  object: number
  text: string
  /** What parts it from the run before: nothing, a space or a line break. */
  gap: string
  /** The file has a space before it, as against one that PDFium guessed. */
  followsSpace: boolean
  /** What the characters that the font does not map would be if their codes were Unicode. `UNMAPPED` holds their places. */
  unmapped: string
  first: Spot
  last: Spot
}

export const UNMAPPED = '\ufffd'
/** Stands for a hyphen at the end of a line. PDFium puts no line break after it. */
export const LINE_END_HYPHEN = '\u00ad'

const [HYPHEN_CODE, LINE_FEED, CARRIAGE_RETURN, SPACE] = [2, 10, 13, 32]

/** A page's text in the order that PDFium finds, a run for each text object. */
export function readRuns(pdfium: Pdfium, page: number): Run[] {
  const { api } = pdfium
  const textPage = api.FPDFText_LoadPage(page)
  const count = api.FPDFText_CountChars(textPage)
  const runs: Run[] = []
  let run: Run | undefined
  let followsSpace = false
  let [gap, firstIndex, lastIndex, lastCode] = ['', 0, 0, 0]
  const spot = (index: number): Spot => spotOf(pdfium, textPage, index)
  const lastSpot = (current: Run): Spot => (lastIndex > firstIndex ? spot(lastIndex) : current.first)

  for (let index = 0; index < count; index++) {
    const code = api.FPDFText_GetUnicode(textPage, index)
    const hasNoMapping = api.FPDFText_HasUnicodeMapError(textPage, index) === 1
    if (code <= SPACE && !hasNoMapping && !(code === HYPHEN_CODE && api.FPDFText_IsHyphen(textPage, index) === 1)) {
      if (code === LINE_FEED || code === CARRIAGE_RETURN) gap = '\n'
      else {
        gap ||= ' '
        followsSpace ||= api.FPDFText_IsGenerated(textPage, index) === 0
      }
      continue
    }
    const object = api.FPDFText_GetTextObject(textPage, index)
    const isBesideEastAsian = isEastAsian(code) || isEastAsian(lastCode)
    const isSpaceInDoubt = gap === ' ' && isBesideEastAsian && !followsSpace
    if (run?.object === object && gap !== '\n') {
      run.text += isSpaceInDoubt ? checkedGap(gap, lastSpot(run), spot(index), true) && gap : gap
    } else {
      const first = spot(index)
      if (run) {
        run.last = lastSpot(run)
        if (lastCode !== HYPHEN_CODE && (gap !== ' ' || isSpaceInDoubt)) {
          gap = checkedGap(gap, run.last, first, isBesideEastAsian)
        }
      }
      run = { object, text: '', gap, followsSpace, unmapped: '', first, last: first }
      runs.push(run)
      firstIndex = index
    }
    if (hasNoMapping || isMeaningless(code)) {
      run.text += UNMAPPED
      run.unmapped += String.fromCharCode(code)
    } else run.text += code === HYPHEN_CODE ? LINE_END_HYPHEN : String.fromCodePoint(code)
    gap = ''
    followsSpace = false
    lastIndex = index
    lastCode = code
  }
  if (run) run.last = lastSpot(run)
  api.FPDFText_ClosePage(textPage)
  return runs
}

/** A font may claim to map a character, and give the replacement character, a private-use one or a control code. */
function isMeaningless(code: number): boolean {
  if (code < 0xe000) return code >= 0x7f && code < 0xa0
  return code <= 0xf8ff || (code >= 0xfffd && code <= 0xffff) || code >= 0xf0000
}
