import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'
import { EVERY_FACET, type Facet, has } from './facets.ts'

export interface DatasetFilters {
  organization?: string
  group?: string
  tags?: string[]
  format?: string
  license?: string
  /** Any other condition on `datasets`. */
  where?: Expression<SqlBool>
  /** Only those with a document that has text. */
  documents?: boolean
}

/** The values that a dataset must have. */
export const valuesAsked = ({ tags = [], ...single }: DatasetFilters): [Facet, string][] =>
  EVERY_FACET.flatMap((facet) =>
    (facet === 'tag' ? tags : [single[facet]]).flatMap((value): [Facet, string][] => (value ? [[facet, value]] : [])),
  )

export function passes(filters: DatasetFilters): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'datasets'>()
  const { where, documents } = filters
  const conditions = valuesAsked(filters).map(([facet, value]) => has(facet, value))
  if (where) conditions.push(where)
  if (documents) {
    const files = eb
      .selectFrom('resources')
      .innerJoin('versions', 'versions.resourceId', 'resources.id')
      .whereRef('resources.datasetId', '=', 'datasets.id')
      .whereRef('versions.number', '=', 'resources.currentVersion')
      .where('resources.state', '=', 'active')
    conditions.push(eb.exists(files.where(hasText()).select('resources.id')))
  }
  return eb.and(conditions)
}

/** A condition on `versions`. */
export function hasText(): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'versions'>()
  const document = eb.selectFrom('documents').whereRef('documents.readingId', '=', 'versions.readingId')
  return eb.exists(document.where('characters', '>', 0).select('documents.id'))
}
