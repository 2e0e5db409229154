import { Command, Option } from 'commander'
import { siteSettings } from '../app/settings.ts'
import { withStores } from '../app/stores.ts'
import { createToken, revokeTokens, type TokenRequest } from '../catalog/accounts/tokens.ts'
import { commandWith, settingsFrom } from './command.ts'

const create = commandWith('create', siteSettings)
  .description('Print a new token. It is shown only this once.')
  .requiredOption('--user <name>', 'Whose it is. A new name makes a user.')
  .option('--organization <name>', 'Make the user a member of this organization.')
  .addOption(new Option('--role <role>', "The user's role in it.").choices(['member', 'editor', 'admin']))
  .option('--sysadmin', 'Let the user see every dataset.')
  .action(async (flags: TokenRequest) => {
    if (flags.role && !flags.organization) throw new Error('--role needs --organization.')
    console.log(await withStores(settingsFrom(siteSettings, flags), (stores) => createToken(stores, flags)))
  })

const revoke = commandWith('revoke', siteSettings)
  .description("End all of a user's tokens at once.")
  .requiredOption('--user <name>', 'Whose they are.')
  .action(async (flags: { user: string }) => {
    const count = await withStores(settingsFrom(siteSettings, flags), ({ db }) => revokeTokens(db, flags.user))
    if (count === 0) throw new Error(`${flags.user} has no token.`)
    console.log(`Revoked ${count}.`)
  })

export const tokenCommand = new Command('token')
  .description('Manage Bearer tokens.')
  .addCommand(create)
  .addCommand(revoke)
