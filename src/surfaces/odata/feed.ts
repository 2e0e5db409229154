import { NotFound } from '../../../generated/problems.ts'
import type { TableSchema } from '../../../generated/types.ts'
import { type EdmType, edmType } from './edm.ts'

export interface Property {
  name: string
  /** The heading in the file. */
  label: string
  type: EdmType
}

/** One version of one table, in OData's terms. */
export interface Feed {
  /** The service's address, with no trailing slash. */
  root: string
  title: string
  /** What pins an operation to this table. */
  address: { id: string; version: number; table?: string }
  revision: string
  properties: Property[]
  key: Property[]
}

export function toFeed(root: string, { source, table, tables, columns, odata }: TableSchema): Feed {
  const { served, reason = '', properties: names = [], key = [], addedKeyReason, revision = '' } = odata
  if (!served) throw new NotFound(reason)
  const added = addedKeyReason ? key.map((name) => ({ name, label: 'Row number', type: edmType('BIGINT') })) : []
  const own = columns.map(({ name, type }, index) => ({ name: names[index] ?? name, label: name, type: edmType(type) }))
  const properties = [...added, ...own]
  return {
    root,
    title: tables.length > 1 ? `${source.resourceName}: ${table}` : source.resourceName,
    address: { id: source.resourceId, version: source.version, table },
    revision,
    properties,
    key: key.flatMap((keyName) => properties.filter(({ name }) => name === keyName)),
  }
}
