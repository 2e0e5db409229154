import { isDeepStrictEqual } from 'node:util'
import type { PortalDataset, PortalResource } from '../../catalog/portal/datasets.ts'
import type { Fields } from '../../catalog/portal/entry.ts'
import type { Dialect } from '../../storage/schema/harvest.ts'
import { readers } from './record.ts'

/**
 * A harvested record as its source wrote it, to the last null and microsecond, but for what has been changed here. A
 * field has changed if it is written differently from the catalog now than from the record.
 */
function merge(record: Fields, fromRecord: Fields, fromCatalog: Fields): Fields {
  const merged = { ...fromCatalog, ...record }
  for (const field of Object.keys({ ...fromRecord, ...fromCatalog })) {
    const [then, now] = [fromRecord[field], fromCatalog[field]]
    if (then !== now && !isDeepStrictEqual(then, now)) merged[field] = now
  }
  return merged
}

/** `write` is also given the record, which is empty unless the dataset was harvested in this dialect. */
export function datasetAsWritten(
  dialect: Dialect,
  dataset: PortalDataset,
  write: (dataset: PortalDataset, record: Fields) => Fields,
): Fields {
  if (dataset.dialect !== dialect || !dataset.record) return write(dataset, {})
  const record = JSON.parse(dataset.record)
  const entry = readers[dialect].dataset(record)
  const times = { createdAt: entry.createdAt ?? dataset.createdAt, updatedAt: entry.updatedAt ?? dataset.updatedAt }
  return merge(record, write({ ...dataset, ...entry, ...times, draft: false }, record), write(dataset, record))
}

export function resourceAsWritten(
  dialect: Dialect,
  dataset: PortalDataset,
  resource: PortalResource,
  write: (resource: PortalResource, record: Fields) => Fields,
): Fields {
  if (dataset.dialect !== dialect || !resource.record) return write(resource, {})
  const record = JSON.parse(resource.record)
  if (resource.untouched) return Object.assign(write(resource, record), record)
  const entry = readers[dialect].resource(record)
  const harvested = { ...resource, ...entry, name: entry.name || resource.path, file: null }
  return merge(record, write(harvested, record), write(resource, record))
}
