import { randomUUID } from 'node:crypto'
import type { Inputs, Outputs } from '../../../generated/operations.ts'
import { BadRequest, Forbidden, NotFound } from '../../../generated/problems.ts'
import type { Token } from '../../../generated/types.ts'
import type { Context, Stores } from '../../context/context.ts'
import { pageOf } from '../../storage/paging.ts'
import { audit, changesBetween, editing } from '../editing.ts'
import { requireSysadmin, requireUser } from '../rights.ts'
import { createToken as issueToken } from './tokens.ts'

/** The command line has no more of a context than this. */
type Keeper = Pick<Context, keyof Stores | 'viewer'>
type TokenOperation<Id extends keyof Inputs> = (input: Inputs[Id], keeper: Keeper) => Promise<Outputs[Id]>

function ownTokens({ db, viewer }: Keeper) {
  requireUser(viewer)
  return db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.userId')
    .$if(!viewer.sysadmin, (tokens) => tokens.where('users.name', '=', viewer.user))
    .select(['tokens.id', 'users.name as user', 'label', 'tokens.createdAt', 'expiresAt'])
}

async function findToken(keeper: Keeper, id: string): Promise<Token> {
  const token = await ownTokens(keeper).where('tokens.id', '=', id.toLowerCase()).executeTakeFirst()
  if (!token) throw new NotFound(`No token has the ID ${id}.`)
  return token
}

/** A token that expires gives no longer life to another, or to itself. With no time asked for, it gives its own. */
async function allowedExpiry(keeper: Keeper, asked: string | null | undefined): Promise<string | null> {
  const { tokenId } = keeper.viewer
  const limit = tokenId === null ? null : (await findToken(keeper, tokenId)).expiresAt
  const time = asked === undefined ? limit : asked && new Date(asked).toISOString()
  if (limit !== null && (time === null || time > limit))
    throw new Forbidden(`Your token expires at ${limit}, and cannot give a later time.`)
  return time
}

export const listTokens: TokenOperation<'listTokens'> = async ({ user, ...page }, keeper) => {
  const tokens = ownTokens(keeper).where((eb) => eb.and({ 'users.name': user }))
  return pageOf(keeper.db, tokens.orderBy('tokens.createdAt', 'desc').orderBy('tokens.id'), page)
}

export const createToken: TokenOperation<'createToken'> = async (input, keeper) => {
  const { viewer, now } = keeper
  requireUser(viewer)
  const { user = viewer.user, label } = input
  // Rights belong to the user, so an admin who made a member's token would gain their other organizations.
  if (user !== viewer.user) requireSysadmin(viewer)
  if (user === null) throw new BadRequest('Name the user whose token it is.')
  const expiresAt = await allowedExpiry(keeper, input.expiresAt)
  if (expiresAt !== null && expiresAt <= now().toISOString()) throw new BadRequest('expiresAt has already passed.')
  const id = randomUUID()
  const token = await issueToken(keeper, { user, label, expiresAt }, id)
  return { ...(await findToken(keeper, id)), token }
}

export const updateToken: TokenOperation<'updateToken'> = (input, outer) =>
  editing(outer, async (db) => {
    const keeper = { ...outer, db }
    const before = await findToken(keeper, input.id)
    const expiresAt = input.expiresAt === undefined ? before.expiresAt : await allowedExpiry(keeper, input.expiresAt)
    const fields = { label: input.label ?? before.label, expiresAt }
    const changes = changesBetween<typeof fields>(before, fields)
    if (changes) {
      await db.updateTable('tokens').set(fields).where('id', '=', before.id).execute()
      const id = { from: before.id, to: before.id }
      await audit(db, { subject: 'token', action: 'update', name: before.user, changes: { id, ...changes } })
    }
    return { ...before, ...fields }
  })

export const revokeToken: TokenOperation<'revokeToken'> = (input, outer) =>
  editing(outer, async (db) => {
    const { id, user } = await findToken({ ...outer, db }, input.id)
    await db.deleteFrom('tokens').where('id', '=', id).execute()
    await audit(db, { subject: 'token', action: 'delete', name: user, changes: { id: { from: id, to: null } } })
  })
