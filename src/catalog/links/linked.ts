import { operator } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'
import { listedResources } from '../access.ts'
import type { TargetIds } from '../take-back/target.ts'

/** The whole catalog, or the part of it that is named. */
export interface LinkScope extends Partial<TargetIds> {
  resourceIds?: string[]
  /** The location of a harvest's source. */
  source?: string
}

/** The resources that have a URL, private ones and drafts too, but nothing that is withdrawn. */
export function linkedResources(db: Database, { datasetId, resourceId, resourceIds, source }: LinkScope) {
  let linked = listedResources(db, operator, 'drafts too')
    .leftJoin('links', 'links.resourceId', 'resources.id')
    .where('resources.url', 'is not', null)
    .where((eb) => eb.and({ 'datasets.id': datasetId, 'resources.id': resourceId }))
  if (resourceIds) linked = linked.where('resources.id', 'in', listOf(db, resourceIds))
  if (source)
    linked = linked.where(
      'datasets.id',
      'in',
      db.selectFrom('harvestedDatasets').select('id').where('source', '=', source),
    )
  return linked
}
