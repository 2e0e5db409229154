import { Forbidden, NotFound } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'
import { organizationsOf, type Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import { hashOf, newSecret } from '../accounts/secrets.ts'
import { audit, editing } from '../editing.ts'
import { forgetPassword, setPassword } from './sessions.ts'

export const INVITATION_DAYS = 3

type Inviter = Stores & { viewer: Viewer }

/** The code is in the query, which the request log leaves out. */
export const invitationUrl = (baseUrl: string, code: string): string => `${baseUrl}/set-password?code=${code}`

/**
 * Whoever holds the link becomes the user. So an organization's admin may invite only a newcomer: one who has no
 * password, no token, and no right that the admin lacks.
 */
function newcomers(db: Database, viewer: Viewer) {
  // PostgreSQL takes no empty list.
  const administered = ['', ...organizationsOf(viewer, 'admin')]
  const members = db.selectFrom('members').select('userId')
  return db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('id', 'in', members.where('organizationId', 'in', administered))
    .where('id', 'not in', members.where('organizationId', 'not in', administered))
    .where('id', 'not in', db.selectFrom('passwords').select('userId'))
    .where('id', 'not in', db.selectFrom('tokens').select('userId'))
    .where('sysadmin', '=', 0)
}

const invitable = (db: Database, viewer: Viewer) =>
  viewer.sysadmin ? db.selectFrom('users').select(['id', 'name']) : newcomers(db, viewer)

/** The names of the users for whom the viewer may make a link. */
export async function invitableUsers({ db, viewer }: Inviter): Promise<Set<string>> {
  return new Set((await invitable(db, viewer).execute()).map(({ name }) => name))
}

/**
 * Whoever had a user's password could have made tokens with it. Those from the command line or from another user were
 * shown once, to someone else, and stay.
 */
async function revokeTokensMadeBy(db: Database, { id, name }: { id: string; name: string }): Promise<void> {
  if (!(await db.selectFrom('passwords').select('hash').where('userId', '=', id).executeTakeFirst())) return
  const made = await db
    .selectFrom('auditLog')
    .select(['name', 'changes'])
    .where((eb) => eb.and({ subject: 'token', action: 'create', user: name }))
    .execute()
  for (const { name, changes } of made) {
    const from: string = JSON.parse(changes ?? '{}').id?.to ?? ''
    if (await db.deleteFrom('tokens').where('id', '=', from).returning('id').executeTakeFirst())
      await audit(db, { subject: 'token', action: 'delete', name, changes: { id: { from, to: null } } })
  }
}

/** A code with which a user sets their password, once. Their old password, sessions and code end now. */
export function invite(inviter: Inviter, name: string): Promise<string> {
  return editing(inviter, async (db) => {
    const user = await invitable(db, inviter.viewer).where('name', '=', name).executeTakeFirst()
    if (!user && inviter.viewer.sysadmin) throw new NotFound(`No user is named ${name}.`)
    if (!user) throw new Forbidden('Only a sysadmin can make a link for this user.')
    const secret = newSecret()
    const expiresAt = inviter.now().getTime() + INVITATION_DAYS * 86_400_000
    await revokeTokensMadeBy(db, user)
    await forgetPassword(db, user.id)
    await db
      .insertInto('invitations')
      .values({ hash: hashOf(secret), userId: user.id, expiresAt })
      .execute()
    await audit(db, { subject: 'user', action: 'update', name, changes: { password: { from: null, to: 'invited' } } })
    return secret
  })
}

const spent = (): Error => new NotFound('This link has been used or has expired. Ask an admin for a new one.')

export function invitedUser({ db, now }: Stores, code: string): Promise<{ id: string; name: string }> {
  return db
    .selectFrom('invitations')
    .innerJoin('users', 'users.id', 'invitations.userId')
    .where('hash', '=', hashOf(code))
    .where('expiresAt', '>', now().getTime())
    .select(['users.id', 'users.name'])
    .executeTakeFirstOrThrow(spent)
}

/** Sets the invited user's password, and returns the secret of their session. */
export async function acceptInvitation(stores: Stores, code: string, password: string): Promise<string> {
  return setPassword(stores, await invitedUser(stores, code), password, (db) =>
    db.deleteFrom('invitations').where('hash', '=', hashOf(code)).returning('hash').executeTakeFirstOrThrow(spent),
  )
}
