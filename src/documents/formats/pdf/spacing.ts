import type { Pdfium } from './pdfium.ts'

/** Where a character's centre is, in points from the page's bottom left. `size` is its height or, if more, its width. */
export interface Spot {
  x: number
  y: number
  width: number
  size: number
}

export function spotOf({ api, out, float }: Pdfium, textPage: number, index: number): Spot {
  api.FPDFText_GetLooseCharBox(textPage, index, out)
  const [left, top, right, bottom] = [float(0), float(1), float(2), float(3)]
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    size: Math.max(right - left, top - bottom),
  }
}

/** Kanji, kana and their punctuation, which are written without spaces. Korean has spaces. */
export function isEastAsian(code: number): boolean {
  return code >= 0x2e80 && (code <= 0x9fff || (code >= 0xf900 && code <= 0xfaff) || (code >= 0xfe10 && code <= 0xffef))
}

/**
 * Corrects the gap that PDFium guessed between two characters. It breaks the line after a superscript, misses some
 * real breaks, and takes the thin space that typesetters put between Japanese and Latin for a real one: ２ 次利用.
 */
export function checkedGap(gap: string, before: Spot, after: Spot, isBesideEastAsian: boolean): string {
  const size = Math.max(before.size, after.size)
  const [across, down] = [(after.x - before.x) / size, Math.abs(after.y - before.y) / size]
  if (down > 0.7 && Math.abs(across) > 0.7) return '\n'
  const clearance = across - (before.width + after.width) / 2 / size
  if (gap === '' || down > 0.5 || across <= 0 || clearance > 1) return gap
  return clearance < (isBesideEastAsian ? 0.4 : 0.12) ? '' : ' '
}

/** How many characters' heights `lower` is below `upper`, if they are in one column. */
export function dropBetween(upper: Spot, lower: Spot): number | undefined {
  const size = Math.max(upper.size, lower.size)
  const drop = (upper.y - lower.y) / size
  return drop > 0.15 && Math.abs(upper.x - lower.x) < size * 0.6 ? drop : undefined
}
