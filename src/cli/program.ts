import { Command } from 'commander'
import spec from '../../generated/openapi.json' with { type: 'json' }
import { yieldToServing } from '../isolation/priority.ts'
import { backupCommand } from './backup.ts'
import { checkCommand } from './check.ts'
import { harvestCommand } from './harvest.ts'
import { importCommand } from './import.ts'
import { linksCommand } from './links.ts'
import { mcpCommand } from './mcp.ts'
import { purgeCommand } from './purge.ts'
import { registryCommand } from './registry.ts'
import { restoreCommand } from './restore.ts'
import { serveCommand } from './serve.ts'
import { tokenCommand } from './token.ts'
import { userCommand } from './user.ts'
import { reinstateCommand, withdrawCommand } from './withdraw.ts'
import { workerCommand } from './worker.ts'

// Each command imports what it needs when it runs, so that starting one does not load them all.
const commands = {
  'Publishing:': [importCommand, harvestCommand, linksCommand, registryCommand],
  'Taking back:': [withdrawCommand, reinstateCommand, purgeCommand],
  'Serving:': [serveCommand, mcpCommand, workerCommand],
  'Access:': [userCommand, tokenCommand],
  'Upkeep:': [backupCommand, restoreCommand, checkCommand],
}

export const program = new Command('daicho')
  .description('An open-data server for agents, programs and people.')
  .version(spec.info.version)
// These can run for hours beside a server.
for (const command of [...commands['Publishing:'], ...commands['Upkeep:'], workerCommand])
  command.hook('preAction', () => yieldToServing())
for (const [heading, group] of Object.entries(commands))
  for (const command of group) program.addCommand(command.helpGroup(heading))
