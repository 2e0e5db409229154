import type { Selection, StoredTable } from '../../../context/sql.ts'
import { fieldsByName, fieldsOf } from '../identifiers.ts'
import { Parser } from './parser.ts'

export function parseSelection(
  table: StoredTable,
  { columns, filter, sort }: { columns?: string; filter?: string; sort?: string },
): Selection {
  const named = fieldsByName(table.columns)
  return {
    table,
    fields: columns ? new Parser('columns', columns, named).columns() : fieldsOf(table.columns),
    filter: filter ? new Parser('filter', filter, named).filter() : undefined,
    order: sort ? new Parser('sort', sort, named).order() : [],
  }
}
