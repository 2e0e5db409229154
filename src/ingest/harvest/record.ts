import { hash } from 'node:crypto'
import type { Entry, Fields } from '../../catalog/portal/entry.ts'
import type { Dialect } from '../../storage/schema/harvest.ts'
import { ckan } from './dialects/ckan.ts'
import { dcat } from './dialects/dcat.ts'
import type { DialectReader } from './dialects/dialect.ts'
import { derivedUuid, isAmbiguousDate, isFields, itemsOf, textOf, uuidOf } from './values.ts'

export const readers: Record<Dialect, DialectReader> = { ckan, dcat }

/** One dataset of a source. */
export interface SourceRecord {
  /** Its ID here. */
  id: string
  remoteId: string
  dialect: Dialect
  hash: string
  /** The source marks it as deleted, or as a draft. */
  isGone: boolean
  entry: Entry
  fields: Fields
  resources: Fields[]
}

const TIME_FIELDS = ['metadata_created', 'metadata_modified', 'issued', 'modified']

/** What the operator would not expect of a record. */
export function notesOn({ entry, fields }: SourceRecord): string[] {
  const unclear = TIME_FIELDS.filter((field) => isAmbiguousDate(fields[field]))
  return [
    ...(entry.private ? ['It is private, because its source does not mark it as public.'] : []),
    ...unclear.map((field) => `Its ${field}, ${fields[field]}, was not used: the day or the month could be first.`),
  ]
}

const isActive = ({ state }: Fields): boolean => /^(active|)$/i.test(textOf(state))

/**
 * A UUID or a URI means the same dataset in any source, so a dump and its portal fill one catalog. Any other identifier
 * is taken to be unique within the portal at `url` or, in a dump, within its publisher.
 */
export function readRecord(dialect: Dialect, record: unknown, url?: string): SourceRecord {
  const { idField, resourcesField, dataset } = readers[dialect]
  if (!isFields(record)) throw new Error('A dataset must be a JSON object.')
  const remoteId = textOf(record[idField]) || textOf(record.name)
  if (!remoteId) throw new Error(`The dataset has no "${idField}".`)
  const { [resourcesField]: listed, ...fields } = record
  const resources = itemsOf(listed)
  if (!resources.every(isFields)) throw new Error(`The "${resourcesField}" of ${remoteId} must be a list of objects.`)
  const entry = dataset(fields)
  const scope = /^(https?|urn|doi):/i.test(remoteId) ? '' : (url ?? entry.organization?.name)
  return {
    id: uuidOf(remoteId) ?? derivedUuid(scope, remoteId),
    remoteId,
    dialect,
    hash: hash('sha256', JSON.stringify(record)),
    isGone: !isActive(fields),
    entry,
    fields,
    resources: resources.filter(isActive),
  }
}
