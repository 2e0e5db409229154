import type { Dataset } from '../../../generated/types.ts'
import type { DatasetTable } from '../../storage/schema/catalog.ts'
import { datasetUrl } from '../urls.ts'

export const HEADING_COLUMNS = [
  'datasets.id',
  'datasets.name',
  'datasets.title',
  'datasets.description',
  'datasets.private',
  'datasets.updatedAt',
  'organizations.name as organizationName',
  'organizations.title as organizationTitle',
] as const

type Shared = 'id' | 'name' | 'title' | 'description' | 'private' | 'updatedAt'
type HeadingRow = Pick<DatasetTable, Shared> & { organizationName: string | null; organizationTitle: string | null }

/** What a dataset and a search result for it both say. */
export function toHeading(row: HeadingRow, baseUrl: string): Pick<Dataset, Shared | 'organization' | 'url'> {
  const { id, name, title, description, updatedAt, organizationName, organizationTitle } = row
  const organization = organizationName === null ? null : { name: organizationName, title: organizationTitle ?? '' }
  return {
    id,
    name,
    title,
    description,
    private: row.private === 1,
    organization,
    updatedAt,
    url: datasetUrl(baseUrl, name),
  }
}
