import { Conflict, NotFound } from '../../../generated/problems.ts'
import type { Context, Operation } from '../../context/context.ts'
import { pageOf } from '../../storage/paging.ts'
import { audit } from '../editing.ts'
import { changing, requireRole, requireUser } from '../rights.ts'
import { findCollection } from './find-collection.ts'
import { ensureUser, isUser, roleOf } from './users.ts'

async function administered(context: Context, name: string): Promise<string> {
  requireUser(context.viewer)
  const { id } = await findCollection(context, 'organizations', name)
  requireRole(context.viewer, id, 'admin')
  return id
}

export const listMembers: Operation<'listMembers'> = async ({ name, ...page }, context) => {
  const members = context.db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.userId')
    .where('organizationId', '=', await administered(context, name))
    .select(['users.name as user', 'role'])
    .orderBy('users.name')
  return pageOf(context.db, members, page)
}

export const setMember: Operation<'setMember'> = ({ name, user, role, allowExisting }, outer) =>
  changing(outer, async (context) => {
    const { db } = context
    const organizationId = await administered(context, name)
    // All organizations share the names, so a newcomer's may be a stranger's.
    if (!allowExisting && (await isUser(db, user)) && !(await roleOf(db, user, organizationId))) {
      throw new Conflict(
        `${user} is already a user of this site. If that is the person you mean, send allowExisting. If not, choose another name.`,
      )
    }
    await ensureUser(db, { user, organization: name, role, allowExisting })
    return { user, role }
  })

export const removeMember: Operation<'removeMember'> = ({ name, user }, outer) =>
  changing(outer, async (context) => {
    const { db } = context
    const organizationId = await administered(context, name)
    const removed = await db
      .deleteFrom('members')
      .where('organizationId', '=', organizationId)
      .where('userId', 'in', db.selectFrom('users').select('id').where('name', '=', user))
      .returning('role')
      .executeTakeFirst()
    if (!removed) throw new NotFound(`${user} is not a member of ${name}.`)
    await audit(db, { subject: 'member', action: 'delete', name: user, organizationId })
  })

export const getViewer: Operation<'getViewer'> = async (_input, { db, viewer, uploadBytes }) => {
  requireUser(viewer)
  const { user, sysadmin, roles } = viewer
  const rows = await db
    .selectFrom('organizations')
    .select(['id', 'name', 'title'])
    .where('state', '=', 'active')
    .$if(!sysadmin, (query) => query.where('id', 'in', ['', ...Object.keys(roles)]))
    .orderBy('name')
    .execute()
  const organizations = rows.map(({ id, ...label }) => ({ ...label, role: (!sysadmin && roles[id]) || 'admin' }))
  return { user, sysadmin, organizations, uploadBytes }
}
