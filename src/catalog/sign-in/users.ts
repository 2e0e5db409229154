import { Conflict, NotFound } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'
import { ensureUser, isUser, type UserRequest } from '../accounts/users.ts'
import { audit, editing } from '../editing.ts'

/** A name that is taken is refused, so that new rights never go to whoever took it first. */
export function addUser(stores: Stores, request: UserRequest): Promise<string> {
  return editing(stores, async (db) => {
    if (await isUser(db, request.user))
      throw new Conflict(`${request.user} is a user already. To give them a password, use: daicho user reset`)
    return ensureUser(db, request)
  })
}

/** Their password, sessions, tokens and memberships go with them. What they published stays. */
export function removeUser(stores: Stores, name: string): Promise<void> {
  return editing(stores, async (db) => {
    const removed = await db.deleteFrom('users').where('name', '=', name).returning('id').executeTakeFirst()
    if (!removed) throw new NotFound(`No user is named ${name}.`)
    await audit(db, { subject: 'user', action: 'delete', name })
  })
}

export async function listUsers({ db }: Stores): Promise<{ name: string; rights: string[] }[]> {
  const users = await db.selectFrom('users').selectAll().orderBy('name').execute()
  const members = await db
    .selectFrom('members')
    .innerJoin('organizations', 'organizations.id', 'members.organizationId')
    .select(['members.userId', 'members.role', 'organizations.name'])
    .orderBy('organizations.name')
    .execute()
  return users.map(({ id, name, sysadmin }) => ({
    name,
    rights: [
      ...(sysadmin ? ['sysadmin'] : []),
      ...members.filter(({ userId }) => userId === id).map(({ role, name }) => `${role} of ${name}`),
    ],
  }))
}
