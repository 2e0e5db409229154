import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { serve } from '@hono/node-server'
import type { Site } from '../context/context.ts'
import type { Logger } from '../http/logging.ts'
import { createApp } from './create-app.ts'
import type { ServerSettings } from './settings.ts'

/** A little longer than the longest query. */
const GRACE_MS = 20_000

/** Node's five minutes for a whole request would cut a large upload short. Each body has a deadline of its own. */
const serverOptions = { requestTimeout: 6 * 3_600_000 }

export interface Listening {
  url: string
  /** Takes no more requests, and lets those in progress finish. */
  close(): Promise<void>
}

export async function listen(site: Site, settings: ServerSettings, log: Logger): Promise<Listening> {
  const { host, port } = settings
  const server = serve({ fetch: createApp(site, settings, log).fetch, hostname: host, port, serverOptions }) as Server
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error
  })
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      // A kept-alive connection would otherwise stay open after its last reply.
      const reaper = setInterval(() => server.closeIdleConnections(), 50)
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS)
      await once(server.close(), 'close')
      clearInterval(reaper)
      clearTimeout(deadline)
    },
  }
}
