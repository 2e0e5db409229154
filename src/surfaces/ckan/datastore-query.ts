import { BadRequest } from '../../../generated/problems.ts'
import { identifiersOf, rowIdAmong } from '../../catalog/tables/identifiers.ts'
import type { Column } from '../../context/sql.ts'
import { isNumeric, type Kind, kindOf } from '../../tables/sql/kinds.ts'

const MOST_WORDS = 20
/** Each word is looked for in every column, so this is far above what a caller may write as a filter. */
const LONGEST_FILTER = 100_000
const ROW_ID = '_id'
const TYPES: Partial<Record<Kind, string>> = {
  integer: 'int8',
  decimal: 'numeric',
  double: 'float8',
  boolean: 'bool',
  date: 'date',
  timestamp: 'timestamp',
  time: 'time',
}

/** A column, with how the rows query names it and the type that PostgreSQL would give it. */
export type Field = Column & { reference: string; ckanType: string }

export interface Search {
  fields: string[]
  filters: Record<string, unknown>
  q: string | Record<string, string>
  full_text: string
  sort: string[]
}

export const quoted = (value: string, quote: string): string => quote + value.replaceAll(quote, quote + quote) + quote

function literal(field: Field, value: unknown): string {
  if (value === null) return 'null'
  if (field.ckanType === 'text') return quoted(String(value), "'")
  const written = String(value).trim().replace(' ', 'T')
  if (!/^([-+]?\d[-+\d.:etz]*|true|false)$/i.test(written))
    throw new BadRequest(`${field.name} holds values of type ${field.type}.`)
  return written
}

/** Each word is in the text of one of the fields, or is the number in one. */
function holdsWords(fields: Field[], words: string): string[] {
  const holds = (field: Field, word: string): string[] => {
    if (field.ckanType === 'text') return [`contains(tolower(${field.reference}),${quoted(word.toLowerCase(), "'")})`]
    const kind = kindOf(field.type)
    const form = isNumeric(kind) ? /^-?\d+(\.\d+)?$/ : kind === 'date' ? /^\d{4}-\d\d-\d\d$/ : undefined
    return form?.test(word) ? [`${field.reference} eq ${word}`] : []
  }
  const all = words.match(/\S+/g) ?? []
  if (all.length > MOST_WORDS) throw new BadRequest(`Search for at most ${MOST_WORDS} words.`)
  return all.map((word) => `(${fields.flatMap((field) => holds(field, word)).join(' or ') || 'false'})`)
}

/** Names between commas, any of them in double quotes. A list of several is taken as it is. */
const namesIn = (list: string[]): string[] =>
  (list.length === 1 ? (list[0]?.match(/(?:"(?:[^"]|"")*"|[^,])+/g) ?? []) : list).map((name) => name.trim())

/** The fields that a search gives, and the query for their rows. */
export function rowsQuery(columns: Column[], asked: Search): { fields: Field[]; filter?: string; sort?: string } {
  const identifiers = identifiersOf(columns.map(({ name }) => name))
  const own = columns.map(({ name, type }, index) => ({
    name,
    type,
    reference: `"${identifiers[index]}"`,
    ckanType: TYPES[kindOf(type)] ?? 'text',
  }))
  // A file that was exported from CKAN has this column already.
  const numbered = own.some(({ name }) => name === ROW_ID)
    ? []
    : [{ name: ROW_ID, type: 'BIGINT', reference: rowIdAmong(identifiers), ckanType: 'int' }]
  const all: Field[] = [...numbered, ...own]
  function named(written: string): Field {
    const bare = written.replace(/^"(.*)"$/s, '$1').replaceAll('""', '"')
    const field = all.find(({ name }) => name === written) ?? all.find(({ name }) => name === bare)
    if (!field) throw new BadRequest(`The table has no field ${written}.`)
    return field
  }

  const filter = [
    ...Object.entries(asked.filters).map(([name, values]) => {
      const field = named(name)
      return `${field.reference} in (${[values].flat().map((value) => literal(field, value))})`
    }),
    ...holdsWords(own, asked.full_text),
    ...(typeof asked.q === 'string'
      ? holdsWords(own, asked.q)
      : Object.entries(asked.q).flatMap(([name, words]) => holdsWords([named(name)], words))),
  ].join(' and ')
  // As in PostgreSQL, null is above every value unless the caller says where it goes.
  const sort = namesIn(asked.sort)
    .map((key) => {
      const [, name = '', direction = 'asc', nulls] =
        /^(.+?)(?:\s(asc|desc))?(?:\snulls\s(first|last))?$/is.exec(key) ?? []
      const { reference } = named(name.trim())
      const nullsFirst = nulls ? /first/i.test(nulls) : /desc/i.test(direction)
      return `${reference} eq null ${nullsFirst ? 'desc' : 'asc'},${reference} ${direction}`
    })
    .join()
  if (filter.length + sort.length > LONGEST_FILTER)
    throw new BadRequest('The search is too large. Give fewer values or words, or name the fields to look in.')
  const fields = asked.fields.some(Boolean) ? [...new Set(namesIn(asked.fields).map(named))] : all
  return { fields, filter: filter || undefined, sort: sort || undefined }
}
