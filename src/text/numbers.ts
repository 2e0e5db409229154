export type DecimalMark = '.' | ','

export type NumberNotation = 'full-width' | 'triangle' | 'thousands' | 'decimal comma' | 'exponent'

export interface WrittenNumber {
  /** The exact value in plain digits, such as `-1234.50`. Leading zeros are kept. */
  plain: string
  /** How its writing differed from that. */
  notations: NumberNotation[]
}

const numberPattern = (thousands: string, decimal: string): RegExp =>
  new RegExp(
    `^(?:([-+−‐–△▲]) *)?([1-9]\\d{0,2}([${thousands} '’])\\d{3}(?:\\3\\d{3})*|\\d*)(?:[${decimal}](\\d+))?(?:[eE]([-+]?\\d{1,3}))?$`,
  )
const PATTERNS = { '.': numberPattern(',', '.'), ',': numberPattern('.', ',') }

/** Narrows full-width ASCII and odd spaces. NFKC would also make digits of ① and ², which are not. */
export function narrow(text: string): string {
  return text.replace(/[！-～\u3000\u00a0\u2009\u202f]/g, (wide) =>
    wide >= '！' ? String.fromCharCode(wide.charCodeAt(0) - 0xfee0) : ' ',
  )
}

/** Reads a number as tables write it: `1,234.5`, `１２３`, `△12`, `1.2e-3`, or with a decimal comma `1.234,5`. */
export function parseNumber(text: string, decimalMark: DecimalMark = '.'): WrittenNumber | undefined {
  const match = PATTERNS[decimalMark].exec(text) ?? PATTERNS[decimalMark].exec(narrow(text).trim())
  if (!match) return undefined
  const [written, sign = '+', grouped = '', , fraction = '', exponent] = match
  if (!grouped && !fraction) return undefined
  // 12E3 is more often a code than 12,000: programs write 1.2E4 or 12E+3.
  if (/^\d+E\d+$/.test(written)) return undefined
  const whole = grouped.replace(/\D/g, '')
  const notations: NumberNotation[] = []
  if (written !== text && /[！-～]/.test(text)) notations.push('full-width')
  if (sign === '△' || sign === '▲') notations.push('triangle')
  if (whole !== grouped) notations.push('thousands')
  if (fraction && decimalMark === ',') notations.push('decimal comma')
  if (exponent) notations.push('exponent')
  const digits = exponent ? shiftPoint(whole, fraction, Number(exponent)) : joinDigits(whole, fraction)
  return { plain: sign === '+' ? digits : `-${digits}`, notations }
}

const joinDigits = (whole: string, fraction: string): string => (fraction ? `${whole || '0'}.${fraction}` : whole)

function shiftPoint(whole: string, fraction: string, exponent: number): string {
  const point = whole.length + exponent
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0')
  const at = Math.max(0, point)
  return joinDigits(digits.slice(0, at).replace(/^0+(?=\d)/, ''), digits.slice(at).replace(/0+$/, '')) || '0'
}

const MISSING_MARK =
  /^(?:[-‐‑–—―−－ー─ｰ]{1,3}|[…‥]{1,2}|[.・･]{1,3}|[*＊]{1,6}|[xXｘＸ:]|n\/?[ad]|n\.[ad]\.|\[[cuwxz]\]|\((?:[dnsxz]|na)\)|-{4,7}|nan|null|\\N|#(?:N\/A|DIV\/0!|VALUE!|REF!|NUM!|NAME\?|NULL!))$/i

/** Whether a cell is what statistics print in place of a figure: none, unknown, withheld or not applicable. */
export function isMissingMark(text: string): boolean {
  return text.length <= 7 && MISSING_MARK.test(text)
}
