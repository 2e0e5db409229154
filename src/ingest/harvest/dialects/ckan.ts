import type { Collection, Fields } from '../../../catalog/portal/entry.ts'
import { slugOf } from '../../../text/slug.ts'
import { addressOf, fieldSet, formatFrom, isFields, itemsOf, otherFields, textOf, timeOf, uuidOf } from '../values.ts'
import type { DialectReader } from './dialect.ts'

// What has a column here, and CKAN's own bookkeeping. Every other field becomes an extra.
const PACKAGE = fieldSet(`id name title notes private organization owner_org groups tags license_id license_title
  license_url isopen url metadata_created metadata_modified extras resources num_resources num_tags state type
  revision_id creator_user_id tracking_summary relationships_as_object relationships_as_subject`)
const RESOURCE = fieldSet(`id name description url format created last_modified metadata_modified package_id position
  state revision_id url_type datastore_active tracking_summary`)
const COLLECTION = fieldSet(`id name title display_name description state type is_organization approval_status
  revision_id package_count num_followers`)

/** A multilingual portal has a text for each language, in the field itself or in one beside it. */
function wording(record: Fields, field: string): string {
  const texts = [record[field], record[`${field}_translated`]].flatMap((value) =>
    isFields(value) ? Object.values(value) : value,
  )
  return texts.map(textOf).find(Boolean) ?? ''
}

function collectionOf(value: unknown): Collection | null {
  const record = isFields(value) ? value : { name: value }
  const name = textOf(record.name) || textOf(record.title)
  if (!name) return null
  return {
    id: uuidOf(record.id),
    name: slugOf(name),
    title: wording(record, 'title') || wording(record, 'display_name') || name,
    description: wording(record, 'description'),
    extras: otherFields(record, COLLECTION),
  }
}

function extrasOf({ extras }: Fields): Fields {
  if (isFields(extras)) return extras
  const pairs = itemsOf(extras).filter(isFields)
  return Object.fromEntries(pairs.map(({ key, value }) => [textOf(key), value ?? null]))
}

export const ckan: DialectReader = {
  idField: 'id',
  resourcesField: 'resources',
  hasNames: true,
  dataset(record) {
    const name = textOf(record.name) || textOf(record.id)
    const licenseId = textOf(record.license_id)
    return {
      name: slugOf(name),
      title: wording(record, 'title') || name,
      description: wording(record, 'notes'),
      // Whatever is not plainly public is private.
      private: !/^(false|0|)$/i.test(String(record.private ?? '')) || record.capacity === 'private',
      organization: collectionOf(record.organization),
      groups: itemsOf(record.groups).flatMap((group) => collectionOf(group) ?? []),
      tags: itemsOf(record.tags).map((tag) => textOf(isFields(tag) ? tag.name : tag)),
      license: licenseId
        ? { id: licenseId, title: textOf(record.license_title) || licenseId, url: addressOf(record.license_url) }
        : null,
      homepage: addressOf(record.url),
      createdAt: timeOf(record.metadata_created),
      updatedAt: timeOf(record.metadata_modified),
      extras: { ...otherFields(record, PACKAGE), ...extrasOf(record) },
    }
  },
  resource: (record) => ({
    name: wording(record, 'name'),
    description: wording(record, 'description'),
    url: addressOf(record.url),
    format: formatFrom(record.format),
    createdAt: timeOf(record.created),
    updatedAt: timeOf(record.last_modified),
    extras: otherFields(record, RESOURCE),
  }),
}
