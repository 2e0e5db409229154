import { randomUUID } from 'node:crypto'
import { Conflict } from '../../../generated/problems.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import type { Role } from '../../storage/schema/catalog.ts'
import { ensureCollection } from '../collections.ts'
import { audit } from '../editing.ts'

type User = { id: string; name: string }

export interface UserRequest {
  user: string
  organization?: string
  /** `member` by default, for one who is not a member yet. */
  role?: Role
  sysadmin?: boolean
  /** Lets an organization take in a user whom someone can already sign in as. */
  allowExisting?: boolean
}

export const isUser = async (db: Database, name: string): Promise<boolean> =>
  !!(await db.selectFrom('users').select('id').where('name', '=', name).executeTakeFirst())

export async function roleOf(db: Database, name: string, organizationId: string): Promise<Role | undefined> {
  const member = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.userId')
    .select('role')
    .where('users.name', '=', name)
    .where('organizationId', '=', organizationId)
    .executeTakeFirst()
  return member?.role
}

async function setRole(db: Database, user: User, organizationId: string, asked: UserRequest): Promise<void> {
  const had = await roleOf(db, user.name, organizationId)
  const role = asked.role ?? had ?? 'member'
  if (role === had) return
  if (!had && !asked.allowExisting)
    await checkCannotSignIn(db, user, 'If that is the person you mean, add --allow-existing.')
  await db
    .insertInto('members')
    .values({ userId: user.id, organizationId, role })
    .onConflict((conflict) => conflict.columns(['userId', 'organizationId']).doUpdateSet({ role }))
    .execute()
  const changes = { role: { from: had ?? null, to: role } }
  await audit(db, { subject: 'member', action: had ? 'update' : 'create', name: user.name, organizationId, changes })
}

/** An organization's admin can take any free name and give it a password, in the hope that the operator will use it. */
async function checkCannotSignIn(db: Database, { id, name }: User, advice: string): Promise<void> {
  const held = (table: 'passwords' | 'invitations') => db.selectFrom(table).select('hash').where('userId', '=', id)
  if (await held('passwords').union(held('invitations')).executeTakeFirst())
    throw new Conflict(`Someone can already sign in as ${name}. ${advice}`)
}

/** Returns a user's ID, after making the user, the organization and the membership if they are new. Call it in `editing`. */
export async function ensureUser(db: Database, request: UserRequest): Promise<string> {
  const { user: name, organization, sysadmin } = request
  const made = await db
    .insertInto('users')
    .values({ id: randomUUID(), name, sysadmin: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst()
  if (made) await audit(db, { subject: 'user', action: 'create', name })
  const user = await db.selectFrom('users').selectAll().where('name', '=', name).executeTakeFirstOrThrow()
  if (sysadmin && !user.sysadmin) {
    await checkCannotSignIn(db, user, 'Give the sysadmin another name.')
    await db.updateTable('users').set({ sysadmin: 1 }).where('id', '=', user.id).execute()
    await audit(db, { subject: 'user', action: 'update', name, changes: { sysadmin: { from: false, to: true } } })
  }
  if (organization) await setRole(db, user, await ensureCollection(db, 'organizations', organization), request)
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
