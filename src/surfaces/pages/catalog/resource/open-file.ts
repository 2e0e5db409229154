import type { Dataset, TableSchema } from '../../../../../generated/types.ts'
import { getResourceSchemaQuery } from '../../../../../generated/validators.ts'
import { type StoredResource, storedResource } from '../../../../catalog/resources/get-resource.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { queryOf } from '../../reply.ts'
import { mayEdit } from '../dataset/rights.ts'

/** What each of a file's pages knows. */
export interface OpenFile {
  resource: StoredResource
  dataset: Dataset
  /** Of the sheet asked for. Absent for a file with no table. */
  schema?: TableSchema
  /** The file's version and sheet, as operations take them. */
  at: { id: string; version: number; table?: string }
  editable: boolean
}

export type OpenTable = OpenFile & { schema: TableSchema }

export async function openFile(c: Exchange, id: string): Promise<OpenFile> {
  const { context } = c.var
  const asked = queryOf(c, getResourceSchemaQuery)
  const resource = storedResource(await invoke('getResource', { id, version: asked.version }, context))
  const at = { id: resource.id, version: resource.source.version, table: asked.table }
  const dataset = await invoke('getDataset', { nameOrId: resource.source.dataset }, context)
  const schema = resource.queryable ? await invoke('getResourceSchema', at, context) : undefined
  // Naming the sheet spares each query a warning that it had to choose one.
  if (resource.tables.length > 1) at.table = schema?.table
  return { resource, dataset, schema, at, editable: await mayEdit(c, dataset) }
}
