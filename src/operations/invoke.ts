import type { Invoke, OperationId, Operations, QueryFunction } from '../../generated/operations.ts'
import * as documents from '../catalog/documents/operations.ts'
import * as catalog from '../catalog/operations.ts'
import * as tables from '../catalog/tables/operations.ts'
import type { Context } from '../context/context.ts'
import * as registry from '../registry/operations.ts'

/** A missing or mistyped query function fails to compile here. */
const operations: Operations<Context> = { ...catalog, ...tables, ...documents, ...registry }

/** The one door from every surface to the query functions. */
export const invoke: Invoke<Context> = (id, input, context) => {
  const byId: { [Id in OperationId]: QueryFunction<Id, Context> } = operations
  return byId[id](input, context)
}
