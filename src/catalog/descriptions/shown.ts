import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'

/**
 * The one rule of which description goes with a version: its own, or else that of the latest version before it that
 * has one and is not withdrawn.
 */
export function isShownDescription(): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'descriptions' | 'versions'>()
  const latest = eb
    .selectFrom('descriptions as written')
    .innerJoin('versions as described', (join) =>
      join.onRef('described.resourceId', '=', 'written.resourceId').onRef('described.number', '=', 'written.version'),
    )
    .whereRef('written.resourceId', '=', 'versions.resourceId')
    .whereRef('written.version', '<=', 'versions.number')
    .where('written.text', 'is not', null)
    .where('described.state', '=', 'active')
    .select(({ fn }) => fn.max('written.version').as('version'))
  return eb.and([
    eb('descriptions.resourceId', '=', eb.ref('versions.resourceId')),
    eb('descriptions.version', '=', latest),
  ])
}
