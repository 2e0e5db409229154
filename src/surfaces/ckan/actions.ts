import spec from '../../../generated/openapi.json' with { type: 'json' }
import { BadRequest, NotFound } from '../../../generated/problems.ts'
import type { CollectionKind } from '../../catalog/collections.ts'
import { type CountedCollection, portalCollections, WHOLE_LIST } from '../../catalog/portal/collections.ts'
import { whereOf } from '../../catalog/portal/conditions.ts'
import { datasetNames, findPortalResource } from '../../catalog/portal/datasets.ts'
import type { Fields } from '../../catalog/portal/entry.ts'
import type { Facet } from '../../catalog/search/facets.ts'
import { selectDatasets } from '../../catalog/search/select-datasets.ts'
import type { Context } from '../../context/context.ts'
import { invoke } from '../../operations/invoke.ts'
import { normalize } from '../../text/normalize.ts'
import { jsonList } from '../json-stream.ts'
import { datastoreSearch } from './datastore.ts'
import { toGroup, toLicense, toResource, toTag } from './package.ts'
import { type Action, action, either, flag, natural, required, text, texts } from './parameters.ts'
import { packages } from './results.ts'
import { MOST_ROWS, packageSearch } from './search.ts'

/** The release whose actions these follow. Clients choose what to send by it. */
const CKAN_VERSION = '2.10.0'

const page = { offset: natural.default(0), limit: natural.default(0).transform((limit) => limit || WHOLE_LIST.limit) }
const shown = { id: required, include_datasets: flag.default(false) }

const counted = (kind: CollectionKind, collection: CountedCollection): Fields => ({
  ...toGroup(kind, collection),
  package_count: collection.datasetCount,
})

async function withPackages(context: Context, { packages: _, ...head }: Fields, facet: Facet, value: string) {
  const where = await whereOf(context, { facet, value })
  const { ids } = await selectDatasets(context, { where, semantic: false, offset: 0, limit: MOST_ROWS })
  return jsonList(head, 'packages', packages.some(context, ids))
}

function sorted(collections: CountedCollection[], sort: string): CountedCollection[] {
  const [, field, direction] = /^\s*(name|title|package_count|packages)(?:\s+(asc|desc))?\s*$/.exec(sort) ?? []
  if (!field) throw new BadRequest('Sort by name, title or package_count, with asc or desc.')
  const key = field === 'name' || field === 'title' ? field : 'datasetCount'
  const sign = (direction ?? (key === 'datasetCount' ? 'desc' : 'asc')) === 'asc' ? 1 : -1
  return collections.sort((a, b) => sign * (Number(a[key] > b[key]) - Number(a[key] < b[key])))
}

const collectionList = (kind: CollectionKind, ownType: Facet): Action =>
  action(
    {
      ...page,
      q: text.optional(),
      sort: text.optional(),
      order_by: text.optional(),
      type: text.default(ownType),
      all_fields: flag.default(false),
      organizations: texts.optional(),
      groups: texts.optional(),
    },
    async ({ q, sort, order_by, type, offset, limit, all_fields, [kind]: names }, context) =>
      sorted(await portalCollections(context, kind, q), sort || order_by || 'title')
        .filter(({ name }) => type === ownType && (!names?.some(Boolean) || names.join().split(',').includes(name)))
        .slice(offset, offset + limit)
        .map((collection) => (all_fields ? counted(kind, collection) : collection.name)),
  )

const collectionShow = (kind: CollectionKind, facet: Facet): Action =>
  action(shown, async ({ id, include_datasets }, context) => {
    const found = (await portalCollections(context, kind)).find((one) => one.name === id || one.id === id)
    if (!found) throw new NotFound(`No ${facet} named ${id}.`)
    const fields = { extras: [], tags: [], groups: [], ...counted(kind, found) }
    return include_datasets ? withPackages(context, fields, facet, found.name) : fields
  })

/** Every tag here is a free one. */
async function tagNames(context: Context, vocabulary?: string, q?: string): Promise<string[]> {
  if (vocabulary) throw new NotFound(`No vocabulary named ${vocabulary}.`)
  return (await invoke('listTags', { q, ...WHOLE_LIST }, context)).items.map(({ name }) => name).sort()
}

export const actions: Record<string, Action> = {
  package_list: action({ ...page, include_private: flag.default(false) }, ({ include_private, ...page }, context) =>
    datasetNames(context, include_private, page),
  ),
  package_show: action({ id: text.optional(), name_or_id: text.optional() }, async (input, context) =>
    packages.one(context, either(input, 'id', 'name_or_id')),
  ),
  package_search: packageSearch,
  resource_show: action({ id: required }, async ({ id }, context) =>
    toResource(context.baseUrl, ...(await findPortalResource(context, id))),
  ),
  organization_list: collectionList('organizations', 'organization'),
  organization_show: collectionShow('organizations', 'organization'),
  group_list: collectionList('groups', 'group'),
  group_show: collectionShow('groups', 'group'),
  tag_list: action(
    { query: text.optional(), q: text.optional(), vocabulary_id: text.optional(), all_fields: flag.default(false) },
    async (input, context) => {
      const names = await tagNames(context, input.vocabulary_id, input.query ?? input.q)
      return input.all_fields ? names.map(toTag) : names
    },
  ),
  tag_show: action(
    { ...shown, vocabulary_id: text.optional() },
    async ({ id, include_datasets, vocabulary_id }, context) => {
      const name = (await tagNames(context, vocabulary_id)).find(
        (name) => normalize(name) === normalize(id) || toTag(name).id === id,
      )
      if (!name) throw new NotFound(`No tag named ${id}.`)
      return include_datasets ? withPackages(context, toTag(name), 'tag', name) : toTag(name)
    },
  ),
  license_list: action({}, async (_input, context) => (await invoke('listLicenses', {}, context)).items.map(toLicense)),
  status_show: action({}, (_input, { baseUrl }) => ({
    site_title: spec.info.title,
    site_description: '',
    site_url: baseUrl,
    ckan_version: CKAN_VERSION,
    locale_default: 'en',
    extensions: ['datastore'],
  })),
  datastore_search: datastoreSearch,
}
