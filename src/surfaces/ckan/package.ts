import type { License } from '../../../generated/types.ts'
import type { CollectionKind } from '../../catalog/collections.ts'
import type { PortalDataset, PortalResource } from '../../catalog/portal/datasets.ts'
import { type Collection, distinctTags, type Fields } from '../../catalog/portal/entry.ts'
import { addressOf, extensionOf, mediaTypeOf } from '../../catalog/portal/files.ts'
import { formatName } from '../../catalog/resources/summary.ts'
import { datasetAsWritten, resourceAsWritten } from '../../ingest/harvest/as-written.ts'
import { derivedUuid } from '../../ingest/harvest/values.ts'

/** CKAN has a field for each of these, and here they are extras. */
const PLAIN_FIELDS = { author: null, author_email: null, maintainer: null, maintainer_email: null, version: null }

/** Licences that meet the Open Definition, by their SPDX or CKAN identifiers. */
const OPEN_LICENSE =
  /^(cc-?(0|zero|by|by-sa)|odc-(by|odbl|pddl)|odbl|pddl|gfdl|(uk-)?ogl(-uk)?|other-(open|pd|at))(-[\d.]+)?$/i

/** CKAN's times are in UTC, with microseconds and no zone. */
export const ckanTime = (time: string | null | undefined): string | null => (time ? `${time.slice(0, -1)}000` : null)

export const toTag = (name: string): Fields => ({
  id: derivedUuid('tag', name),
  name,
  display_name: name,
  state: 'active',
  vocabulary_id: null,
})

export const toLicense = ({ id, title, url }: License): Fields => ({
  id,
  title,
  url: url ?? '',
  status: 'active',
  od_conformance: OPEN_LICENSE.test(id) ? 'approved' : 'not reviewed',
  is_okd_compliant: OPEN_LICENSE.test(id),
})

export const toGroup = (kind: CollectionKind, { id, name, title, description, extras }: Collection): Fields => ({
  image_url: '',
  image_display_url: extras.image_url ?? '',
  ...extras,
  id,
  name,
  title,
  display_name: title,
  description,
  type: kind === 'groups' ? 'group' : 'organization',
  is_organization: kind === 'organizations',
  state: 'active',
  approval_status: 'approved',
})

function resourceFields(baseUrl: string, resource: PortalResource): Fields {
  const { id, name, description, url, file, createdAt, updatedAt, extras } = resource
  const own = {
    id,
    name,
    description,
    url: addressOf(baseUrl, resource) ?? '',
    url_type: file && !url ? 'upload' : null,
    format: formatName(extensionOf(resource)),
    created: ckanTime(createdAt ?? file?.createdAt),
    last_modified: ckanTime(url ? (updatedAt ?? file?.createdAt) : (file?.createdAt ?? updatedAt)),
    state: 'active',
  }
  const stored = file && { hash: `sha256:${file.sha256}`, size: file.size, mimetype: mediaTypeOf(resource) }
  const unknown = {
    hash: '',
    size: null,
    mimetype: null,
    mimetype_inner: null,
    resource_type: null,
    cache_url: null,
    cache_last_updated: null,
  }
  return Object.assign(unknown, extras, stored, own)
}

export function toResource(baseUrl: string, dataset: PortalDataset, position: number): Fields {
  const resource = dataset.resources[position] as PortalResource
  return Object.assign(
    resourceAsWritten('ckan', dataset, resource, (written) => resourceFields(baseUrl, written)),
    { id: resource.id, package_id: dataset.id, position, datastore_active: Boolean(resource.file?.tableCount) },
  )
}

function packageFields(dataset: PortalDataset, record: Fields): Fields {
  const { organization, license, credits } = dataset
  const extras = Object.entries(dataset.extras)
  // A portal's own schema adds fields beside the standard ones, and they go back there.
  const isField = ([key]: [string, unknown]): boolean => Object.hasOwn(PLAIN_FIELDS, key) || Object.hasOwn(record, key)
  const tags = distinctTags(dataset)
  return {
    ...PLAIN_FIELDS,
    ...Object.fromEntries(extras.filter(isField)),
    ...(credits.length > 0 && { credits }),
    name: dataset.name,
    title: dataset.title,
    notes: dataset.description,
    url: dataset.homepage,
    type: 'dataset',
    state: dataset.draft ? 'draft' : 'active',
    private: dataset.private,
    metadata_created: ckanTime(dataset.createdAt),
    metadata_modified: ckanTime(dataset.updatedAt),
    license_id: license?.id ?? null,
    license_title: license?.title ?? null,
    license_url: license?.url ?? undefined,
    isopen: OPEN_LICENSE.test(license?.id ?? ''),
    owner_org: organization?.id ?? null,
    organization: organization && toGroup('organizations', organization),
    groups: dataset.groups.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((group) => toGroup('groups', group)),
    tags: tags.map(toTag),
    num_tags: tags.length,
    extras: extras
      .filter((extra) => !isField(extra))
      .map(([key, value]) => ({ key, value: typeof value === 'string' ? value : JSON.stringify(value) })),
    relationships_as_object: [],
    relationships_as_subject: [],
  }
}

export function toPackage(baseUrl: string, dataset: PortalDataset): Fields {
  const resources = dataset.resources.map((_, position) => toResource(baseUrl, dataset, position))
  return {
    ...datasetAsWritten('ckan', dataset, packageFields),
    id: dataset.id,
    num_resources: resources.length,
    resources,
  }
}
