import { createHash } from 'node:crypto'
import type { Column, Field } from '../../context/sql.ts'

export const ROW_TYPE = 'TableRow'

/** OData's SimpleIdentifier. .NET checks it one UTF-16 unit at a time, so it has no room for characters such as 𠮷. */
const IDENTIFIER = /^[\p{L}\p{Nl}_][\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}\p{Pc}]{0,127}$/u
const NOT_IN_IDENTIFIER = /(?:[^\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}]|[\u{10000}-\u{10FFFF}])+/gu
const RESERVED = new RegExp(`^(null|true|false|not|inf|nan|${ROW_TYPE})$`, 'i')

const isIdentifier = (name: string): boolean =>
  IDENTIFIER.test(name) && !/[\u{10000}-\u{10FFFF}]/u.test(name) && !RESERVED.test(name)

function spelled(heading: string): string {
  const words = heading.normalize('NFKC').replaceAll('%', ' pct ').replace(NOT_IN_IDENTIFIER, '_')
  const name = words.replace(/^_|_$/g, '').slice(0, 110) || 'Column'
  return isIdentifier(name) ? name : `_${name}`
}

/**
 * A safe name for each heading: `人口（人）` is `人口_人`. Headings that would share one are told apart by a hash rather than
 * by position, so a saved report never reads another column after the publisher moves or adds one.
 */
export function identifiersOf(headings: string[]): string[] {
  const names = headings.map((heading) => (isIdentifier(heading) ? heading : spelled(heading)))
  const uses = new Map<string, number>()
  for (const name of names) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1)
  return headings.map((heading, index) => {
    const name = names[index] ?? heading
    if (name === heading || uses.get(name.toLowerCase()) === 1) return name
    return `${name}_${createHash('sha256').update(heading).digest('hex').slice(0, 8)}`
  })
}

/** The name of a row's number, which no column has. */
export function rowIdAmong(identifiers: string[]): string {
  let name = 'RowId'
  while (identifiers.some((identifier) => identifier.toLowerCase() === name.toLowerCase())) name += '_'
  return name
}

export const fieldsOf = (columns: Column[]): Field[] =>
  columns.map(({ name, type }, position) => ({ name, type, position }))

/** What a filter can name: each column, by its heading or its identifier, and the row's number. */
export function fieldsByName(columns: Column[]): Map<string, Field> {
  const identifiers = identifiersOf(columns.map(({ name }) => name))
  const rowId = rowIdAmong(identifiers)
  const fields = fieldsOf(columns)
  const named = new Map(fields.map((field) => [field.name, field]))
  for (const [index, field] of fields.entries()) named.set(identifiers[index] ?? field.name, field)
  return named.set(rowId, { name: rowId, type: 'BIGINT', position: 'row' })
}
