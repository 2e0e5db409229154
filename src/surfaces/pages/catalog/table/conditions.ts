import { BadRequest } from '../../../../../generated/problems.ts'
import type { ColumnProfile, ResultColumn } from '../../../../../generated/types.ts'
import { quoteName, quoteText } from '../../../../tables/duckdb.ts'
import { parseDate } from '../../../../text/dates.ts'
import { parseNumber } from '../../../../text/numbers.ts'
import { isNumeric, isTemporal } from './grid.tsx'

export const TESTS = ['has', 'eq', 'ne', 'ge', 'le'] as const

/** One line of the filter form. In the URL, each repeats the parameters `column`, `test` and `value`. */
export interface Condition {
  column: string
  test: (typeof TESTS)[number]
  value: string
}

// Every link on the page repeats them all.
const MOST_CONDITIONS = 20

export function conditionsOf(query: URLSearchParams): Condition[] {
  const [tests, values] = [query.getAll('test'), query.getAll('value')]
  const conditions = query
    .getAll('column')
    .map((column, index) => ({
      column,
      test: TESTS.find((test) => test === tests[index]) ?? 'has',
      value: values[index]?.trim() ?? '',
    }))
    .filter(({ column, value }) => column && value)
  if (conditions.length > MOST_CONDITIONS)
    throw new BadRequest(`The page takes up to ${MOST_CONDITIONS} filters. Use SQL for more.`)
  return conditions
}

export const asParameters = (conditions: Condition[]): Record<keyof Condition, string[]> => ({
  column: conditions.map(({ column }) => column),
  test: conditions.map(({ test }) => test),
  value: conditions.map(({ value }) => value),
})

/** A value may be typed as a file would write it: `１,２００`, `令和6年4月1日`. */
function literal(column: ResultColumn, value: string): string | undefined {
  if (isNumeric(column)) return parseNumber(value)?.plain
  if (isTemporal(column)) {
    const { date, time, offset = 'Z' } = parseDate(value) ?? {}
    return time ? `${date}T${time}${offset}` : date
  }
  return column.type === 'BOOLEAN' ? /^(true|false)$/i.exec(value)?.[0] : quoteText(value)
}

/** Japanese files write digits and letters in either width. */
function widthsOf(value: string): string[] {
  const narrow = value.normalize('NFKC')
  const wide = narrow.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0))
  return [...new Set([value, narrow, wide])]
}

function expression({ column: name, test, value }: Condition, columns: ColumnProfile[]): string {
  const column = columns.find((other) => other.name === name) ?? { name, type: 'VARCHAR', role: 'free text' }
  if (test === 'has' && column.type === 'VARCHAR')
    return `(${widthsOf(value)
      .map((text) => `contains(tolower(${quoteName(name)}),tolower(${quoteText(text)}))`)
      .join(' or ')})`
  // As text, 9 is more than 100.
  if ((test === 'ge' || test === 'le') && column.role === 'number written as text')
    throw new BadRequest(`${name} is stored as text, so it cannot be compared as numbers here. Use TRY_CAST in SQL.`)
  const given = literal(column, value)
  if (given === undefined) throw new BadRequest(`${name} is of type ${column.type}, and ${value} does not read as one.`)
  // A day stands for all its hours.
  const isDay = column.type.startsWith('TIMESTAMP') && !given.includes('T')
  return `${isDay ? `date(${quoteName(name)})` : quoteName(name)} ${test === 'has' ? 'eq' : test} ${given}`
}

/** The conditions as the `filter` of the rows and export operations. */
export const asFilter = (conditions: Condition[], columns: ColumnProfile[]): string | undefined =>
  conditions.map((condition) => expression(condition, columns)).join(' and ') || undefined
