import { agentSettings } from '../app/settings.ts'
import { viewerOfToken } from '../catalog/accounts/tokens.ts'
import type { Context } from '../context/context.ts'
import { anonymous } from '../context/viewer.ts'
import { commandWith, settingsFrom } from './command.ts'

async function run(flags: object): Promise<void> {
  const [{ openSite }, { serveStdio }, { createLogger }] = await Promise.all([
    import('../app/site.ts'),
    import('../surfaces/mcp/stdio.ts'),
    import('../http/logging.ts'),
  ])
  const settings = settingsFrom(agentSettings, flags)
  const { baseUrl = 'http://127.0.0.1:3000' } = settings
  const token = process.env.DAICHO_TOKEN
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
