import type { Operation } from '../../context/context.ts'
import { pageOf } from '../../storage/paging.ts'
import { visibleVersions } from '../access.ts'
import { downloadUrl } from '../urls.ts'
import { describeResource } from './describe-resource.ts'
import { formatName } from './summary.ts'

export const listVersions: Operation<'listVersions'> = async (input, context) => {
  const { id } = await describeResource(context, input)
  const versions = visibleVersions(context.db, context.viewer, 'drafts too')
    .where('resources.id', '=', id)
    .select(['versions.number as version', 'versions.format', 'versions.size', 'versions.sha256', 'versions.createdAt'])
    .orderBy('versions.number', 'desc')
  const { items, total } = await pageOf(context.db, versions, input)
  return {
    items: items.map((row) => ({
      ...row,
      format: formatName(row.format),
      downloadUrl: downloadUrl(context.baseUrl, id, row.version),
    })),
    total,
  }
}
