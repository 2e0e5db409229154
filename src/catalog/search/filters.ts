import { type Expression, expressionBuilder, type SqlBool } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'
import { normalize } from '../../text/normalize.ts'
import { slugOf } from '../../text/slug.ts'

export interface DatasetFilters {
  organization?: string
  group?: string
  tags?: string[]
  /** Only those with a document that has text. */
  documents?: boolean
}

export function passes({ organization, group, tags = [], documents }: DatasetFilters): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'datasets'>()
  const tagged = (tag: string) =>
    eb.selectFrom('datasetTags').where('searchKey', '=', normalize(tag)).select('datasetId')
  const conditions = tags.filter(Boolean).map((tag) => eb('datasets.id', 'in', tagged(tag)))
  if (organization) {
    const named = eb.selectFrom('organizations').where('organizations.name', '=', slugOf(organization))
    conditions.push(eb('datasets.organizationId', 'in', named.select('organizations.id')))
  }
  if (group) {
    const members = eb.selectFrom('datasetGroups').innerJoin('groups', 'groups.id', 'datasetGroups.groupId')
    conditions.push(eb('datasets.id', 'in', members.where('groups.name', '=', slugOf(group)).select('datasetId')))
  }
  if (documents) {
    const withText = eb
      .selectFrom('resources as file')
      .innerJoin('versions as current', (join) =>
        join.onRef('current.resourceId', '=', 'file.id').onRef('current.number', '=', 'file.currentVersion'),
      )
      .innerJoin('documents as text', 'text.readingId', 'current.readingId')
      .whereRef('file.datasetId', '=', 'datasets.id')
      .where('file.state', '=', 'active')
      .where('text.characters', '>', 0)
    conditions.push(eb.exists(withText.select('file.id')))
  }
  return eb.and(conditions)
}
