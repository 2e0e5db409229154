import { Unauthorized } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import { hashOf, newSecret } from '../accounts/secrets.ts'
import { viewerOfUser } from '../accounts/users.ts'
import { audit, editing } from '../editing.ts'
import { hashNewPassword, isPassword } from './passwords.ts'
import { throttled } from './throttle.ts'

export const SESSION_SECONDS = 12 * 60 * 60

export interface Credentials {
  user: string
  password: string
  /** The caller's network address. */
  address: string
}

const wrong = (): Error => new Unauthorized('The name or the password is wrong.')

function checkPassword(stores: Stores, { user, password, address }: Credentials) {
  return throttled(stores, user, address, async () => {
    const stored = await stores.db
      .selectFrom('passwords')
      .innerJoin('users', 'users.id', 'passwords.userId')
      .where('users.name', '=', user)
      .select(['users.id', 'users.name', 'passwords.hash'])
      .executeTakeFirst()
    if (!(await isPassword(password, stored?.hash)) || !stored) throw wrong()
    return stored
  })
}

/** Returns the secret for the cookie. A password that was changed after it was checked opens nothing. */
async function openSession({ db, now }: Stores, passwordHash: string): Promise<string> {
  const secret = newSecret()
  const time = now().getTime()
  await db.deleteFrom('sessions').where('expiresAt', '<=', time).execute()
  const password = await db.selectFrom('passwords').select('hash').where('hash', '=', passwordHash).executeTakeFirst()
  if (!password) throw wrong()
  await db
    .insertInto('sessions')
    .values({ hash: hashOf(secret), password: password.hash, expiresAt: time + SESSION_SECONDS * 1000 })
    .execute()
  return secret
}

/** Ends the user's sessions with their password, and voids their link. */
export async function forgetPassword(db: Database, userId: string): Promise<void> {
  await db.deleteFrom('passwords').where('userId', '=', userId).execute()
  await db.deleteFrom('invitations').where('userId', '=', userId).execute()
}

/** Gives a user a new password, and opens their only session. `claim` uses up their right to, or throws. */
export async function setPassword(
  stores: Stores,
  user: { id: string; name: string },
  password: string,
  claim: (transaction: Database) => Promise<unknown>,
): Promise<string> {
  const hash = await hashNewPassword(password)
  return editing({ ...stores, viewer: { user: user.name, tokenId: null } }, async (db) => {
    await claim(db)
    await forgetPassword(db, user.id)
    await db.insertInto('passwords').values({ hash, userId: user.id }).execute()
    await audit(db, {
      subject: 'user',
      action: 'update',
      name: user.name,
      changes: { password: { from: null, to: 'set' } },
    })
    return openSession({ ...stores, db }, hash)
  })
}

export async function signIn(stores: Stores, credentials: Credentials): Promise<string> {
  const { hash } = await checkPassword(stores, credentials)
  return editing(stores, (db) => openSession({ ...stores, db }, hash))
}

export async function changePassword(stores: Stores, credentials: Credentials, password: string): Promise<string> {
  const user = await checkPassword(stores, credentials)
  return setPassword(stores, user, password, (db) =>
    db.deleteFrom('passwords').where('hash', '=', user.hash).returning('hash').executeTakeFirstOrThrow(wrong),
  )
}

export async function signOut({ db }: Stores, secret: string): Promise<void> {
  await db.deleteFrom('sessions').where('hash', '=', hashOf(secret)).execute()
}

/** Rights are read at each request, so a change of role takes effect at once. */
export async function viewerOfSession({ db, now }: Stores, secret: string): Promise<Viewer | undefined> {
  const session = await db
    .selectFrom('sessions')
    .innerJoin('passwords', 'passwords.hash', 'sessions.password')
    .where('sessions.hash', '=', hashOf(secret))
    .where('sessions.expiresAt', '>', now().getTime())
    .select('passwords.userId')
    .executeTakeFirst()
  return session && viewerOfUser(db, session.userId)
}
