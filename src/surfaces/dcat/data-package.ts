import type { License } from '../../../generated/types.ts'
import { findPortalDataset, type PortalResource } from '../../catalog/portal/datasets.ts'
import { distinctTags, type Fields } from '../../catalog/portal/entry.ts'
import { extensionOf, mediaTypeOf, uriOf } from '../../catalog/portal/files.ts'
import { findVersion } from '../../catalog/resources/find-version.ts'
import { downloadUrl } from '../../catalog/urls.ts'
import type { Context } from '../../context/context.ts'
import { type Kind, kindOf } from '../../tables/sql/kinds.ts'
import { freeName, slugOf } from '../../text/slug.ts'

const FIELD_TYPES: Partial<Record<Kind, Fields>> = {
  integer: { type: 'integer' },
  decimal: { type: 'number' },
  double: { type: 'number' },
  boolean: { type: 'boolean' },
  date: { type: 'date' },
  // The default formats have no room for a space or a fraction of a second.
  timestamp: { type: 'datetime', format: 'any' },
  time: { type: 'time', format: 'any' },
}

const toLicense = ({ id, title, url }: License): Fields => ({
  name: /^[-\w.]+$/.test(id) ? id : slugOf(id),
  title,
  path: uriOf(url),
})

/**
 * A table is given as its export, which is what its schema describes: the original may be a workbook, or have a title
 * above its header. Any other file is given as it is.
 */
async function resourcesOf(context: Context, resource: PortalResource): Promise<(Fields & { name: string })[]> {
  const { baseUrl } = context
  const { id, file, url, path } = resource
  const shared = { name: slugOf(path), title: resource.name, description: resource.description || undefined }
  const original = file ? downloadUrl(baseUrl, id, file.version) : uriOf(url)
  if (!original) return []
  if (!file?.tableCount) {
    const stored = file && { type: 'file', bytes: file.size, hash: `sha256:${file.sha256}` }
    return [
      {
        ...shared,
        path: original,
        format: extensionOf(resource) || undefined,
        mediatype: mediaTypeOf(resource) ?? undefined,
        ...stored,
      },
    ]
  }
  const tables = (await findVersion(context, { id, version: file.version })).tables()
  return tables.map(({ name, columns, primaryKey }) => ({
    ...shared,
    ...(tables.length > 1 && { name: slugOf(`${path} ${name}`), title: `${resource.name}: ${name}` }),
    profile: 'tabular-data-resource',
    path: `${baseUrl}/api/v1/resources/${id}/export?${new URLSearchParams({ version: `${file.version}`, table: name, format: 'plain-csv' })}`,
    format: 'csv',
    mediatype: 'text/csv',
    encoding: 'utf-8',
    dialect: { delimiter: ',', skipInitialSpace: false },
    sources: [{ title: path, path: original }],
    schema: {
      fields: columns.map(({ name, type }) => ({ name, type: 'string', ...FIELD_TYPES[kindOf(type)] })),
      primaryKey: primaryKey.length > 0 ? primaryKey : undefined,
    },
  }))
}

/** A dataset as a Frictionless Data Package, version 1. */
export async function dataPackage(context: Context, nameOrId: string): Promise<Fields> {
  const dataset = await findPortalDataset(context, nameOrId)
  const { id, name, title, organization, license, credits } = dataset
  const resources = new Map<string, Fields>()
  for (const resource of dataset.resources) {
    for (const described of await resourcesOf(context, resource)) {
      const free = await freeName(described.name, (name) => resources.has(name))
      resources.set(free, { ...described, name: free })
    }
  }
  const keywords = distinctTags(dataset)
  return {
    profile: 'data-package',
    id,
    name,
    title,
    description: dataset.description || undefined,
    homepage: uriOf(dataset.homepage) ?? `${context.baseUrl}/datasets/${name}`,
    created: dataset.createdAt,
    keywords: keywords.length > 0 ? keywords : undefined,
    licenses: license ? [toLicense(license)] : undefined,
    contributors: organization ? [{ title: organization.title, role: 'publisher' }] : undefined,
    sources: credits.length > 0 ? credits.map(({ title, url }) => ({ title, path: uriOf(url) })) : undefined,
    resources: [...resources.values()],
  }
}
