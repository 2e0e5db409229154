import type { ColumnConversion } from '../../../generated/types.ts'
import { type DateNotation, type DateOrder, parseDate } from '../../text/dates.ts'
import { type DecimalMark, type NumberNotation, parseNumber } from '../../text/numbers.ts'

export type ReadingName = 'point' | 'comma' | 'day' | 'month' | 'boolean'

/** One way to read a column's cells. It is tried on each cell until one fails, and learns the type as it goes. */
export interface Reading {
  readonly name: ReadingName
  /** The cell as DuckDB reads it, or nothing if it cannot be read this way. */
  read(cell: string): string | undefined
  /** The type that holds every cell so far exactly, if there is one. */
  type(): string | undefined
  conversions(): ColumnConversion[]
}

export class Tally<Key extends string = string> extends Map<Key, number> {
  add(key: Key): void {
    this.set(key, (this.get(key) ?? 0) + 1)
  }

  describe(describe: (key: Key) => string): ColumnConversion[] {
    return [...this].map(([key, count]) => ({ description: describe(key), count }))
  }
}

const NUMBER_CONVERSIONS: Record<NumberNotation, string> = {
  'full-width': 'full-width digits read as digits',
  triangle: '△ or ▲ read as a minus sign',
  thousands: 'thousands separators removed',
  'decimal comma': 'decimal comma read as a decimal point',
  exponent: 'exponent written out',
}
const [MINUS, POINT, ZERO, NINE] = [45, 46, 48, 57]
/** The digits that DuckDB keeps in 64 bits and in 128. */
const [NARROW_DIGITS, WIDE_DIGITS] = [18, 38]
const DOUBLE_DIGITS = 15

export class NumberReading implements Reading {
  readonly name: ReadingName
  /** Whether a cell is written as no quantity is: `007`, or a telephone number's `+81…`. */
  sawCode = false
  /** Whether a cell has more after its point than the zeros of `12.0`. */
  hasFractions = false
  scale = 0
  wholeDigits = 0
  fewestWholeDigits = Number.POSITIVE_INFINITY
  readonly notations = new Tally<NumberNotation>()
  private readonly mark: DecimalMark
  private fitsDouble = true

  constructor(mark: DecimalMark) {
    this.mark = mark
    this.name = mark === '.' ? 'point' : 'comma'
  }

  read(cell: string): string | undefined {
    const point = plainPoint(cell)
    if (point === cell.length || (point > 0 && this.mark === '.')) return this.measure(cell, point)
    const number = parseNumber(cell, this.mark)
    if (!number) return undefined
    for (const notation of number.notations) this.notations.add(notation)
    if (/^\+\d{10}/.test(cell)) this.sawCode = true
    return this.measure(number.plain, plainPoint(number.plain))
  }

  type(): string | undefined {
    const digits = this.wholeDigits + this.scale
    if (this.scale === 0 && digits <= NARROW_DIGITS) return 'BIGINT'
    // Computed figures have 15 to 17 digits at any size: more places than a decimal can be multiplied in.
    if (this.fitsDouble && digits > (this.scale === 0 ? WIDE_DIGITS : NARROW_DIGITS)) return 'DOUBLE'
    return digits <= WIDE_DIGITS ? `DECIMAL(${digits},${this.scale})` : undefined
  }

  conversions(): ColumnConversion[] {
    return this.notations.describe((notation) => NUMBER_CONVERSIONS[notation])
  }

  private measure(plain: string, point: number): string {
    const whole = plain.charCodeAt(0) === MINUS ? point - 1 : point
    if (point > 1 && plain.charCodeAt(0) === ZERO) this.sawCode = true
    if (whole > this.wholeDigits) this.wholeDigits = whole
    if (whole < this.fewestWholeDigits) this.fewestWholeDigits = whole
    if (plain.length - point - 1 > this.scale) this.scale = plain.length - point - 1
    if (!this.hasFractions && point < plain.length) this.hasFractions = /[1-9]/.test(plain.slice(point))
    if (plain.length > DOUBLE_DIGITS && this.fitsDouble) this.fitsDouble = survivesDouble(plain)
    return plain
  }
}

/** Where the point is in a plain number such as `-12.5`: its length if it has none, and -1 if it is not one. */
function plainPoint(cell: string): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0
  let point = cell.length
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at)
    if (code >= ZERO && code <= NINE) continue
    if (code !== POINT || point < at || at === cell.length - 1) return -1
    point = at
  }
  return point > start ? point : -1
}

function survivesDouble(plain: string): boolean {
  const significant = (digits: string): string => digits.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '')
  const printed = String(Number(plain))
  return printed === plain || significant(printed) === significant(plain)
}

const DATE_CONVERSIONS: Record<Exclude<DateNotation, 'iso'>, string> = {
  era: 'Japanese era dates read as dates',
  'year first': 'dates read as year, month, day',
  'day first': 'dates read as day, month, year',
  'month first': 'dates read as month, day, year',
  'month name': 'dates with a month name read as dates',
}

export class DateReading implements Reading {
  readonly name: DateOrder
  /** The offsets from UTC that were written. '' stands for none. */
  readonly offsets = new Set<string>()
  hasTime = false
  private readonly notations = new Tally<keyof typeof DATE_CONVERSIONS>()
  private readonly options: { toUtc?: boolean; compact?: boolean }
  private count = 0

  /** `compact` also takes `20240401`, which is a date only on the publisher's word. */
  constructor(order: DateOrder, options: { toUtc?: boolean; compact?: boolean }) {
    this.name = order
    this.options = options
  }

  read(cell: string): string | undefined {
    const written = this.options.compact ? cell.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1/$2/$3') : cell
    const parsed = parseDate(written, this.name)
    if (!parsed) return undefined
    const { date, time, offset = '', notation } = parsed
    this.count++
    if (notation !== 'iso') this.notations.add(notation)
    if (!time) return date
    this.hasTime = true
    this.offsets.add(offset)
    if (!offset || !this.options.toUtc) return `${date} ${time}`
    const utc = new Date(`${date}T${time.slice(0, 8)}${offset}`)
    return Number.isNaN(utc.getTime()) ? undefined : utc.toISOString().slice(0, 19) + time.slice(8)
  }

  type(): string | undefined {
    if (this.offsets.size > 1 && this.offsets.has('')) return undefined
    return this.hasTime ? 'TIMESTAMP' : 'DATE'
  }

  conversions(): ColumnConversion[] {
    const [offset] = this.offsets
    const description = this.offsets.size > 1 ? 'times converted to UTC' : `offset removed: times are at UTC${offset}`
    const zones = offset ? [{ description, count: this.count }] : []
    return [...this.notations.describe((notation) => DATE_CONVERSIONS[notation]), ...zones]
  }
}

export class BooleanReading implements Reading {
  readonly name = 'boolean'
  private readonly words: [truth: RegExp, falsehood: RegExp]

  /** `lenient` also takes the flags that are booleans only on the publisher's word. */
  constructor(lenient: boolean) {
    this.words = lenient ? [/^(?:true|yes|[ty1○〇◯有])$/i, /^(?:false|no|[fn0×無])$/i] : [/^true$/i, /^false$/i]
  }

  read(cell: string): string | undefined {
    if (this.words[0].test(cell)) return 'true'
    return this.words[1].test(cell) ? 'false' : undefined
  }

  type(): string {
    return 'BOOLEAN'
  }

  conversions(): ColumnConversion[] {
    return []
  }
}
