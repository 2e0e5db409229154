import { once } from 'node:events'
import type { RequestListener, Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { serve } from '@hono/node-server'

/** A little longer than the longest query. */
const GRACE_MS = 20_000

/** Node's five minutes for a whole request would cut a large upload short. Each body has a deadline of its own. */
const serverOptions = { requestTimeout: 6 * 3_600_000 }

export interface Listening {
  url: string
  /** Tells a listener of each request, before the app has it. */
  onRequest(listener: RequestListener): void
  /** Takes no more requests, and lets those in progress finish. */
  close(): Promise<void>
}

/** `flag` is the setting that chose the port. */
export async function listenOn(
  host: string,
  port: number,
  flag: string,
  fetch: Parameters<typeof serve>[0]['fetch'],
): Promise<Listening> {
  const server = serve({ fetch, hostname: host, port, serverOptions }) as Server
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with ${flag}.`) : error
  })
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    onRequest: (listener) => server.prependListener('request', listener),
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
