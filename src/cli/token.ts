import { Command, InvalidArgumentError } from 'commander'
import { z } from 'zod'
import type { Token } from '../../generated/types.ts'
import { listTokens, revokeToken, updateToken } from '../catalog/accounts/manage-tokens.ts'
import { createToken, type TokenRequest } from '../catalog/accounts/tokens.ts'
import type { Stores } from '../context/context.ts'
import { operator, type Viewer } from '../context/viewer.ts'
import { filled, printable } from './command.ts'
import { withRights } from './rights.ts'
import { onSite, onSiteOrNew, siteCommand } from './site.ts'

type Operator = Stores & { viewer: Viewer }

const EVERY = { offset: 0, limit: Number.MAX_SAFE_INTEGER }
const WHEN = 'A number of days or hours (90d, 12h), or a date or time in UTC (2027-04-01, 2027-04-01T09:00Z).'

function time(value: string): string {
  const [, count, unit] = /^(\d{1,5})([dh])$/.exec(value) ?? []
  if (count) return new Date(Date.now() + Number(count) * (unit === 'd' ? 24 : 1) * 3_600_000).toISOString()
  const [, day, clock = 'T00:00', zone = 'Z'] = /^(\d{4}-\d\d-\d\d)(T[\d:.]+)?(Z|[+-]\d\d:\d\d)?$/.exec(value) ?? []
  const at = new Date(`${day}${clock}${zone}`)
  // Date would take 30 February for a day in March.
  if (!z.iso.date().safeParse(day).success || Number.isNaN(at.getTime())) throw new InvalidArgumentError(WHEN)
  return at.toISOString()
}

const asOperator = <T>(flags: object, work: (operator: Operator) => Promise<T>): Promise<T> =>
  onSite(flags, (stores) => work({ ...stores, viewer: operator }))

const create = withRights(siteCommand('create'))
  .description('Print a new token. It is shown only this once.')
  .requiredOption('--user <name>', 'Whose it is. A new name makes a user.', filled)
  .option('--allow-existing', 'Make them a member even if someone can already sign in by that name.')
  .option('--label <text>', 'What it is for.')
  .option('--expires <when>', `When it stops working. ${WHEN}`, time)
  .action(async (flags: TokenRequest & { expires?: string }) => {
    if (flags.expires && flags.expires <= new Date().toISOString()) throw new Error('--expires is in the past.')
    console.log(await onSiteOrNew(flags, (stores) => createToken(stores, { ...flags, expiresAt: flags.expires })))
  })

function describe({ id, user, label, expiresAt }: Token): string {
  const life = expiresAt
    ? `${expiresAt > new Date().toISOString() ? 'expires' : 'expired'} ${expiresAt}`
    : 'never expires'
  return printable([id, user, life, label].join('  ').trim())
}

const list = siteCommand('list')
  .description('List tokens, by their IDs.')
  .option('--user <name>', "Only this user's.", filled)
  .option('--json', 'Print a line of JSON for each.')
  .action(async (flags: { user?: string; json?: true }) => {
    const { items } = await asOperator(flags, (stores) => listTokens({ user: flags.user, ...EVERY }, stores))
    for (const token of items) console.log(flags.json ? JSON.stringify(token) : describe(token))
  })

const expire = siteCommand('expire')
  .description('Set when a token stops working.')
  .argument('<id>', "The token's ID, from `token list`.")
  .argument('[when]', `${WHEN} Now by default.`, time)
  .action(async (id: string, expiresAt: string = new Date().toISOString(), flags: object) => {
    console.log(describe(await asOperator(flags, (stores) => updateToken({ id, expiresAt }, stores))))
  })

const revoke = siteCommand('revoke')
  .description("End one token, or all of a user's, at once.")
  .argument('[id]', "The token's ID, from `token list`.")
  .option('--user <name>', 'End every token of this user.', filled)
  .action((id: string | undefined, flags: { user?: string }) =>
    asOperator(flags, async (stores) => {
      const { user } = flags
      if ((id === undefined) === (user === undefined)) throw new Error("Give either a token's ID or --user.")
      const tokens = id === undefined ? (await listTokens({ user, ...EVERY }, stores)).items : [{ id }]
      if (tokens.length === 0) throw new Error(`${user} has no token.`)
      for (const token of tokens) await revokeToken(token, stores)
      console.log(`Revoked ${tokens.length}.`)
    }),
  )

export const tokenCommand = new Command('token').description('Manage Bearer tokens.')
for (const command of [create, list, expire, revoke]) tokenCommand.addCommand(command)
