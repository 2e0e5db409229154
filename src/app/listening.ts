import { once } from 'node:events'
import { type RequestListener, type Server, STATUS_CODES } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { serve } from '@hono/node-server'

/** A little longer than the longest query. */
const GRACE_MS = 20_000

const serverOptions = {
  /** Node's five minutes for a whole request would cut a large upload short. Each body has a deadline of its own. */
  requestTimeout: 6 * 3_600_000,
  /** A filter or a statement of 10,000 Japanese characters takes 90 KB of a URL, where Node allows 16. */
  maxHeaderSize: 128 * 1024,
}

const UNREAD: Record<string, [status: number, detail: string]> = {
  HPE_HEADER_OVERFLOW: [431, `The URL and headers are over the limit of ${serverOptions.maxHeaderSize} bytes.`],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive.'],
}

/** Answers a request that never reaches the app. Node's own answer has no body. */
function refuseUnread({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  const [status, detail] = UNREAD[code] ?? [400, 'The request is not valid HTTP.']
  const title = STATUS_CODES[status]
  const body = JSON.stringify({ status, title, detail })
  const headers = `Content-Type: application/json\r\nContent-Length: ${body.length}\r\nConnection: close`
  if (socket.writable) socket.write(`HTTP/1.1 ${status} ${title}\r\n${headers}\r\n\r\n${body}`)
  socket.destroy()
}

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
  server.on('clientError', refuseUnread)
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
