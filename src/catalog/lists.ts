import { sql } from 'kysely'
import type { Context, Operation } from '../context/context.ts'
import { organizationsOf } from '../context/viewer.ts'
import { contains } from '../storage/dialect.ts'
import { pageOf } from '../storage/paging.ts'
import { normalize } from '../text/normalize.ts'
import { heldBy, visibleDatasets } from './access.ts'
import type { CollectionKind } from './collections.ts'
import { LICENSE_COLUMNS, licenseOf } from './datasets/license.ts'
import { remembered } from './remembered.ts'
import { viewOf } from './search/memory/view.ts'

// Each list is drawn from the datasets that the viewer can see, so a name used only by private ones is not in it.

/** Members see their own organizations too, and editors the groups that they use or that no one does yet. */
export function visibleCollections({ db, viewer }: Context, kind: CollectionKind) {
  const datasets = visibleDatasets(db, viewer).select((eb) => eb.fn.countAll<number>().as('count'))
  const own = sql.ref<string>('collection.id')
  const count =
    kind === 'organizations'
      ? datasets.where('datasets.organizationId', '=', own)
      : datasets.innerJoin('datasetGroups', 'datasetGroups.datasetId', 'datasets.id').where('groupId', '=', own)
  const usedGroups = db.selectFrom('datasetGroups').select('groupId')
  const ownGroups = usedGroups.innerJoin('datasets', 'datasets.id', 'datasetId').where(heldBy(viewer, 'editor'))
  return db
    .selectFrom(`${kind} as collection` as 'organizations as collection')
    .where('collection.state', '=', 'active')
    .$if(!viewer.sysadmin, (query) =>
      query.where((eb) =>
        eb.or([
          eb.exists(count.clearSelect().select('datasets.id')),
          ...Object.keys(viewer.roles).map((id) => eb('collection.id', '=', id)),
          ...(kind === 'groups' && organizationsOf(viewer, 'editor').length > 0
            ? [eb('collection.id', 'in', ownGroups), eb('collection.id', 'not in', usedGroups)]
            : []),
        ]),
      ),
    )
    .select(['collection.name', 'collection.title', 'collection.description'])
    .select(count.$asScalar().as('datasetCount'))
}

function listOf(kind: CollectionKind): Operation<'listGroups'> {
  return remembered(kind, ({ q = '', ...page }, context) => {
    const named = visibleCollections(context, kind).where(contains('collection.searchKey', normalize(q)))
    return pageOf(context.db, named.orderBy('collection.name'), page)
  })
}

export const listOrganizations = listOf('organizations')
export const listGroups = listOf('groups')

export const listTags: Operation<'listTags'> = async ({ q = '', offset, limit }, context) => {
  const view = await viewOf(context, {})
  const all = await view.results.of(['tags'], async () =>
    (await view.count('tag', view.numbers)).sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1)),
  )
  const part = normalize(q)
  const tags = part ? all.filter(({ key }) => key.includes(part)) : all
  const items = tags.slice(offset, offset + limit).map(({ name, count }) => ({ name, datasetCount: count }))
  return { items, total: tags.length }
}

/** Each ID in use, as most datasets word it, and with an address if any gives one. */
export const listLicenses: Operation<'listLicenses'> = remembered('licenses', async (_input, { db, viewer }) => {
  const wordings = await visibleDatasets(db, viewer)
    .select(LICENSE_COLUMNS)
    .groupBy(LICENSE_COLUMNS)
    .orderBy('licenseId')
    .orderBy((eb) => eb('licenseUrl', 'is', null))
    .orderBy((eb) => eb.fn.countAll(), 'desc')
    .orderBy('licenseTitle')
    .execute()
  const items = wordings
    .filter(({ licenseId }, index) => licenseId !== wordings[index - 1]?.licenseId)
    .flatMap((row) => licenseOf(row) ?? [])
  return { items, total: items.length }
})
