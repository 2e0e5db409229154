import { z } from 'zod'
import { BadRequest, NotFound } from '../../../generated/problems.ts'
import { getResourceRowsQuery } from '../../../generated/validators.ts'
import { identifiersOf, rowIdAmong } from '../../catalog/tables/identifiers.ts'
import type { Cell, Column } from '../../context/sql.ts'
import { invalid } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'
import { isNumeric, type Kind, kindOf } from '../../tables/sql/kinds.ts'
import { action, flag, json, natural, required, text, texts } from './parameters.ts'

const MOST_ROWS = 10_000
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

/** A column, with how the rows query names it. */
type Field = Column & { reference: string }

const quoted = (value: string, quote: string): string => quote + value.replaceAll(quote, quote + quote) + quote
const isText = ({ type }: Column): boolean => !TYPES[kindOf(type)]

function literal(field: Field, value: unknown): string {
  if (value === null) return 'null'
  if (isText(field)) return quoted(String(value), "'")
  const written = String(value).trim().replace(' ', 'T')
  if (!/^([-+]?\d[-+\d.:etz]*|true|false)$/i.test(written))
    throw new BadRequest(`${field.name} holds values of type ${field.type}.`)
  return written
}

/** Each word is in the text of one of the fields, or is the number in one. */
function holdsWords(fields: Field[], words: string): string[] {
  const holds = (field: Field, word: string): string[] => {
    if (isText(field)) return [`contains(tolower(${field.reference}),${quoted(word.toLowerCase(), "'")})`]
    const kind = kindOf(field.type)
    const form = isNumeric(kind) ? /^-?\d+(\.\d+)?$/ : kind === 'date' ? /^\d{4}-\d\d-\d\d$/ : undefined
    return form?.test(word) ? [`${field.reference} eq ${word}`] : []
  }
  return (words.match(/\S+/g) ?? []).map(
    (word) => `(${fields.flatMap((field) => holds(field, word)).join(' or ') || 'false'})`,
  )
}

/** Names between commas, any of them in double quotes. A list of several is taken as it is. */
const namesIn = (list: string[]): string[] =>
  (list.length === 1 ? (list[0]?.match(/(?:"(?:[^"]|"")*"|[^,])+/g) ?? []) : list).map((name) => name.trim())

function delimited(rows: Cell[][], separator: string): string {
  const cell = (value: Cell): string => {
    const written = typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '')
    return /["\r\n]/.test(written) || written.includes(separator) ? quoted(written, '"') : written
  }
  return rows.map((row) => `${row.map(cell).join(separator)}\n`).join('')
}

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()])

export const datastoreSearch = action(
  {
    resource_id: required.optional(),
    id: required.optional(),
    filters: json(z.record(z.string(), z.union([scalar, z.array(scalar).min(1)]))).default({}),
    q: json(z.union([text, z.record(z.string(), text)])).default(''),
    fields: texts.default([]),
    sort: texts.default([]),
    offset: natural.default(0),
    limit: natural.default(100),
    include_total: flag.default(true),
    records_format: z.enum(['objects', 'lists', 'csv', 'tsv']).default('objects'),
    distinct: flag.refine((asked) => !asked, 'Not supported. Use SQL.').optional(),
    plain: flag.refine(Boolean, 'Only plain words are supported.').optional(),
  },
  async (input, context) => {
    const { resource_id: id = input.id, ...asked } = input
    const { resource_id } = z.object({ resource_id: required }).parse({ resource_id: id })
    const schema = await invoke('getResourceSchema', { id: resource_id }, context)
    if (!schema.queryable) throw new NotFound(schema.reason ?? 'The resource holds no table.')

    const identifiers = identifiersOf(schema.columns.map(({ name }) => name))
    const own = schema.columns.map(({ name, type }, index) => ({ name, type, reference: `"${identifiers[index]}"` }))
    // A file that was exported from CKAN has this column already.
    const numbered = own.some(({ name }) => name === ROW_ID)
      ? []
      : [{ name: ROW_ID, type: 'BIGINT', reference: rowIdAmong(identifiers) }]
    const all: Field[] = [...numbered, ...own]
    function named(written: string): Field {
      const bare = written.replace(/^"(.*)"$/s, '$1').replaceAll('""', '"')
      const field = all.find(({ name }) => name === written) ?? all.find(({ name }) => name === bare)
      if (!field) throw new BadRequest(`The table has no field ${written}.`)
      return field
    }

    const fields = asked.fields.some(Boolean) ? [...new Set(namesIn(asked.fields).map(named))] : all
    const conditions = [
      ...Object.entries(asked.filters).map(([name, values]) => {
        const field = named(name)
        return `${field.reference} in (${[values].flat().map((value) => literal(field, value))})`
      }),
      ...(typeof asked.q === 'string'
        ? holdsWords(own, asked.q)
        : Object.entries(asked.q).flatMap(([name, words]) => holdsWords([named(name)], words))),
    ]
    // As in PostgreSQL, null is above every value unless the caller says where it goes.
    const order = namesIn(asked.sort).map((key) => {
      const [, name = '', direction = 'asc', nulls] =
        /^(.+?)(?:\s(asc|desc))?(?:\snulls\s(first|last))?$/is.exec(key) ?? []
      const { reference } = named(name.trim())
      const nullsFirst = nulls ? /first/i.test(nulls) : /desc/i.test(direction)
      return `${reference} eq null ${nullsFirst ? 'desc' : 'asc'},${reference} ${direction}`
    })
    const limit = Math.min(asked.limit, MOST_ROWS)
    const query = getResourceRowsQuery.safeParse({
      columns: fields.map(({ reference }) => reference).join(),
      filter: conditions.join(' and ') || undefined,
      sort: order.join() || undefined,
      offset: asked.offset,
      limit,
    })
    if (!query.success) throw invalid('query', query.error)
    const page = await invoke(
      'getResourceRows',
      { ...query.data, id: resource_id, version: schema.source.version },
      context,
    )

    const rows = page.rows as Cell[][]
    const records = {
      objects: () => rows.map((row) => Object.fromEntries(fields.map(({ name }, index) => [name, row[index]]))),
      lists: () => rows,
      csv: () => delimited(rows, ','),
      tsv: () => delimited(rows, '\t'),
    }[asked.records_format]()
    const linkAt = (offset: number): string => {
      const { filters, q, fields, sort, records_format, include_total } = asked
      const kept = Object.entries({
        resource_id,
        filters,
        q,
        fields,
        sort,
        records_format,
        include_total,
        limit,
        offset,
      })
        .map(([key, value]): [string, string] => [key, typeof value === 'string' ? value : JSON.stringify(value)])
        .filter(([, value]) => !['', '[]', '{}'].includes(value))
      return `/api/3/action/datastore_search?${new URLSearchParams(kept)}`
    }
    return {
      resource_id,
      fields: fields.map(({ name, type }) => ({
        id: name,
        type: name === ROW_ID && numbered[0] ? 'int' : (TYPES[kindOf(type)] ?? 'text'),
      })),
      records,
      records_format: asked.records_format,
      include_total: asked.include_total,
      ...(asked.include_total && { total: page.total, total_was_estimated: false }),
      // A page of wide rows is cut short, and a client that steps by `limit` must skip none.
      limit: page.nextOffset === null ? limit : rows.length,
      offset: asked.offset,
      _links: {
        start: linkAt(0),
        prev: asked.offset > 0 ? linkAt(Math.max(asked.offset - limit, 0)) : undefined,
        next: linkAt(asked.offset + rows.length),
      },
    }
  },
)
