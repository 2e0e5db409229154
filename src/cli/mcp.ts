import { isAbsolute } from 'node:path'
import { agentSettings } from '../app/settings.ts'
import { viewerOfToken } from '../catalog/accounts/tokens.ts'
import type { Context } from '../context/context.ts'
import { anonymous } from '../context/viewer.ts'
import { commandWith, settingsFrom } from './command.ts'
import { LOCAL_URL, requireSite } from './site.ts'

async function run(flags: object): Promise<void> {
  const [{ openSite }, { serveStdio }, { createLogger }] = await Promise.all([
    import('../app/site.ts'),
    import('../surfaces/mcp/stdio.ts'),
    import('../http/logging.ts'),
  ])
  const settings = settingsFrom(agentSettings, flags)
  const { baseUrl = LOCAL_URL } = settings
  const token = process.env.DAICHO_TOKEN
  // The client chooses the working directory, and an empty site there would tell the agent that there is no data.
  if (!isAbsolute(settings.data)) requireSite(flags)
  const { site, close } = await openSite(settings)
  const contextNow = async (): Promise<Context> => ({
    ...site,
    baseUrl,
    viewer: token ? await viewerOfToken(site.db, token) : anonymous,
  })
  try {
    // A bad token stops it here, where the client shows why.
    await contextNow()
    await serveStdio(process.stdin, process.stdout, contextNow, createLogger(settings.logLevel))
  } finally {
    await close()
  }
}

export const mcpCommand = commandWith('mcp', agentSettings)
  .description('Serve every MCP tool over standard input and output. Set DAICHO_TOKEN to include private datasets.')
  .action(run)
