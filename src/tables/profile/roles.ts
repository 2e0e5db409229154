import type { ColumnRole } from '../../../generated/types.ts'
import { parseDate } from '../../text/dates.ts'
import { isMissingMark, narrow, parseNumber } from '../../text/numbers.ts'
import { quoteName } from '../duckdb.ts'

const IDENTIFIER_HEADING =
  /コード|ｺｰﾄﾞ|番号|連番|코드|번호|(?:^|[^a-z])(?:id|uuid|code|key|zip|postal|isbn|nr)(?:$|[^a-z])|^no\.?$|^#$|^number$/i
const NAME_HEADING = /名|住所|所在地|name|title|address|^nom|명$/i
const FREE_TEXT_HEADING = /備考|説明|解説|概要|特記|注記|内容|description|remarks?|comments?|notes?$/i
const CODE = /^(?:(?=.*\d)(?!\d\d?:\d\d)[\w\-./:+#]+|https?:\/\/\S+|[^\s@]+@[^\s@]+)$/
const YEAR_MONTH = /^\d{4}(?:[-/]\d\d?|年\d\d?月)$/
const WITH_UNIT = /^([¥$€£]?)[-+]?[\d,]*\.?\d+( ?(?:[%円人件㎡]|[a-z]{1,3}))?$/

export const namesIdentifier = (name: string): boolean =>
  IDENTIFIER_HEADING.test(narrow(name)) || /[a-z](?:Id|ID|Code)$/.test(name)

const isDate = (value: string): boolean => !!(parseDate(value) ?? parseDate(value, 'month'))

const share = (values: string[], test: (value: string) => unknown): number =>
  values.filter((value) => test(value)).length / (values.length || 1)

/** The role of a text column, judged from its heading and values taken evenly from its rows. */
export function textRole(name: string, sampled: string[]): ColumnRole {
  const values = sampled.filter((value) => !isMissingMark(value))
  if (values.length === 0) return 'category'
  const distinct = new Set(values).size
  const isCoded = share(values, (value) => CODE.test(narrow(value))) >= 0.9
  const isPadded = values.some((value) => /^(?:0\d+|\+\d{10,})$/.test(value))
  const numbers = share(values, (value) => parseNumber(value) ?? parseNumber(value, ','))
  if ((isCoded || numbers >= 0.9) && (isPadded || namesIdentifier(name))) return 'identifier'
  if (numbers >= 0.4 || sharedUnit(values)) return 'number written as text'
  if (share(values, (value) => isDate(value) || YEAR_MONTH.test(value)) >= 0.9) return 'number or date'
  const meanLength = values.reduce((sum, value) => sum + value.length, 0) / values.length
  const repeats = distinct * 2 <= values.length
  if (isCoded && !repeats) return 'identifier'
  if (meanLength > 50 || share(values, (value) => /[。\n]|^[[{].*[\]}]$/.test(value)) > 0.3) return 'free text'
  if (repeats && distinct <= 100) return 'category'
  return FREE_TEXT_HEADING.test(name) && !NAME_HEADING.test(name) ? 'free text' : 'name'
}

/** The unit typed beside every number, such as `%` or `円`. */
export function sharedUnit(values: string[]): string | undefined {
  const units = new Set(
    values
      .filter((value) => !isMissingMark(value))
      .map((value) => {
        const match = WITH_UNIT.exec(value)
        return match ? match[1] || match[2] : undefined
      }),
  )
  return units.size === 1 ? [...units][0] : undefined
}

/** What to know about a text column whose values look like something else. */
export function textNote(name: string, values: string[]): string | undefined {
  if (values.length > 0 && values.every((value) => /^(?:\{".*\}|\{\}|\[(?:[[{"\d-].*)?\])$/s.test(value))) {
    return `The values are JSON. Read a part with ${quoteName(name)}->>'$.key'.`
  }
  const other = values.find((value) => !isDate(value) && !isMissingMark(value))
  if (other && share(values, isDate) >= 0.4) {
    return `Kept as text: some values are dates, but "${other.slice(0, 50)}" does not read as a Gregorian date.`
  }
  return undefined
}

/** A spreadsheet that has lost a column's format saves its dates as days since 1899. */
export function serialDateNote(name: string, values: string[]): string | undefined {
  const isSerial = (value: string): boolean => /^[1-5]\d{4}$/.test(value)
  if (!/日付|年月日|日$|(?:^|[^a-z])date/i.test(name) || values.length === 0 || !values.every(isSerial))
    return undefined
  return `These may be a spreadsheet's day numbers. DATE '1899-12-30' + CAST(${quoteName(name)} AS INTEGER) gives their dates.`
}
