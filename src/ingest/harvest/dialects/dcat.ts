import type { License } from '../../../../generated/types.ts'
import type { Collection } from '../../../catalog/portal/entry.ts'
import { slugOf } from '../../../text/slug.ts'
import { addressOf, fieldSet, formatFrom, isFields, itemsOf, otherFields, textOf, timeOf } from '../values.ts'
import type { DialectReader } from './dialect.ts'

// What has a column here. Every other field becomes an extra.
const DATASET = fieldSet(
  '@type title description keyword theme license landingPage issued modified publisher distribution',
)
const DISTRIBUTION = fieldSet('@type title description downloadURL format issued modified')

function collectionOf(value: unknown): Collection | null {
  const title = textOf(isFields(value) ? value.name : value).trim()
  return title ? { id: null, name: slugOf(title), title, description: '', extras: {} } : null
}

/** DCAT names a licence by its URL. Those of Creative Commons spell out their SPDX identifiers. */
function licenseOf(written: string): License | null {
  const [, terms, version] =
    /creativecommons\.org\/(?:licenses|publicdomain)\/(by[a-z-]*|zero)\/(\d\.\d)/.exec(written) ?? []
  const id = terms ? `${terms === 'zero' ? 'CC0' : `CC-${terms.toUpperCase()}`}-${version}` : written
  return id ? { id, title: id, url: addressOf(written) } : null
}

/** DCAT-US 1.1, the schema of `data.json`. */
export const dcat: DialectReader = {
  idField: 'identifier',
  resourcesField: 'distribution',
  hasNames: false,
  dataset(record) {
    const title = textOf(record.title) || textOf(record.identifier)
    return {
      name: slugOf(title),
      title,
      description: textOf(record.description),
      private: !/^(public|)$/i.test(String(record.accessLevel ?? '').trim()),
      organization: collectionOf(record.publisher),
      groups: itemsOf(record.theme).flatMap((theme) => collectionOf(theme) ?? []),
      tags: itemsOf(record.keyword).map(textOf),
      license: licenseOf(textOf(record.license).trim()),
      homepage: addressOf(record.landingPage),
      createdAt: timeOf(record.issued),
      updatedAt: timeOf(record.modified),
      extras: otherFields(record, DATASET),
    }
  },
  resource: (record) => ({
    name: textOf(record.title),
    description: textOf(record.description),
    url: addressOf(record.downloadURL) ?? addressOf(record.accessURL),
    format: formatFrom(record.format) ?? formatFrom(record.mediaType),
    createdAt: timeOf(record.issued),
    updatedAt: timeOf(record.modified),
    extras: otherFields(record, DISTRIBUTION),
  }),
}
