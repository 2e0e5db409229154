import { eraYear, parseDate } from '../../../text/dates.ts'
import { isMissingMark, parseNumber } from '../../../text/numbers.ts'
import type { BuildingFields } from '../../record.ts'

const UNKNOWN = /^(?:[?？/／]|none|unknown|不明|不詳|なし|無し|該当なし|-9999+(?:\.0+)?)$/i

/** A cell as text on one line. Dashes, spreadsheet errors and words for "unknown" are no value. */
export function textOf(cell: unknown): string | undefined {
  if (Array.isArray(cell)) return textOf(cell[0])
  if (typeof cell !== 'string' && typeof cell !== 'number') return undefined
  const text = String(cell)
    .replace(/\p{Cc}[\p{Cc}\s]*/gu, ' ')
    .trim()
  return text === '' || isMissingMark(text) || UNKNOWN.test(text) ? undefined : text
}

const UNITS = /^(?:約|地上|地下|B)\s*|\s*(?:m2?|平方メートル|平米|階(?:建て?)?|F)$/gi

/** A number, with or without thousands separators and a metric unit. */
export function numberOf(cell: unknown): number | undefined {
  if (typeof cell === 'number') return cell
  const text = textOf(cell)?.normalize('NFKC').replace(UNITS, '')
  const number = text && (parseNumber(text) ?? parseNumber(text, ','))
  return number ? Number(number.plain) : undefined
}

function within(number: number | undefined, least: number, most: number): number | undefined {
  return number !== undefined && number >= least && number <= most && number !== 9999 ? number : undefined
}

const whole = (number: number | undefined): number | undefined => (Number.isInteger(number) ? number : undefined)

/** The year of a date in any common spelling, Japanese eras included. PLATEAU's `0001` is no year. */
export function yearOf(cell: unknown): number | undefined {
  const text = textOf(cell)?.normalize('NFKC')
  if (!text) return undefined
  const [, era, inEra] = /^(明治?|大正?|昭和?|平成?|令和?|[MTSHR])\.?\s*(\d{1,2}|元)(?!\d)/i.exec(text) ?? []
  if (era && inEra) return eraYear(era, inEra)
  // A spreadsheet's date that has lost its format counts days from the end of 1899.
  if (/^[1-5]\d{4}$/.test(text)) return new Date(Date.UTC(1899, 11, 30 + Number(text))).getUTCFullYear()
  // "1960s" and "1960..1970" are ranges, not years.
  const year = /^(\d{4})(?:\d{2}|\d{4})?(?![\ds]|\.\.|年代)/.exec(text)?.[1]
  return within(Number(year ?? (parseDate(text) ?? parseDate(text, 'month'))?.date.slice(0, 4)), 600, 2100)
}

export type MeasureCells = Partial<
  Record<'yearBuilt' | 'floorsAbove' | 'floorsBelow' | 'heightM' | 'floorAreaM2', unknown>
>

/** The numeric fields. A value that no building can have is a placeholder (`-9999`, `9999`, a height of 0). */
export function measuresOf(cells: MeasureCells): BuildingFields {
  const below = whole(numberOf(cells.floorsBelow))
  const floorsBelow = within(below === undefined ? below : Math.abs(below), 0, 20)
  return {
    yearBuilt: yearOf(cells.yearBuilt),
    // No floors above ground is true only of something underground.
    floorsAbove: within(whole(numberOf(cells.floorsAbove)), floorsBelow ? 0 : 1, 98),
    floorsBelow,
    heightM: within(numberOf(cells.heightM), 0.1, 700),
    floorAreaM2: within(numberOf(cells.floorAreaM2), 0.1, 2_000_000),
  }
}

/** Without the keys that have no value. */
export function defined<T extends object>(object: T): T {
  const kept: Partial<T> = {}
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key]
  return kept as T
}

/** `base`, with the values that `changes` has. */
export const overridden = <T extends object>(base: T, changes: Partial<T>): T => ({ ...base, ...defined(changes) })

/** Undefined when no key has a value. */
export function unlessEmpty<T extends object>(object: T): T | undefined {
  const kept = defined(object)
  return Object.keys(kept).length > 0 ? kept : undefined
}
