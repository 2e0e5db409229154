import { narrow } from './numbers.ts'

/** Which comes first in `03/04/2020`. */
export type DateOrder = 'day' | 'month'

export type DateNotation = 'iso' | 'era' | 'year first' | 'day first' | 'month first' | 'month name'

export interface WrittenDate {
  /** `2024-04-01` */
  date: string
  /** `09:30:00`, with any fraction of a second. */
  time?: string
  /** `+09:00` */
  offset?: string
  notation: DateNotation
}

/** The year before each era's first. */
const ERAS: Record<string, number> = { M: 1867, T: 1911, S: 1925, H: 1988, R: 2018 }
const ERA_LETTERS: Record<string, string> = { 明: 'M', 大: 'T', 昭: 'S', 平: 'H', 令: 'R' }
/** Japan's dates before this year are lunisolar: their months and days are not the Gregorian ones. */
const FIRST_GREGORIAN_YEAR = 1873
const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

const ISO = /^\d{4}-\d\d-\d\d$/
const YEAR_FIRST = /^((?:1[6-9]|2[01]|99)\d\d)(?:([-/.])(\d\d?)\2(\d\d?)| ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일])$/
const ERA = /^(明治?|大正?|昭和?|平成?|令和?|[MTSHR])\.? ?(元|\d\d?) ?[年./] ?(\d\d?) ?[月./] ?(\d\d?) ?日?$/i
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2((?:1[6-9]|2[01]|99)\d\d)$/
const NAMED_MONTH = /^(?:(\d\d?)[- ]([a-z]{3,9})\.?|([a-z]{3,9})\.? (\d\d?)),?[- ](\d{4})$/i
const TIME =
  /(?:T| +|(?<=日))(\d\d?)[:時](\d\d?)(?:分|[:分](\d\d?)(\.\d{1,6})?0*秒?)?(?: ?([AP])M)? ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$/i
const WEEKDAY = / ?\([月火水木金土日](?:曜日?)?\)/

/** The Gregorian year of a year of an era, such as (`令和`, `元`) or (`S`, `49`). */
export function eraYear(era: string, year: string): number | undefined {
  const initial = era.charAt(0).toUpperCase()
  const base = ERAS[ERA_LETTERS[initial] ?? initial]
  const count = year === '元' ? 1 : Number(year)
  return base && count >= 1 ? base + count : undefined
}

/** Reads a date, with or without a time: `2024/4/1`, `S49.9.24`, `令和6年4月1日`, `1 Apr 2024`, `01/04/2024 9:30`. */
export function parseDate(text: string, order: DateOrder = 'day'): WrittenDate | undefined {
  if (text.length < 6 || text.length > 40) return undefined
  if (ISO.test(text)) return isoDate(text)
  const written = narrow(text)
    .replace(/[㍻-㍾㋿]/, (era) => era.normalize('NFKC'))
    .replace(WEEKDAY, '')
  const clock = TIME.exec(written)
  const day = parseDay(written.slice(0, clock?.index).trim(), order)
  if (!day || !clock) return day
  const [, hours = '', minutes = '', seconds = '0', fraction = '', half, zone] = clock
  const hour = half ? (Number(hours) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : Number(hours)
  const time = `${pad(hour)}:${pad(minutes)}:${pad(seconds)}${fraction}`
  if (time > '24:00:00' || Number(minutes) > 59 || Number(seconds) > 59 || (half && Number(hours) > 12))
    return undefined
  return { date: day.date, notation: day.notation, time, offset: zone && utcOffset(zone) }
}

/** The commonest form by far, so it is read without making a string. */
function isoDate(date: string): WrittenDate | undefined {
  const pair = (at: number): number => (date.charCodeAt(at) - 48) * 10 + date.charCodeAt(at + 1) - 48
  return isDay(pair(0) * 100 + pair(2), pair(5), pair(8)) ? { date, notation: 'iso' } : undefined
}

function parseDay(text: string, order: DateOrder): WrittenDate | undefined {
  if (ISO.test(text)) return isoDate(text)
  const first = YEAR_FIRST.exec(text)
  if (first) return toDate(first[1], first[3] ?? first[5], first[4] ?? first[6], 'year first')
  const era = ERA.exec(text)
  if (era) {
    const year = eraYear(era[1] ?? '', era[2] ?? '') ?? 0
    return year >= FIRST_GREGORIAN_YEAR ? toDate(year, era[3], era[4], 'era') : undefined
  }
  const last = YEAR_LAST.exec(text)
  // Those who write dates with points put the day first.
  if (last && (order === 'day' || last[2] === '.')) return toDate(last[4], last[3], last[1], 'day first')
  if (last) return toDate(last[4], last[1], last[3], 'month first')
  const named = NAMED_MONTH.exec(text)
  if (!named) return undefined
  const name = (named[2] ?? named[3] ?? '').toLowerCase()
  return toDate(named[5], MONTHS.findIndex((month) => month.startsWith(name)) + 1, named[1] ?? named[4], 'month name')
}

type Part = string | number | undefined

function toDate(year: Part, month: Part, day: Part, notation: DateNotation): WrittenDate | undefined {
  if (!isDay(Number(year), Number(month), Number(day))) return undefined
  return { date: `${year}-${pad(month)}-${pad(day)}`, notation }
}

function isDay(year: number, month: number, day: number): boolean {
  const leapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0
  return year >= 1 && day >= 1 && day <= (MONTH_DAYS[month - 1] ?? 0) + leapDay
}

const pad = (part: Part): string => String(part).padStart(2, '0')

function utcOffset(zone: string): string {
  return /^[-+]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : '+00:00'
}
