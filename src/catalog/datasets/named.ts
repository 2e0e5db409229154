import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'
import { slugOf } from '../../text/slug.ts'

/** A dataset by its UUID, its slug, or the name that the slug was made from. */
export function namedOrIdentified(nameOrId: string): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'datasets'>()
  const key = slugOf(nameOrId)
  return eb.or([eb('datasets.name', '=', key), eb('datasets.id', '=', key)])
}
