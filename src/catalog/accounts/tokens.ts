import { randomUUID } from 'node:crypto'
import { Unauthorized } from '../../../generated/problems.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import { type Author, audit, editing } from '../editing.ts'
import { hashOf, newSecret } from './secrets.ts'
import { ensureUser, type UserRequest, viewerOfUser } from './users.ts'

export interface TokenRequest extends UserRequest {
  label?: string
  /** In UTC, as `toISOString` writes it. */
  expiresAt?: string | null
}

/** Makes a token, and its user and organization if they are new. Rights belong to the user. Only the hash is stored. */
export function createToken(author: Author, request: TokenRequest, id: string = randomUUID()): Promise<string> {
  const { user, label = '', expiresAt } = request
  const token = `daicho_${newSecret()}`
  return editing(author, async (db) => {
    const userId = await ensureUser(db, request)
    await db
      .insertInto('tokens')
      .values({ id, userId, hash: hashOf(token), label, expiresAt, createdAt: author.now().toISOString() })
      .execute()
    await audit(db, { subject: 'token', action: 'create', name: user, changes: { id: { from: null, to: id } } })
    return token
  })
}

/** Nothing is remembered, so a revoked token or a changed role takes effect at the next request. */
export async function viewerOfToken(db: Database, token: string, now: Date = new Date()): Promise<Viewer> {
  const found = await db.selectFrom('tokens').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst()
  const viewer = found && (await viewerOfUser(db, found.userId))
  if (!viewer) throw new Unauthorized('The token is not valid. Send none for the public view.')
  if (found.expiresAt !== null && found.expiresAt <= now.toISOString())
    throw new Unauthorized(`The token expired at ${found.expiresAt}.`)
  return { ...viewer, tokenId: found.id }
}
