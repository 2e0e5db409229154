import type { ResourceSummary } from '../../../generated/types.ts'
import type { ReadingTable, ResourceTable, VersionTable } from '../../storage/schema/catalog.ts'

export const SUMMARY_COLUMNS = [
  'resources.id',
  'resources.name',
  'resources.path',
  'resources.description',
  'resources.section',
  'versions.format',
  'versions.size',
  'versions.number',
  'versions.createdAt',
  'readings.tableCount',
] as const

type SummaryRow = Pick<ResourceTable, 'id' | 'name' | 'path' | 'description' | 'section'> &
  Pick<VersionTable, 'format' | 'size' | 'number' | 'createdAt'> &
  Pick<ReadingTable, 'tableCount'>

/** A format is stored as the file's extension, and shown as catalogs write it. */
export const formatName = (format: string): string => (format === 'geojson' ? 'GeoJSON' : format.toUpperCase())

export function toSummary(row: SummaryRow): ResourceSummary {
  return {
    id: row.id,
    name: row.name,
    path: row.path,
    description: row.description,
    section: JSON.parse(row.section),
    format: formatName(row.format),
    size: row.size,
    version: row.number,
    queryable: row.tableCount > 0,
    updatedAt: row.createdAt,
  }
}
