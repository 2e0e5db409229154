import { expressionBuilder } from 'kysely'
import { Forbidden, NotFound, Unauthorized } from '../../generated/problems.ts'
import type { Context } from '../context/context.ts'
import { hasRole, type Viewer } from '../context/viewer.ts'
import type { DatasetTable, ResourceTable, Role } from '../storage/schema/catalog.ts'
import type { Tables } from '../storage/schema/index.ts'
import { slugOf } from '../text/slug.ts'
import { heldBy, visibleTo } from './access.ts'
import { namedOrIdentified } from './datasets/named.ts'
import { editing } from './editing.ts'
import { noResource } from './resources/find-version.ts'

// A caller who may not see something is told that it is missing. Only one who sees it is told that their role is too low.

export function requireUser({ user, sysadmin }: Viewer): void {
  if (user === null && !sysadmin) throw new Unauthorized('This needs a token: send Authorization: Bearer TOKEN.')
}

export function requireSysadmin(viewer: Viewer): void {
  requireUser(viewer)
  if (!viewer.sysadmin) throw new Forbidden('Only a sysadmin can do this.')
}

export function requireRole(viewer: Viewer, organizationId: string | null, least: Role): void {
  requireUser(viewer)
  if (organizationId === null) requireSysadmin(viewer)
  if (!hasRole(viewer, organizationId, least)) throw new Forbidden(`This needs the role ${least} in the organization.`)
}

/** Runs an operation's checks and its change in one transaction, so that nothing comes between them. */
export async function changing<T>(context: Context, work: (context: Context) => Promise<T>): Promise<T> {
  requireUser(context.viewer)
  return editing(context, (db) => work({ ...context, db }))
}

export interface Need {
  role?: Role
  /** Whether one that is deleted is found too, as it is by its editors alone. */
  deleted?: boolean
}

const eb = expressionBuilder<Tables, 'datasets'>()

export async function datasetToChange(
  { db, viewer }: Context,
  nameOrId: string,
  { role = 'editor', deleted }: Need = {},
): Promise<DatasetTable> {
  requireUser(viewer)
  const dataset = await db
    .selectFrom('datasets')
    .where(eb.or([visibleTo(viewer, 'drafts too'), ...(deleted ? [heldBy(viewer, 'editor')] : [])]))
    .where(namedOrIdentified(slugOf(nameOrId)))
    .selectAll()
    .executeTakeFirst()
  if (!dataset) throw new NotFound(`No dataset named ${nameOrId}.`)
  requireRole(viewer, dataset.organizationId, role)
  return dataset
}

export async function resourceToChange(
  { db, viewer }: Context,
  id: string,
  { role = 'editor', deleted }: Need = {},
): Promise<ResourceTable> {
  requireUser(viewer)
  const resource = await db
    .selectFrom('resources')
    .innerJoin('datasets', 'datasets.id', 'resources.datasetId')
    .where(visibleTo(viewer, 'drafts too'))
    .where(({ or, eb }) => or([eb('resources.state', '=', 'active'), ...(deleted ? [heldBy(viewer, 'editor')] : [])]))
    .where('resources.id', '=', id.toLowerCase())
    .selectAll('resources')
    .select('datasets.organizationId')
    .executeTakeFirst()
  if (!resource) throw noResource({ id })
  requireRole(viewer, resource.organizationId, role)
  return resource
}
