import { type Command, Option } from 'commander'
import { filled } from './command.ts'

/** Adds the flags that give a user their rights. */
export const withRights = (command: Command): Command =>
  command
    .option('--organization <name>', 'Make the user a member of this organization.', filled)
    .addOption(new Option('--role <role>', "The user's role in it.").choices(['member', 'editor', 'admin']))
    .option('--sysadmin', 'Let the user see and change everything.')
    .hook('preAction', (_, given) => {
      const { role, organization } = given.opts()
      if (role && !organization) throw new Error('--role needs --organization.')
    })
