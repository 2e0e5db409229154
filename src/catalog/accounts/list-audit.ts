import { Forbidden } from '../../../generated/problems.ts'
import type { Operation } from '../../context/context.ts'
import { organizationsOf } from '../../context/viewer.ts'
import { pageOf } from '../../storage/paging.ts'
import { slugOf } from '../../text/slug.ts'
import { heldBy } from '../access.ts'
import { requireUser } from '../rights.ts'

export const listAudit: Operation<'listAudit'> = async ({ organization, dataset, ...page }, { db, viewer }) => {
  requireUser(viewer)
  const own = organizationsOf(viewer, 'admin')
  if (!viewer.sysadmin && own.length === 0) throw new Forbidden('This needs the role admin in an organization.')
  const key = slugOf(dataset ?? '')
  const named = db.selectFrom('datasets').select('id').where('name', '=', key).where(heldBy(viewer, 'admin'))
  const organizations = db
    .selectFrom('organizations')
    .select('id')
    .where('name', '=', slugOf(organization ?? ''))
  const asked = db
    .selectFrom('auditLog as log')
    .$if(!viewer.sysadmin, (query) => query.where('log.organizationId', 'in', own))
    .$if(dataset !== undefined, (query) =>
      query.where((eb) => eb('log.datasetId', '=', named).or('log.datasetId', '=', key)),
    )
    .$if(organization !== undefined, (query) => query.where('log.organizationId', '=', organizations))
  const entries = asked
    .leftJoin('organizations', 'organizations.id', 'log.organizationId')
    // A dataset that has moved to another organization keeps its present names from its former one.
    .leftJoin('datasets', (join) => join.onRef('datasets.id', '=', 'log.datasetId').on(heldBy(viewer, 'admin')))
    .leftJoin('resources', (join) =>
      join.onRef('resources.id', '=', 'log.resourceId').onRef('resources.datasetId', '=', 'datasets.id'),
    )
    .select(['at', 'log.user', 'tokenId', 'subject', 'action', 'organizations.name as organization'])
    .select(['log.datasetId', 'resourceId', 'version', 'changes'])
    .select(['log.name', 'datasets.name as dataset', 'resources.path'])
    .orderBy('log.id', 'desc')
  const { items, total } = await pageOf(db, entries, page, asked.select('log.id'))
  return {
    items: items.map(({ dataset, path, ...entry }) => ({
      ...entry,
      name: entry.name ?? (entry.subject === 'dataset' ? dataset : path),
      changes: JSON.parse(entry.changes ?? '{}'),
    })),
    total,
  }
}
