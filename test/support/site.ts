import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createClient } from '../../generated/client.ts'
import { createApp } from '../../src/app/create-app.ts'
import { listen } from '../../src/app/server.ts'
import { serverSettings } from '../../src/app/settings.ts'
import { openSite } from '../../src/app/site.ts'
import { createToken } from '../../src/catalog/accounts/tokens.ts'
import { createLogger } from '../../src/http/logging.ts'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { dropDatabase, testDatabase, testStorage } from './stores.ts'

export { testDatabase }

/** A real site in a temporary folder, with a clock that the test moves. Rate limits are off unless it asks for them. */
export async function testSite(given = {}) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'daicho-test-')))
  const clock = { time: Date.parse('2026-04-01T00:00:00Z') }
  const stores = {
    data: join(folder, 'data'),
    ...('database' in given ? {} : { database: await testDatabase(), ...testStorage() }),
  }
  const settings = { ...stores, ...serverSettings.parse({ ...stores, port: 0, rateLimit: 'off', ...given }) }
  const { site, close } = await openSite({
    ...settings,
    now: () => new Date(clock.time),
  })
  const logged = []
  const log = createLogger('info', { write: (line) => logged.push(JSON.parse(line)) })
  const app = createApp(site, settings, log)
  const servers = []
  const path = (...parts) => join(folder, 'files', ...parts)

  return {
    site,
    app,
    clock,
    logged,
    data: settings.data,
    settings,
    /** Where a publisher's file is. */
    path,
    /** Writes a publisher's files, given as path → content. */
    async write(files) {
      for (const [name, content] of Object.entries(files)) {
        await mkdir(dirname(path(name)), { recursive: true })
        await writeFile(path(name), content)
      }
    },
    import: (names, request = {}) => importFiles(site, { paths: [names].flat().map((name) => path(name)), ...request }),
    token: (request) => createToken(site, request),
    /** The typed client, calling the app in process. */
    client: (token = undefined) =>
      createClient({ baseUrl: 'http://localhost', token, fetch: async (request) => app.fetch(request) }),
    /** Serves on a loopback port, and gives its URL. */
    async listen() {
      servers.push(await listen(site, settings, log))
      return servers.at(-1).url
    },
    async close() {
      for (const server of servers) await server.close()
      await close()
      await dropDatabase(stores.database)
      await rm(folder, { recursive: true, force: true })
    },
  }
}
