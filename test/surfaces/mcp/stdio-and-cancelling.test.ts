import { PassThrough } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { anonymous } from '../../../src/context/viewer.ts'
import { createLogger } from '../../../src/http/logging.ts'
import { serveStdio } from '../../../src/surfaces/mcp/stdio.ts'
import { JSON_HEADERS, rpc } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'

let t
let endless
beforeAll(async () => {
  t = await testSite()
  await t.write({ 'towns.csv': 'name,people\nAsa,1\nIwa,2\n' })
  const [{ resourceId: id }] = await t.import('towns.csv')
  const sql = 'SELECT sum(range % 7) FROM range(1000000000000)'
  endless = rpc('tools/call', { name: 'query_resource', arguments: { id, sql } }, 'slow')
})
afterAll(() => t.close())

const line = (message) => `${JSON.stringify(message)}\n`
const errorsLogged = () => t.logged.filter(({ level }) => level >= 50)

/** Writes each piece a moment after the last, ends the input, and gives the replies. */
async function overStdio(pieces, context = async () => ({ ...t.site, baseUrl: '', viewer: anonymous })) {
  const [input, output] = [new PassThrough(), new PassThrough()]
  const log = createLogger('info', { write: (text) => t.logged.push(JSON.parse(text)) })
  const serving = serveStdio(input, output, context, log)
  for (const piece of pieces) {
    input.write(piece)
    await sleep(100)
  }
  input.end()
  await serving
  return (await output.end().toArray()).join('').split('\n').filter(Boolean).map(JSON.parse)
}

test('over stdio, a cancelled query stops and gets no reply, and an unknown ID is ignored', async () => {
  const cancel = (requestId) => line({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } })
  const start = performance.now()
  expect(await overStdio([line(endless), cancel('other'), line(rpc('ping')), cancel('slow')])).toEqual([
    { jsonrpc: '2.0', id: 1, result: {} },
  ])
  // A query that was left to run would end at its deadline of 15 seconds.
  expect(performance.now() - start).toBeLessThan(14_000)
  expect(errorsLogged()).toEqual([])
})

test('over HTTP, a client that disconnects stops its query, which is no fault of the server', async () => {
  const init = { method: 'POST', headers: JSON_HEADERS, body: line(endless), signal: AbortSignal.timeout(1000) }
  await expect(fetch(`${await t.listen()}/mcp`, init)).rejects.toThrow()
  await expect.poll(() => t.logged.some(({ path }) => path === '/mcp'), { timeout: 10_000 }).toBe(true)
  expect(errorsLogged()).toEqual([])
})

test('over stdio, only a newline ends a message, wherever the bytes are cut', async () => {
  const bytes = Buffer.from(`${line(rpc('ping', {}, '台\u2028帳'))}\r\n${JSON.stringify(rpc('ping', {}, 2))}`)
  const cut = bytes.indexOf('台') + 1
  const replies = await overStdio([bytes.subarray(0, cut), bytes.subarray(cut)])
  expect(replies.map(({ id }) => id)).toEqual(['台\u2028帳', 2])
})

test('over stdio, every request that fails is answered under its own ID', async () => {
  const failing = () => Promise.reject(new Error('No context.'))
  const batch = [rpc('ping', {}, 2), rpc('ping', {}, 3)]
  expect(await overStdio([line(rpc('ping', [], 1)), line(batch)], failing)).toMatchObject([
    { id: 1, error: { code: -32600 } },
    [2, 3].map((id) => ({ id, error: { code: -32603 } })),
  ])
})
