import type { License } from '../../../generated/types.ts'
import type { DatasetTable } from '../../storage/schema/catalog.ts'

export const LICENSE_COLUMNS = ['licenseId', 'licenseTitle', 'licenseUrl'] as const

type Columns = Pick<DatasetTable, (typeof LICENSE_COLUMNS)[number]>

export const licenseOf = ({ licenseId: id, licenseTitle, licenseUrl: url }: Columns): License | null =>
  id === null ? null : { id, title: licenseTitle ?? id, url }

/** Giving only the ID that a dataset already has keeps its title and address. */
export function licenseColumns(asked: License | null | undefined, held: License | null): Partial<Columns> {
  if (asked === undefined || (asked && asked.id === held?.id && asked.title === asked.id && !asked.url)) return {}
  return { licenseId: asked?.id ?? null, licenseTitle: asked?.title ?? null, licenseUrl: asked?.url ?? null }
}
