import { once } from 'node:events'
import { type ServerSettings, serverSettings } from '../app/settings.ts'
import { commandWith, settingsFrom } from './command.ts'

/** Serves until SIGINT or SIGTERM, then finishes the requests in progress. A second signal ends it at once. */
export async function serve(settings: ServerSettings, onListening?: (url: string) => void): Promise<void> {
  const [{ openSite }, { listen }, { createLogger }, { startModelWork }, { startJobs }] = await Promise.all([
    import('../app/site.ts'),
    import('../app/server.ts'),
    import('../http/logging.ts'),
    import('../app/models.ts'),
    import('../app/jobs.ts'),
  ])
  const log = createLogger(settings.logLevel)
  const { site, close } = await openSite(settings)
  try {
    const server = await listen(site, settings, log)
    const stopModelWork = startModelWork(site, log)
    const stopJobs = startJobs(site, settings, log)
    const signals = new AbortController()
    const stopped = Promise.any(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: signals.signal })))
    console.log(`listening on ${server.url}`)
    onListening?.(server.url)
    await stopped
    signals.abort()
    log.info('shutting down')
    await Promise.all([server.close(), stopModelWork(), stopJobs()])
  } finally {
    await close()
  }
}

export const serveCommand = commandWith('serve', serverSettings)
  .description('Serve the site: its pages, REST, MCP, OData and CKAN.')
  .action((flags) => serve(settingsFrom(serverSettings, flags)))
