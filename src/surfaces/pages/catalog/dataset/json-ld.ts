import mime from 'mime'
import type { Dataset, ResourceSummary } from '../../../../../generated/types.ts'
import { downloadUrl } from '../../../../catalog/urls.ts'
import { pathOf, webUrl } from '../../paths.ts'

export const fileAsJsonLd = (file: ResourceSummary, baseUrl: string): object => ({
  '@type': 'DataDownload',
  name: file.name,
  description: file.description || undefined,
  encodingFormat: mime.getType(file.format) ?? (file.format || undefined),
  contentUrl: file.version === null ? webUrl(file.url) : downloadUrl(baseUrl, file.id, file.version),
  contentSize: file.size === null ? undefined : `${file.size} B`,
  dateModified: file.updatedAt,
})

export function datasetAsJsonLd(dataset: Dataset, baseUrl: string): object {
  const { title, organization, license, tags } = dataset
  const publisher = organization && {
    '@type': 'Organization',
    name: organization.title,
    url: baseUrl + pathOf('organizations', organization.name),
  }
  return {
    '@type': 'Dataset',
    name: title,
    description: dataset.description || title,
    identifier: dataset.id,
    url: baseUrl + pathOf('datasets', dataset.name),
    sameAs: webUrl(dataset.homepage),
    keywords: tags.length > 0 ? tags : undefined,
    license: license ? { '@type': 'CreativeWork', name: license.title, url: webUrl(license.url) } : undefined,
    creator: publisher ?? undefined,
    dateCreated: dataset.createdAt,
    dateModified: dataset.updatedAt,
    includedInDataCatalog: { '@type': 'DataCatalog', url: `${baseUrl}/datasets` },
    distribution: dataset.resources.map((file) => fileAsJsonLd(file, baseUrl)),
  }
}
