import { NotFound } from '../../../generated/problems.ts'
import type { Operation } from '../../context/context.ts'
import { visibleDatasets, visibleResources } from '../access.ts'
import { SUMMARY_COLUMNS, toSummary } from '../resources/summary.ts'
import { HEADING_COLUMNS, toHeading } from './heading.ts'
import { namedOrIdentified } from './named.ts'

export const getDataset: Operation<'getDataset'> = async ({ nameOrId }, { db, viewer, baseUrl }) => {
  const dataset = await visibleDatasets(db, viewer)
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .leftJoin('licenses', 'licenses.id', 'datasets.licenseId')
    .where(namedOrIdentified(nameOrId))
    .select(HEADING_COLUMNS)
    .select(['datasets.homepage', 'datasets.credits', 'datasets.createdAt', 'datasets.licenseId'])
    .select(['licenses.title as licenseTitle', 'licenses.url as licenseUrl'])
    .executeTakeFirst()
  // A private dataset and a missing one must look alike.
  if (!dataset) throw new NotFound(`No dataset named ${nameOrId}.`)

  const { id, licenseId, licenseTitle, licenseUrl, homepage, credits, createdAt } = dataset
  const [groups, tags, resources] = await Promise.all([
    db
      .selectFrom('datasetGroups')
      .innerJoin('groups', 'groups.id', 'datasetGroups.groupId')
      .where('datasetId', '=', id)
      .select(['name', 'title'])
      .orderBy('name')
      .execute(),
    db.selectFrom('datasetTags').where('datasetId', '=', id).select('name').orderBy('searchKey').execute(),
    visibleResources(db, viewer)
      .innerJoin('readings', 'readings.id', 'versions.readingId')
      .where('datasets.id', '=', id)
      .select(SUMMARY_COLUMNS)
      .orderBy('resources.sortKey')
      .orderBy('resources.id')
      .execute(),
  ])
  return {
    ...toHeading(dataset, baseUrl),
    groups,
    tags: tags.map((tag) => tag.name),
    license: licenseId === null ? null : { id: licenseId, title: licenseTitle ?? licenseId, url: licenseUrl },
    homepage,
    credits: JSON.parse(credits),
    createdAt,
    resources: resources.map(toSummary),
  }
}
