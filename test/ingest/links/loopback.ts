import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

/** A server on loopback for one test. `answer` returns a body or `{ status, headers, body }`, or ends the reply itself. */
export async function loopback(answer) {
  const requests = []
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1')
    requests.push({ url, headers: request.headers, at: Date.now() })
    const reply = answer(url, request, response)
    if (reply === undefined) return
    const { status = 200, headers = {}, body = '' } = typeof reply === 'string' ? { body: reply } : reply
    response.writeHead(status, headers).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address()
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, requests }
}

/** Resolves every name to loopback. */
export const toLoopback = (_name, options, done) =>
  options.all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4)
