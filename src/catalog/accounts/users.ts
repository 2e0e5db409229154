import { randomUUID } from 'node:crypto'
import { Conflict } from '../../../generated/problems.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import type { Role } from '../../storage/schema/catalog.ts'
import { ensureCollection } from '../collections.ts'
import { audit } from '../editing.ts'

export interface UserRequest {
  user: string
  organization?: string
  /** `member` by default, for one who is not a member yet. */
  role?: Role
  sysadmin?: boolean
}

async function setRole(db: Database, user: { id: string; name: string }, organizationId: string, asked?: Role) {
  const key = { userId: user.id, organizationId }
  const had = await db
    .selectFrom('members')
    .select('role')
    .where((eb) => eb.and(key))
    .executeTakeFirst()
  const role = asked ?? had?.role ?? 'member'
  if (role === had?.role) return
  await db
    .insertInto('members')
    .values({ ...key, role })
    .onConflict((conflict) => conflict.columns(['userId', 'organizationId']).doUpdateSet({ role }))
    .execute()
  const changes = { role: { from: had?.role ?? null, to: role } }
  await audit(db, { subject: 'member', action: had ? 'update' : 'create', name: user.name, organizationId, changes })
}

/** An organization's admin can take any free name and give it a password, in the hope that the operator will use it. */
async function checkCannotSignIn(db: Database, { id, name }: { id: string; name: string }): Promise<void> {
  const held = (table: 'passwords' | 'invitations') => db.selectFrom(table).select('hash').where('userId', '=', id)
  if (await held('passwords').union(held('invitations')).executeTakeFirst())
    throw new Conflict(`Someone can already sign in as ${name}. Give the sysadmin another name.`)
}

/** Returns a user's ID, after making the user, the organization and the membership if they are new. Call it in `editing`. */
export async function ensureUser(db: Database, { user: name, organization, role, sysadmin }: UserRequest) {
  const made = await db
    .insertInto('users')
    .values({ id: randomUUID(), name, sysadmin: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst()
  if (made) await audit(db, { subject: 'user', action: 'create', name })
  const user = await db.selectFrom('users').selectAll().where('name', '=', name).executeTakeFirstOrThrow()
  if (sysadmin && !user.sysadmin) {
    await checkCannotSignIn(db, user)
    await db.updateTable('users').set({ sysadmin: 1 }).where('id', '=', user.id).execute()
    await audit(db, { subject: 'user', action: 'update', name, changes: { sysadmin: { from: false, to: true } } })
  }
  if (organization) await setRole(db, user, await ensureCollection(db, 'organizations', organization), role)
  return user.id
}

/** A user's rights as they are now. A deleted organization gives none. */
export async function viewerOfUser(db: Database, userId: string): Promise<Viewer | undefined> {
  const rows = await db
    .selectFrom('users')
    .leftJoin('members', 'members.userId', 'users.id')
    .leftJoin('organizations', 'organizations.id', 'members.organizationId')
    .where('users.id', '=', userId)
    .select(['users.name', 'users.sysadmin', 'members.organizationId', 'members.role', 'organizations.state'])
    .execute()
  const roles = rows.flatMap(({ organizationId, role, state }) => (state === 'active' ? [[organizationId, role]] : []))
  const [user] = rows
  return user && { user: user.name, tokenId: null, sysadmin: user.sysadmin === 1, roles: Object.fromEntries(roles) }
}
