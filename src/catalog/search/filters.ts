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

function hasText(): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'versions'>()
  const document = eb.selectFrom('documents').whereRef('documents.readingId', '=', 'versions.readingId')
  return eb.exists(document.where('characters', '>', 0).select('documents.id'))
}

/** The same for a version of a file, which under `documents` must have text itself. */
export function filePasses({ documents, ...filters }: DatasetFilters): Expression<SqlBool> {
  return expressionBuilder<Tables>().and(documents ? [passes(filters), hasText()] : [passes(filters)])
}
