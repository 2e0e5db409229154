import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'

/** A dataset by its slug or its UUID. Pass what a user typed through `slugOf`, which leaves both as they are. */
export function namedOrIdentified(key: string | Expression<string>): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'datasets'>()
  return eb.or([eb('datasets.name', '=', key), eb('datasets.id', '=', key)])
}
