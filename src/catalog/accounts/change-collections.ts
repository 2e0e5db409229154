import { Conflict } from '../../../generated/problems.ts'
import type { Context, Operation } from '../../context/context.ts'
import type { Database } from '../../storage/database.ts'
import type { State } from '../../storage/schema/catalog.ts'
import { slugOf } from '../../text/slug.ts'
import { auditedAs, type CollectionKind, changeCollection, createCollection } from '../collections.ts'
import { audit } from '../editing.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, requireRole, requireSysadmin } from '../rights.ts'
import { anyCollection, describeCollection, findCollection } from './find-collection.ts'

async function moveGroupings(db: Database, groupId: string, state: State): Promise<void> {
  const [from, to] =
    state === 'active' ? (['formerGroups', 'datasetGroups'] as const) : (['datasetGroups', 'formerGroups'] as const)
  const groupings = db.selectFrom(from).select(['datasetId', 'groupId']).where('groupId', '=', groupId)
  await db.insertInto(to).columns(['datasetId', 'groupId']).expression(groupings).execute()
  await db.deleteFrom(from).where('groupId', '=', groupId).execute()
}

async function setState(db: Database, kind: CollectionKind, row: { id: string; name: string }, state: State) {
  await db
    .updateTable(kind)
    .set((eb) => ({ state, revision: eb('revision', '+', 1) }))
    .where('id', '=', row.id)
    .execute()
  if (kind === 'groups') await moveGroupings(db, row.id, state)
  await audit(db, { ...auditedAs(kind, row), action: state === 'active' ? 'reinstate' : 'delete' })
}

async function checkHasNoDatasets(db: Database, organizationId: string, state: State, advice: string): Promise<void> {
  const held = db.selectFrom('datasets').select('name').where('organizationId', '=', organizationId)
  const dataset = await held.where('state', '=', state).executeTakeFirst()
  if (dataset) throw new Conflict(`It still has datasets, such as ${dataset.name}. ${advice}`)
}

function asSysadmin<T>(outer: Context, work: (context: Context) => Promise<T>): Promise<T> {
  return changing(outer, (context) => {
    requireSysadmin(context.viewer)
    return work(context)
  })
}

/** Organizations and groups are kept alike, so they share their operations. */
function operationsOf(kind: CollectionKind) {
  const get: Operation<'getGroup'> = ({ name }, context) => describeCollection(context, kind, name)

  const create: Operation<'createGroup'> = (input, outer) =>
    asSysadmin(outer, async (context) => {
      const { name = slugOf(input.title), ...fields } = input
      if (!(await createCollection(context.db, kind, name, fields)))
        throw new Conflict(`The name ${name} is taken. One that is deleted keeps its name until it is purged.`)
      return get({ name }, context)
    })

  const update: Operation<'updateGroup'> = ({ name, ifMatch, ...changes }, outer) =>
    changing(outer, async (context) => {
      const row = await findCollection(context, kind, name)
      requireRole(context.viewer, kind === 'organizations' ? row.id : null, 'admin')
      checkUnchanged(row, ifMatch)
      await changeCollection(context.db, kind, row.id, changes)
      return get({ name }, context)
    })

  const withdraw: Operation<'deleteGroup'> = ({ name, ifMatch }, outer) =>
    asSysadmin(outer, async (context) => {
      const row = await findCollection(context, kind, name)
      checkUnchanged(row, ifMatch)
      await checkHasNoDatasets(context.db, row.id, 'active', 'Delete or move them first.')
      await setState(context.db, kind, row, 'withdrawn')
    })

  const reinstate: Operation<'reinstateGroup'> = ({ name }, outer) =>
    asSysadmin(outer, async (context) => {
      const row = await anyCollection(context, kind, name)
      if (row.state === 'withdrawn') await setState(context.db, kind, row, 'active')
      return get({ name }, context)
    })

  const purge: Operation<'purgeGroup'> = ({ name }, outer) =>
    asSysadmin(outer, async (context) => {
      const row = await anyCollection(context, kind, name)
      if (row.state === 'active') throw new Conflict('Only what is deleted can be purged. Delete it first.')
      await checkHasNoDatasets(context.db, row.id, 'withdrawn', 'They are deleted; purge them first.')
      await context.db.deleteFrom(kind).where('id', '=', row.id).execute()
      const logged = auditedAs(kind, row)
      await context.db
        .updateTable('auditLog')
        .set({ changes: null })
        .where((eb) => eb.and(logged))
        .execute()
      await audit(context.db, { ...logged, action: 'purge' })
    })

  return [get, create, update, withdraw, reinstate, purge] as const
}

export const [getGroup, createGroup, updateGroup, deleteGroup, reinstateGroup, purgeGroup] = operationsOf('groups')

export const [
  getOrganization,
  createOrganization,
  updateOrganization,
  deleteOrganization,
  reinstateOrganization,
  purgeOrganization,
] = operationsOf('organizations')
