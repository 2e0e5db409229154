import { hash, randomBytes, randomUUID } from 'node:crypto'
import { Unauthorized } from '../../../generated/problems.ts'
import type { Stores } from '../../context/context.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import type { Role } from '../../storage/schema/catalog.ts'
import { ensureCollection } from '../collections.ts'

export interface TokenRequest {
  user: string
  organization?: string
  role?: Role
  sysadmin?: boolean
}

// A token is 256 random bits, so a fast hash keeps it as safe as a slow one would.
const hashOf = (token: string): string => hash('sha256', token)

/** Makes a token, and its user and organization if they are new. Rights belong to the user. Only the hash is stored. */
export function createToken(
  { db, now }: Stores,
  { user, organization, role = 'member', sysadmin }: TokenRequest,
): Promise<string> {
  return db.transaction().execute(async (transaction) => {
    const { id: userId } = await transaction
      .insertInto('users')
      .values({ id: randomUUID(), name: user, sysadmin: sysadmin ? 1 : 0 })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(sysadmin ? { sysadmin: 1 } : { name: user }))
      .returning('id')
      .executeTakeFirstOrThrow()
    if (organization) {
      await transaction
        .insertInto('members')
        .values({ userId, organizationId: await ensureCollection(transaction, 'organizations', organization), role })
        .onConflict((conflict) => conflict.columns(['userId', 'organizationId']).doUpdateSet({ role }))
        .execute()
    }
    const token = `daicho_${randomBytes(32).toString('base64url')}`
    await transaction
      .insertInto('tokens')
      .values({ id: randomUUID(), userId, hash: hashOf(token), label: '', createdAt: now().toISOString() })
      .execute()
    return token
  })
}

/** Makes every token of a user useless at once, and returns how many there were. */
export async function revokeTokens(db: Database, user: string): Promise<number> {
  const ofUser = db.selectFrom('users').select('id').where('name', '=', user)
  return (await db.deleteFrom('tokens').where('userId', 'in', ofUser).returning('id').execute()).length
}

export async function viewerOfToken(db: Database, token: string): Promise<Viewer> {
  const rows = await db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.userId')
    .leftJoin('members', 'members.userId', 'users.id')
    .where('tokens.hash', '=', hashOf(token))
    .select(['tokens.id', 'users.name', 'users.sysadmin', 'members.organizationId', 'members.role'])
    .execute()
  const [first] = rows
  if (!first) throw new Unauthorized('The token is not valid. Send none for the public view.')
  return {
    tokenId: first.id,
    sysadmin: first.sysadmin === 1,
    user: first.name,
    roles: Object.fromEntries(rows.flatMap(({ organizationId, role }) => (role ? [[organizationId, role]] : []))),
  }
}
