import { type ServeSettings, serveSettings } from '../app/process-settings.ts'
import type { ServerSettings } from '../app/settings.ts'
import { commandWith, settingsFrom } from './command.ts'

export async function serve(
  settings: ServerSettings & Partial<ServeSettings>,
  onListening?: (url: string) => void,
): Promise<void> {
  const [{ runProcess }, { listen }] = await Promise.all([import('../app/run-process.ts'), import('../app/server.ts')])
  await runProcess(settings, {
    listen: (site, log) => listen(site, settings, log),
    works: settings.jobs !== 'off',
    onReady(url = '') {
      console.log(`listening on ${url}`)
      onListening?.(url)
    },
  })
}

export const serveCommand = commandWith('serve', serveSettings)
  .description('Serve the site: its pages, REST, MCP, OData and CKAN.')
  .action((flags) => serve(settingsFrom(serveSettings, flags)))
