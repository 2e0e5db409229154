import type { Pdfium } from './pdfium.ts'

/** The centre and size of a character, in points from the page's bottom left. */
export interface Spot {
  x: number
  y: number
  size: number
}

/** The characters that one text object draws. */
export interface Run {
  object: number
  text: string
  /** What parts it from the run before: nothing, a space or a line break. */
  gap: string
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
  let [gap, firstIndex, lastIndex] = ['', 0, 0]
  const endRun = (): void => {
    if (run && lastIndex > firstIndex) run.last = spotOf(pdfium, textPage, lastIndex)
  }

  for (let index = 0; index < count; index++) {
    const code = api.FPDFText_GetUnicode(textPage, index)
    const hasNoMapping = api.FPDFText_HasUnicodeMapError(textPage, index) === 1
    if (code <= SPACE && !hasNoMapping && !(code === HYPHEN_CODE && api.FPDFText_IsHyphen(textPage, index) === 1)) {
      if (code === LINE_FEED || code === CARRIAGE_RETURN) gap = '\n'
      else gap ||= ' '
      continue
    }
    const object = api.FPDFText_GetTextObject(textPage, index)
    if (run?.object === object && gap !== '\n') run.text += gap
    else {
      endRun()
      const first = spotOf(pdfium, textPage, index)
      run = { object, text: '', gap, unmapped: '', first, last: first }
      runs.push(run)
      firstIndex = index
    }
    if (hasNoMapping || isMeaningless(code)) {
      run.text += UNMAPPED
      run.unmapped += String.fromCharCode(code)
    } else run.text += code === HYPHEN_CODE ? LINE_END_HYPHEN : String.fromCodePoint(code)
    gap = ''
    lastIndex = index
  }
  endRun()
  api.FPDFText_ClosePage(textPage)
  return runs
}

/** A font may claim to map a character, and give the replacement character, a private-use one or a control code. */
function isMeaningless(code: number): boolean {
  if (code < 0xe000) return code >= 0x7f && code < 0xa0
  return code <= 0xf8ff || (code >= 0xfffd && code <= 0xffff) || code >= 0xf0000
}

function spotOf({ api, out, float }: Pdfium, textPage: number, index: number): Spot {
  api.FPDFText_GetLooseCharBox(textPage, index, out)
  const [left, top, right, bottom] = [float(0), float(1), float(2), float(3)]
  return { x: (left + right) / 2, y: (top + bottom) / 2, size: Math.max(right - left, top - bottom) }
}
