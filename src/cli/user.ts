import { text } from 'node:stream/consumers'
import { Command } from 'commander'
import { agentSettings } from '../app/settings.ts'
import { storeSettings } from '../app/store-settings.ts'
import type { UserRequest } from '../catalog/accounts/users.ts'
import { acceptInvitation, INVITATION_DAYS, invitationUrl, invite } from '../catalog/sign-in/invitations.ts'
import { checkNewPassword } from '../catalog/sign-in/passwords.ts'
import { addUser, listUsers, removeUser } from '../catalog/sign-in/users.ts'
import { operator } from '../context/viewer.ts'
import { commandWith, filled, printable, settingsFrom } from './command.ts'
import { withRights } from './rights.ts'
import { LOCAL_URL, onSite, onSiteOrNew, siteCommand } from './site.ts'

const linkSettings = storeSettings.extend({ baseUrl: agentSettings.shape.baseUrl })

interface Flags extends Omit<UserRequest, 'user'> {
  passwordStdin?: boolean
}

/** Prints a link with which the user sets a password, or sets the one on standard input. */
async function admit(user: string, flags: Flags, isNew: boolean): Promise<void> {
  const settings = settingsFrom(linkSettings, flags)
  const password = flags.passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined
  if (password !== undefined) checkNewPassword(password)
  await (isNew ? onSiteOrNew : onSite)(flags, async (stores) => {
    if (isNew) await addUser(stores, { ...flags, user })
    const code = await invite({ ...stores, viewer: operator }, user)
    if (password !== undefined) return acceptInvitation(stores, code, password)
    console.error(`${printable(user)} sets a password at this link. It works once, within ${INVITATION_DAYS} days.`)
    console.log(invitationUrl(settings.baseUrl ?? LOCAL_URL, code))
  })
}

const admitting = (name: string): Command =>
  commandWith(name, linkSettings)
    .argument('<name>', 'The name that they sign in with.', filled)
    .option('--password-stdin', 'Read the password from standard input, in place of printing a link.')

const add = withRights(admitting('add'))
  .description('Make a user, and print a link with which they set their password.')
  .action((user: string, flags: Flags) => admit(user, flags, true))

const reset = admitting('reset')
  .description(
    "End a user's password, sessions and the tokens that they made, and print a link with which they set a new one.",
  )
  .action((user: string, flags: Flags) => admit(user, flags, false))

const remove = siteCommand('remove')
  .description('Remove a user, with their sessions, tokens and memberships.')
  .argument('<name>')
  .action((user: string, flags: object) => onSite(flags, (stores) => removeUser(stores, user)))

const list = siteCommand('list')
  .description('List the users and their rights.')
  .action(async (flags: object) => {
    for (const { name, rights } of await onSite(flags, listUsers))
      console.log(`${printable(name)}\t${rights.join(', ')}`)
  })

export const userCommand = new Command('user').description('Manage who can sign in.')
for (const command of [add, reset, remove, list]) userCommand.addCommand(command)
