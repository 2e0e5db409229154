import { NotFound } from '../../../generated/problems.ts'
import type { Operation } from '../../context/context.ts'
import { jsonRows, parseRows } from '../../storage/json-rows.ts'
import { slugOf } from '../../text/slug.ts'
import { listedResources, visibleDatasets } from '../access.ts'
import { prepared } from '../prepared.ts'
import { SUMMARY_COLUMNS, toSummary } from '../resources/summary.ts'
import { etagOf } from '../revisions.ts'
import { HEADING_COLUMNS, toHeading } from './heading.ts'
import { LICENSE_COLUMNS, licenseOf } from './license.ts'
import { namedOrIdentified } from './named.ts'

const findDataset = prepared((db, viewer, key) => {
  const resources = listedResources(db, viewer, 'drafts too')
    .leftJoin('readings', 'readings.id', 'versions.readingId')
    .where(namedOrIdentified(key))
    .select(SUMMARY_COLUMNS)
    .orderBy('resources.sortKey')
    .orderBy('resources.id')
  return visibleDatasets(db, viewer, 'drafts too')
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where(namedOrIdentified(key))
    .select([...HEADING_COLUMNS, 'datasets.homepage', 'datasets.credits', 'datasets.createdAt'])
    .select(['datasets.draft', 'datasets.extras', 'datasets.revision', ...LICENSE_COLUMNS])
    .select(({ selectFrom }) => {
      const tags = selectFrom('datasetTags').whereRef('datasetId', '=', 'datasets.id')
      const groups = selectFrom('datasetGroups')
        .innerJoin('groups', 'groups.id', 'groupId')
        .whereRef('datasetId', '=', 'datasets.id')
      return [
        jsonRows(db, tags.select('datasetTags.name').orderBy('datasetTags.searchKey')).as('tags'),
        jsonRows(db, groups.select(['groups.name', 'groups.title']).orderBy('groups.name')).as('groups'),
        jsonRows(db, resources).as('resources'),
      ]
    })
})

export const getDataset: Operation<'getDataset'> = async ({ nameOrId }, context) => {
  const dataset = await findDataset(context, slugOf(nameOrId))
  // A private dataset and a missing one must look alike.
  if (!dataset) throw new NotFound(`No dataset named ${nameOrId}.`)
  return Object.assign(toHeading(dataset, context.baseUrl), {
    groups: parseRows(dataset.groups),
    tags: parseRows(dataset.tags).map((tag) => tag.name),
    license: licenseOf(dataset),
    homepage: dataset.homepage,
    credits: JSON.parse(dataset.credits),
    createdAt: dataset.createdAt,
    draft: dataset.draft === 1,
    extras: JSON.parse(dataset.extras),
    etag: etagOf(dataset),
    resources: parseRows(dataset.resources).map(toSummary),
  })
}
