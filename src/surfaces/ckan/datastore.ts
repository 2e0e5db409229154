import { z } from 'zod'
import { BadRequest, NotFound } from '../../../generated/problems.ts'
import type { Cell } from '../../context/sql.ts'
import { invoke } from '../../operations/invoke.ts'
import { type Field, quoted, rowsQuery } from './datastore-query.ts'
import { action, either, flag, harmless, json, natural, text, texts } from './parameters.ts'

const MOST_ROWS = 10_000

/** CKAN writes a time with a `T`, and any zone in hours and minutes. */
function asCkanWrites(rows: Cell[][], fields: Field[]): Cell[][] {
  const times = fields.flatMap(({ ckanType }, index) => (ckanType === 'timestamp' ? index : []))
  for (const row of rows)
    for (const index of times) row[index] &&= String(row[index]).replace(' ', 'T').replace(/\+00$/, '+00:00')
  return rows
}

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
    resource_id: text.optional(),
    id: text.optional(),
    filters: json(
      z.record(z.string(), z.union([scalar, z.array(scalar)])).or(z.literal('').transform(() => ({}))),
    ).default({}),
    q: json(z.union([text, z.record(z.string(), text)])).default(''),
    full_text: text.default(''),
    language: harmless,
    total_estimation_threshold: harmless,
    fields: texts.default([]),
    sort: texts.default([]),
    offset: natural.default(0),
    limit: natural.default(100),
    include_total: flag.default(true),
    records_format: z.enum(['objects', 'lists', 'csv', 'tsv']).default('objects'),
    distinct: flag.refine((asked) => !asked, 'Not supported. Use SQL.').optional(),
    plain: flag.refine(Boolean, 'Only plain words are supported.').optional(),
  },
  async (asked, context) => {
    const resource_id = either(asked, 'resource_id', 'id')
    const schema = await invoke('getResourceSchema', { id: resource_id }, context)
    if (!schema.queryable) throw new NotFound(schema.reason ?? 'The resource holds no table.')

    const limit = Math.min(asked.limit, MOST_ROWS)
    const { fields, ...query } = rowsQuery(schema.columns, asked)
    const columns = fields.map(({ reference }) => reference).join()
    const address = { id: resource_id, version: schema.source.version }
    const page = await invoke(
      'getResourceRows',
      { ...address, ...query, columns, offset: asked.offset, limit },
      context,
    )

    const rows = asCkanWrites(page.rows as Cell[][], fields)
    const records = {
      objects: () => rows.map((row) => Object.fromEntries(fields.map(({ name }, index) => [name, row[index]]))),
      lists: () => rows,
      csv: () => delimited(rows, ','),
      tsv: () => delimited(rows, '\t'),
    }[asked.records_format]()
    const linkAt = (offset: number): string => {
      const kept = Object.entries({ ...asked, limit, offset })
        .map(([key, value]): [string, string] => [key, typeof value === 'string' ? value : JSON.stringify(value)])
        .filter(([, value]) => ![undefined, '', '[]', '{}'].includes(value))
      return `/api/3/action/datastore_search?${new URLSearchParams(kept)}`
    }
    return {
      resource_id,
      ...(Object.keys(asked.filters).length > 0 && { filters: asked.filters }),
      q: asked.q || undefined,
      fields: fields.map(({ name, ckanType }) => ({ id: name, type: ckanType })),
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
  (complaint) => new BadRequest(complaint),
)
