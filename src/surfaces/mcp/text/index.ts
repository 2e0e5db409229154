import type { OperationId, Outputs } from '../../../../generated/operations.ts'
import * as catalog from './catalog.ts'
import * as diff from './diff.ts'
import * as documents from './documents.ts'
import * as resource from './resource.ts'
import * as tables from './tables.ts'

/** A tool's text block, made from its result alone. An operation with no entry here gives its JSON. */
export const renderers: { [Id in OperationId]?: (body: Outputs[Id]) => string } = {
  ...catalog,
  ...resource,
  ...tables,
  ...diff,
  ...documents,
}
