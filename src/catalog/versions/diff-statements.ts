import type { Column } from '../../context/sql.ts'
import { quoteName } from '../../tables/duckdb.ts'

/** A column that both versions have, with its type in each. */
export interface SharedColumn {
  name: string
  earlier: string
  later: string
}

export type Side = 'earlier' | 'later'

export interface Comparison {
  shared: SharedColumn[]
  /** With no key, rows are matched on all the shared columns. */
  key: SharedColumn[]
  /** Whether the key is known to be unique in both versions. If not, rows that share it are paired in their order. */
  unique: boolean
}

const WHOLE = /^U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?$/
const isNumber = (type: string): boolean => WHOLE.test(type) || /^(DECIMAL|DOUBLE|FLOAT)/.test(type)

/** One late fraction retypes a whole column, and must not make 1 differ from 1.0 in every row. */
function comparable({ name, earlier, later }: SharedColumn): string {
  const types = [earlier, later]
  const column = quoteName(name)
  if (earlier === later || types.every((type) => /^(DATE|TIMESTAMP)$/.test(type))) return column
  if (!types.every(isNumber)) return `${column}::VARCHAR`
  return types.some((type) => /^(DOUBLE|FLOAT)/.test(type)) ? `${column}::DOUBLE` : column
}

/** A table under names of our own, since any name may be one of its columns'. `place` counts its rows from 1. */
const numbered = (side: Side, cells: string[]): string =>
  `SELECT ${['row_number() OVER () AS place', ...cells.map((cell, index) => `${cell} AS c${index}`)].join()} FROM ${side}`

/**
 * Compares the rows whose key falls in one of several `shares`. It gives a row for each kind of difference: its name, its
 * count, and the first `most` as `{place, earlier, columns}`, where `columns` are the shared columns that differ.
 */
export function compareStatement({ shared, key, unique }: Comparison, share: number, shares: number, most: number) {
  const matched = (key.length > 0 ? key : shared).map((column) => `c${shared.indexOf(column)}`)
  // Equal values of two types have different hashes, so a retyped column has no say in the share.
  const spread = (key.length > 0 ? key : shared).flatMap((column, index) =>
    column.earlier === column.later ? (matched[index] ?? []) : [],
  )
  const rowsOf = (side: Side): string => `(
    SELECT *, ${unique ? '1' : `row_number() OVER (PARTITION BY ${['0', ...matched].join()} ORDER BY place)`} AS turn
    FROM (${numbered(side, shared.map(comparable))})
    ${shares > 1 ? `WHERE hash(${['0', ...spread].join()}) % ${shares} = ${share}` : ''})`
  const same = [...matched, 'turn'].map((column) => `a.${column} IS NOT DISTINCT FROM b.${column}`)
  const compared = key.length > 0 ? shared.flatMap((column, index) => (key.includes(column) ? [] : index)) : []
  const differs = (index: number): string => `a.c${index} IS DISTINCT FROM b.c${index}`
  const differing = compared.map((index) => `CASE WHEN ${differs(index)} THEN ${index} END`)
  return `
    SELECT CASE WHEN a.place IS NULL THEN 'added' WHEN b.place IS NULL THEN 'removed' ELSE 'changed' END, count(*),
      min({place: coalesce(b.place, a.place), earlier: a.place, columns: list_distinct([${differing.join()}]::INT[])}, ${Math.max(most, 1)})
    FROM ${rowsOf('earlier')} a FULL JOIN ${rowsOf('later')} b ON ${shared.length > 0 ? same.join(' AND ') : 'a.place = -b.place'}
    WHERE ${['a.place IS NULL', 'b.place IS NULL', ...compared.map(differs)].join(' OR ')}
    GROUP BY 1`
}

/** Some rows of one version, each led by its place. */
export function rowsStatement(side: Side, columns: Column[], places: number[]): string {
  const cells = columns.map(({ name }) => quoteName(name))
  // The limit spares reading the rows after the last one wanted.
  return `FROM (${numbered(side, cells)} LIMIT ${Math.max(...places)}) WHERE place IN (${places.join()}) ORDER BY place`
}
