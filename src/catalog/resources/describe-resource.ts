import type { Context } from '../../context/context.ts'
import { listedResources } from '../access.ts'
import { etagOf } from '../revisions.ts'
import { noResource } from './find-version.ts'
import { SUMMARY_COLUMNS, toSummary } from './summary.ts'

/** What a resource says of itself, whether or not it has a stored file. */
export async function describeResource({ db, viewer }: Context, input: { id: string; version?: number }) {
  const row = await listedResources(db, viewer, 'drafts too')
    .leftJoin('readings', 'readings.id', 'versions.readingId')
    .where('resources.id', '=', input.id.toLowerCase())
    .select(SUMMARY_COLUMNS)
    .select(['datasets.name as dataset', 'resources.overrides', 'resources.extras', 'resources.revision'])
    .executeTakeFirst()
  if (!row) throw noResource(input)
  const { dataset, overrides, extras } = row
  return { ...toSummary(row), dataset, overrides: JSON.parse(overrides), extras: JSON.parse(extras), etag: etagOf(row) }
}
