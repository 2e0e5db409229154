/** Writes a cell's number as text. */
export type NumberWriter = (value: number) => string

const range = (first: number, last: number, code: string): [number, string][] =>
  Array.from({ length: last - first + 1 }, (_, index) => [first + index, code])

/**
 * The built-in formats that are dates or times, which a file names by number alone (ECMA-376 part 1, 18.8.30).
 * 27 to 36 and 50 to 58 are the Japanese ones. Only their kind matters, as all are written the ISO way.
 */
export const BUILT_IN_DATE_FORMATS: ReadonlyMap<number, string> = new Map([
  ...range(14, 17, 'yyyy-mm-dd'),
  ...range(18, 21, 'h:mm:ss'),
  [22, 'yyyy-mm-dd h:mm:ss'],
  ...range(27, 31, 'yyyy-mm-dd'),
  ...range(32, 33, 'h:mm:ss'),
  ...range(34, 36, 'yyyy-mm-dd'),
  [45, 'h:mm:ss'],
  [46, '[h]:mm:ss'],
  [47, 'h:mm:ss'],
  ...range(50, 58, 'yyyy-mm-dd'),
])

const DAY_MS = 86_400_000
const UNIX_EPOCH_SERIAL = 25_569
const DAYS_FROM_1900_TO_1904 = 1462
const YEAR_10000_SERIAL = 2_958_466
// Excel counts a 29 February 1900 that never was.
const PHANTOM_LEAP_DAY = 60

/** A format decides only whether a number is a date, a time or a zero-padded code. It never rounds or decorates. */
export function numberWriter(format: string, date1904: boolean): NumberWriter {
  const tokens = format
    .replace(/"[^"]*"|[\\_*].|\[(?!(?:h+|m+|s+)\])[^\]]*\]|general|g\/標準|e[+-]/gi, '')
    .toLowerCase()
  if (/\[[hms]/.test(tokens)) return (value) => (value < 0 ? plainDecimal(value) : clock(value))
  const hasTime = /[hs]/.test(tokens)
  const hasDate = /[ydge]|aaa/.test(tokens) || (!hasTime && tokens.includes('m'))
  // Digit placeholders beside such letters mean a unit typed without quotes, as in 0.0kg. Seconds may have decimals.
  if ((hasDate || hasTime) && !/[0#?]/.test(tokens.replace(/s\.0+/g, ''))) {
    return (value) => dateOrTime(value, { hasDate, hasTime, date1904 }) ?? plainDecimal(value)
  }
  return codeWriter(format) ?? plainDecimal
}

/** To Excel's 15 significant digits, with no exponent. */
export function plainDecimal(value: number): string {
  let text = String(value)
  if (text.length > 15) text = String(Number(value.toPrecision(15)))
  if (!text.includes('e')) return text
  const [mantissa = '', exponent] = text.split('e')
  const [sign, digits, shift] = [value < 0 ? '-' : '', mantissa.replace(/\D/g, ''), Number(exponent)]
  return shift < 0 ? `${sign}0.${'0'.repeat(-shift - 1)}${digits}` : sign + digits.padEnd(shift + 1, '0')
}

/** A cell of a strict file holds a date as ISO text. */
export function serialOf(iso: string, date1904: boolean): number {
  if (/^T?\d\d:/.test(iso)) return Date.parse(`1970-01-01T${iso.replace(/^T|Z$/g, '')}Z`) / DAY_MS
  const serial = Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso) / DAY_MS + UNIX_EPOCH_SERIAL
  if (date1904) return serial - DAYS_FROM_1900_TO_1904
  return serial >= 2 && serial <= PHANTOM_LEAP_DAY ? serial - 1 : serial
}

function dateOrTime(
  value: number,
  kind: { hasDate: boolean; hasTime: boolean; date1904: boolean },
): string | undefined {
  const serial = kind.date1904 ? value + DAYS_FROM_1900_TO_1904 : value
  if (value < 0 || serial >= YEAR_10000_SERIAL - 1e-8) return undefined
  // Timetables run past midnight as 25:30.
  if (!kind.hasDate && value < PHANTOM_LEAP_DAY + 1) return clock(value)
  if (serial < 1) return kind.hasTime ? clock(value) : undefined
  if (Math.floor(serial) === PHANTOM_LEAP_DAY) return undefined
  const days = serial - UNIX_EPOCH_SERIAL + (serial < PHANTOM_LEAP_DAY ? 1 : 0)
  const iso = new Date(Math.round(days * DAY_MS)).toISOString().replace(/(\.000)?Z$/, '')
  return kind.hasTime ? iso : iso.replace('T00:00:00', '')
}

/** Hours, which may pass 24, then minutes and seconds. */
function clock(days: number): string {
  if (days >= YEAR_10000_SERIAL) return plainDecimal(days)
  const milliseconds = Math.round(days * DAY_MS)
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, '0')
  return hours + new Date(milliseconds).toISOString().slice(13, -1).replace('.000', '')
}

/** Formats such as `00000` and `000-0000` make a code of a whole number. */
function codeWriter(format: string): NumberWriter | undefined {
  // Excel's postal code format opens with conditions for the old, shorter codes.
  const section = format.split(';').find((candidate) => !/\[[<>=]/.test(candidate)) ?? ''
  const pattern = section.replace(/\[[^\]]*\]|_.|["\\]/g, '').trim()
  if (!/^0[0-]*0$/.test(pattern)) return undefined
  const width = pattern.replaceAll('-', '').length
  return (value) => {
    const text = plainDecimal(value)
    if (!Number.isInteger(value) || value < 0) return text
    const digits = [...text.padStart(width, '0')]
    return digits.splice(0, digits.length - width).join('') + pattern.replace(/0/g, () => digits.shift() ?? '')
  }
}
