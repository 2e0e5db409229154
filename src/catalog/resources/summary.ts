import { posix } from 'node:path'
import type { Nullable } from 'kysely'
import type { ResourceSummary } from '../../../generated/types.ts'
import type { ReadingTable, ResourceTable, VersionTable } from '../../storage/schema/catalog.ts'
import { LINK_HEALTH } from '../links/health.ts'

export const SUMMARY_COLUMNS = [
  'resources.id',
  'resources.name',
  'resources.path',
  'resources.description',
  'resources.section',
  'resources.url',
  'resources.format as declaredFormat',
  'resources.updatedAt',
  'datasets.updatedAt as datasetUpdatedAt',
  'versions.format',
  'versions.size',
  'versions.number',
  'versions.createdAt',
  'readings.tableCount',
  LINK_HEALTH,
] as const

type SummaryRow = Pick<ResourceTable, 'id' | 'name' | 'path' | 'description' | 'section' | 'url' | 'updatedAt'> &
  Nullable<Pick<VersionTable, 'format' | 'size' | 'number' | 'createdAt'> & Pick<ReadingTable, 'tableCount'>> & {
    declaredFormat: string | null
    datasetUpdatedAt: string
    linkHealth: string | null
  }

/** The format in which a resource's next file is read. */
export const formatOf = ({ path, format }: { path: string; format?: string | null }): string =>
  (format ?? posix.extname(path).slice(1)).toLowerCase()

/** A format is stored as the file's extension, and shown as catalogs write it. */
export const formatName = (format: string): string => (format === 'geojson' ? 'GeoJSON' : format.toUpperCase())

export function toSummary(row: SummaryRow): ResourceSummary {
  return {
    id: row.id,
    name: row.name,
    path: row.path,
    description: row.description,
    section: JSON.parse(row.section),
    format: formatName(row.format ?? formatOf({ path: row.path, format: row.declaredFormat })),
    url: row.url,
    ...(row.linkHealth && { link: JSON.parse(row.linkHealth) }),
    size: row.size,
    version: row.number,
    queryable: Boolean(row.tableCount),
    updatedAt: row.createdAt ?? row.updatedAt ?? row.datasetUpdatedAt,
  }
}
