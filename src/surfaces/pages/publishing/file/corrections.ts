import { isDeepStrictEqual } from 'node:util'
import { BadRequest } from '../../../../../generated/problems.ts'
import type { SheetOverrides, TableOverrides, TableSchema } from '../../../../../generated/types.ts'
import { parseRowNumbers } from '../../../../text/row-numbers.ts'
import type { Fields } from '../form-page.tsx'

/** The corrections in force for the table being shown. */
export function correctionsOf(
  { headerRows, types, key, tables }: TableOverrides,
  schema?: TableSchema,
): SheetOverrides {
  const own = tables?.[schema?.table ?? '']
  return { headerRows, key, ...own, types: { ...types, ...own?.types } }
}

function withCorrections(
  all: TableOverrides,
  schema: TableSchema | undefined,
  { types, ...rest }: SheetOverrides,
): TableOverrides {
  const own = { ...rest, types: Object.keys(types ?? {}).length > 0 ? types : undefined }
  const isSheet = schema?.table !== undefined && schema.tables.length > 1
  const corrected = isSheet
    ? { ...all, tables: { ...all.tables, [schema.table ?? '']: own } }
    : { encoding: all.encoding, ...own }
  // Without the undefined fields, so that saving what is there already is no change.
  return JSON.parse(JSON.stringify(corrected))
}

/** Nothing leaves it to the reader. */
function headerRowsOf(typed: string): number[] | undefined {
  const rows = parseRowNumbers(typed)
  if (typed && !rows) throw new BadRequest('Give the header rows as numbers, such as 3 or 2-4, or 0 for none.')
  return rows
}

/** Another header or encoding names the columns anew, so what was said of the old ones is dropped. */
export function correctLayout(all: TableOverrides, schema: TableSchema | undefined, { text }: Fields): TableOverrides {
  const [encoding, headerRows] = [text('encoding') || undefined, headerRowsOf(text('headerRows'))]
  const isSame = encoding === all.encoding && isDeepStrictEqual(headerRows, correctionsOf(all, schema).headerRows)
  return isSame ? all : withCorrections({ ...all, encoding }, schema, { headerRows })
}

/** The form names each column by its place, since a browser rewrites the line breaks that a name may hold. */
export function correctColumns(all: TableOverrides, schema: TableSchema, fields: Fields): TableOverrides {
  const before = correctionsOf(all, schema)
  const names = schema.columns.map(({ name }) => name)
  const types = Object.fromEntries(
    names.map((name, index) => [name, fields.text(`type-${index}`)]).filter(([, type]) => type),
  )
  const ticked = names.filter((_, index) => fields.has(`key-${index}`))
  const isSameKey = isDeepStrictEqual(new Set(ticked), new Set(before.key ?? schema.primaryKey))
  return withCorrections(all, schema, { headerRows: before.headerRows, types, key: isSameKey ? before.key : ticked })
}
