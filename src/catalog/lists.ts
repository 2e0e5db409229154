import type { Operation } from '../context/context.ts'
import { contains } from '../storage/dialect.ts'
import { pageOf } from '../storage/paging.ts'
import { normalize } from '../text/normalize.ts'
import { visibleDatasets, visibleTo } from './access.ts'

// Each list is drawn from the datasets that the viewer can see, so a name used only by private ones is not in it.

export const listOrganizations: Operation<'listOrganizations'> = ({ q = '', ...page }, { db, viewer }) => {
  const organizations = db
    .selectFrom('organizations')
    .leftJoin('datasets', (join) =>
      join.onRef('datasets.organizationId', '=', 'organizations.id').on(visibleTo(viewer)),
    )
    .where(contains('organizations.searchKey', normalize(q)))
    .groupBy('organizations.id')
    .$if(!viewer.sysadmin, (query) =>
      query.having((eb) =>
        eb.or([
          eb(eb.fn.count('datasets.id'), '>', 0),
          ...Object.keys(viewer.roles).map((id) => eb('organizations.id', '=', id)),
        ]),
      ),
    )
    .select(['organizations.name', 'organizations.title', 'organizations.description'])
    .select((eb) => eb.fn.count<number>('datasets.id').as('datasetCount'))
    .orderBy('organizations.name')
  return pageOf(db, organizations, page)
}

export const listGroups: Operation<'listGroups'> = ({ q = '', ...page }, { db, viewer }) => {
  const groups = visibleDatasets(db, viewer)
    .innerJoin('datasetGroups', 'datasetGroups.datasetId', 'datasets.id')
    .innerJoin('groups', 'groups.id', 'datasetGroups.groupId')
    .where(contains('groups.searchKey', normalize(q)))
    .groupBy('groups.id')
    .select((eb) => ['groups.name', 'groups.title', 'groups.description', eb.fn.countAll<number>().as('datasetCount')])
    .orderBy('groups.name')
  return pageOf(db, groups, page)
}

export const listTags: Operation<'listTags'> = ({ q = '', ...page }, { db, viewer }) => {
  const tags = visibleDatasets(db, viewer)
    .innerJoin('datasetTags', 'datasetTags.datasetId', 'datasets.id')
    .where(contains('datasetTags.searchKey', normalize(q)))
    .groupBy('datasetTags.searchKey')
    .select((eb) => [eb.fn.min<string>('datasetTags.name').as('name'), eb.fn.countAll<number>().as('datasetCount')])
    .orderBy('datasetCount', 'desc')
    .orderBy('datasetTags.searchKey')
  return pageOf(db, tags, page)
}

export const listLicenses: Operation<'listLicenses'> = async (_input, { db, viewer }) => {
  const used = visibleDatasets(db, viewer).select('datasets.licenseId')
  const items = await db.selectFrom('licenses').where('id', 'in', used).selectAll().orderBy('id').execute()
  return { items, total: items.length }
}
