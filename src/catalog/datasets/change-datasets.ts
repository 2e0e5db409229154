import { BadRequest, Conflict, Forbidden } from '../../../generated/problems.ts'
import type { DatasetUpdate } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { hasRole, organizationsOf } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import { slugOf } from '../../text/slug.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, datasetToChange, requireRole } from '../rights.ts'
import { getDataset } from './get-dataset.ts'
import { changeDataset, type DatasetChanges, createDataset as insertDataset } from './save-dataset.ts'

async function checkNameIsFree(db: Database, name: string): Promise<void> {
  // A dataset is looked up by either, so such a name could stand in for another's ID.
  if (/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(name)) throw new BadRequest('A name cannot be a UUID.')
  if (await db.selectFrom('datasets').select('id').where('name', '=', name).executeTakeFirst())
    throw new Conflict(`The name ${name} is taken. A deleted dataset keeps its name until it is purged.`)
}

/** An organization in which the viewer may publish: the one named, or else their only one. */
async function publisher({ db, viewer }: Context, name: string | undefined) {
  const own = organizationsOf(viewer, 'editor')
  if (name === undefined && viewer.sysadmin) return undefined
  if (name === undefined && own.length > 1) throw new BadRequest('You edit several organizations. Name one.')
  const found = await db
    .selectFrom('organizations')
    .select(['id', 'name'])
    .where((eb) => (name === undefined ? eb('id', '=', own[0] ?? '') : eb('name', '=', slugOf(name))))
    .where('state', '=', 'active')
    .executeTakeFirst()
  if (found && hasRole(viewer, found.id, 'editor')) return found
  if (viewer.sysadmin) throw new BadRequest(`No organization is named ${name}. Make it first.`)
  throw new Forbidden(`This needs the role editor in ${name ?? 'an organization'}.`)
}

async function checkGroups({ db, viewer }: Context, names: string[]): Promise<void> {
  for (const name of viewer.sysadmin ? [] : names) {
    const group = db.selectFrom('groups').select('id').where('name', '=', slugOf(name)).where('state', '=', 'active')
    if (!(await group.executeTakeFirst())) throw new BadRequest(`No group is named ${name}. A sysadmin can make it.`)
  }
}

function toChanges({ license, credits, ...plain }: DatasetUpdate): DatasetChanges {
  return {
    ...plain,
    license: license && { id: license.id, title: license.title ?? license.id, url: license.url ?? null },
    credits: credits?.map(({ title, url = null }) => ({ title, url })),
  }
}

export const createDataset: Operation<'createDataset'> = ({ importKey, ...input }, outer) =>
  changing(outer, async (context) => {
    const { db, now } = context
    const { name = slugOf(input.title), private: isPrivate = false, groups = [] } = input
    const organization = (await publisher(context, input.organization))?.name
    await checkGroups(context, groups)
    await checkNameIsFree(db, name)
    const id = await insertDataset(db, name, now())
    await changeDataset(
      db,
      id,
      { ...toChanges(input), organization, private: isPrivate, draft: true, origin: importKey },
      now(),
    )
    return getDataset({ nameOrId: id }, context)
  })

export const updateDataset: Operation<'updateDataset'> = ({ nameOrId, ifMatch, ...input }, outer) =>
  changing(outer, async (context) => {
    const { db, viewer, now } = context
    const dataset = await datasetToChange(context, nameOrId)
    checkUnchanged(dataset, ifMatch)
    const target = input.organization === undefined ? undefined : await publisher(context, input.organization)
    if (target && target.id !== dataset.organizationId) requireRole(viewer, dataset.organizationId, 'admin')
    await checkGroups(context, input.groups ?? [])
    if (input.name !== undefined && input.name !== dataset.name) await checkNameIsFree(db, input.name)
    await changeDataset(db, dataset.id, toChanges(input), now())
    return getDataset({ nameOrId: dataset.id }, context)
  })
