import type { Operation } from '../../context/context.ts'
import { findVersion } from '../resources/find-version.ts'
import { exampleQuery } from './example-query.ts'
import { pickTable, whyNoTable } from './find-table.ts'
import { odataStatus } from './odata-status.ts'

export const getResourceSchema: Operation<'getResourceSchema'> = async (input, context) => {
  const found = await findVersion(context, input)
  const tables = found.tables()
  const file = { source: found.source, tables: tables.map(({ name, rowCount }) => ({ name, rowCount })) }
  if (tables.length === 0) {
    const reason = whyNoTable(found)
    const nothing = { rowCount: 0, columns: [], primaryKey: [], notes: [], warnings: [] }
    return { ...file, queryable: false, reason, ...nothing, odata: { served: false, reason } }
  }
  const picked = pickTable(tables, input.table)
  const { name, ...profile } = picked.profile
  return {
    ...file,
    queryable: true,
    table: name,
    ...profile,
    exampleQuery: exampleQuery(picked.profile),
    odata: odataStatus(context.baseUrl, found, picked),
  }
}
