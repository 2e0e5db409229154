import spec from '../../../generated/openapi.json' with { type: 'json' }
import type { PortalDataset, PortalResource } from '../../catalog/portal/datasets.ts'
import { distinctTags, type Fields } from '../../catalog/portal/entry.ts'
import { addressOf, extensionOf, mediaTypeOf, uriOf } from '../../catalog/portal/files.ts'
import { WrittenDatasets } from '../../catalog/portal/written.ts'
import { formatName } from '../../catalog/resources/summary.ts'
import type { Context } from '../../context/context.ts'
import { datasetAsWritten, resourceAsWritten } from '../../ingest/harvest/as-written.ts'
import { textOf } from '../../ingest/harvest/values.ts'
import { jsonList } from '../json-stream.ts'

const SCHEMA = 'https://project-open-data.cio.gov/v1.1/schema'
const CATALOG = {
  '@context': `${SCHEMA}/catalog.jsonld`,
  '@type': 'dcat:Catalog',
  conformsTo: SCHEMA,
  describedBy: `${SCHEMA}/catalog.json`,
}

// The schema allows no empty text and no empty list, so those are left out.
const listed = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined)

/** The extras that came from a `data.json` go back where they were. Others could clash with the schema's own fields. */
const harvested = (extras: Fields, record: Fields): Fields =>
  Object.fromEntries(Object.entries(extras).filter(([key]) => Object.hasOwn(record, key)))

function distributionFields(baseUrl: string, resource: PortalResource, record: Fields): Fields {
  const { name, description, extras } = resource
  const [address, mediaType] = [uriOf(addressOf(baseUrl, resource)), mediaTypeOf(resource)]
  const isPage = !resource.file && (!mediaType || mediaType === 'text/html')
  const place = isPage
    ? { accessURL: address }
    : { downloadURL: address, mediaType: mediaType ?? 'application/octet-stream' }
  const isHarvested = 'accessURL' in record || 'downloadURL' in record
  return {
    '@type': 'dcat:Distribution',
    title: name,
    description: description || undefined,
    format: formatName(extensionOf(resource)) || undefined,
    ...harvested(extras, record),
    ...(isHarvested ? { [record.downloadURL ? 'downloadURL' : 'accessURL']: address } : place),
  }
}

function datasetFields(baseUrl: string, dataset: PortalDataset, record: Fields): Fields {
  const { extras, title } = dataset
  const publisher = dataset.organization?.title || spec.info.title
  const email = textOf(extras.maintainer_email || extras.author_email).trim()
  return {
    '@type': 'dcat:Dataset',
    identifier: dataset.id,
    contactPoint: {
      '@type': 'vcard:Contact',
      fn: textOf(extras.maintainer || extras.author) || publisher,
      hasEmail: /^[\w.+-]+@[\w-]+\.[\w.-]+$/.test(email) ? `mailto:${email}` : undefined,
    },
    ...harvested(extras, record),
    title,
    description: dataset.description || title,
    accessLevel: dataset.private ? 'non-public' : 'public',
    publisher: { '@type': 'org:Organization', name: publisher },
    issued: dataset.createdAt,
    modified: dataset.updatedAt,
    keyword: listed(distinctTags(dataset)),
    theme: listed([...new Set(dataset.groups.map((group) => group.title))].sort()),
    license: uriOf(dataset.license?.url),
    landingPage: uriOf(dataset.homepage) ?? `${baseUrl}/datasets/${dataset.name}`,
  }
}

function toDcat(baseUrl: string, dataset: PortalDataset): Fields {
  const distribution = dataset.resources
    .filter(({ url, file, record }) => url || file || (record && dataset.dialect === 'dcat'))
    .map((resource) =>
      resourceAsWritten('dcat', dataset, resource, (...given) => distributionFields(baseUrl, ...given)),
    )
  return {
    ...datasetAsWritten('dcat', dataset, (...given) => datasetFields(baseUrl, ...given)),
    distribution: listed(distribution),
  }
}

const datasets = new WrittenDatasets('dcat', toDcat)

/** The whole catalog in DCAT-US 1.1, in pieces. */
export function dataJson(context: Context): AsyncIterable<Buffer> {
  return jsonList({ ...CATALOG, '@id': `${context.baseUrl}/data.json` }, 'dataset', datasets.all(context))
}
