import type { Readable, Writable } from 'node:stream'
import { CancelledNotificationSchema, ErrorCode } from '@modelcontextprotocol/sdk/types.js'
import { mcpServers } from '../../../generated/tools.ts'
import type { Context } from '../../context/context.ts'
import type { Logger } from '../../http/logging.ts'
import { asProblem } from '../../http/problems.ts'
import { type Envelope, isRequest, parseEnvelope, type Reply, RpcError } from './json-rpc.ts'
import { Responder } from './responder.ts'

/** In newer versions of Node, `readline` also ends a line at U+2028, which JSON leaves as it is inside a string. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let rest = ''
  for await (const chunk of input.setEncoding('utf8')) {
    const lines: string[] = chunk.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    yield* lines
  }
  yield rest
}

/**
 * Serves every tool, a message a line, until the input ends and the last answer is out. The context is made anew for
 * each message, so that a revoked token stops working at once.
 */
export async function serveStdio(
  input: Readable,
  output: Writable,
  contextNow: () => Promise<Context>,
  log: Logger,
): Promise<void> {
  const responder = new Responder(mcpServers[0], log)
  const cancellers = new Map<unknown, AbortController>()

  /** A cancelled request gets no reply. One in a batch runs to its end, as the others are still wanted. */
  async function answer(envelope: Envelope): Promise<Reply | Reply[] | undefined> {
    for (const message of envelope.messages.filter((message) => !isRequest(message)))
      cancellers.get(CancelledNotificationSchema.safeParse(message).data?.params.requestId)?.abort()
    const ids = envelope.messages.filter(isRequest).map(({ id }) => id)
    if (ids.length === 0) return undefined

    const canceller = new AbortController()
    if (!envelope.batch) cancellers.set(ids[0], canceller)
    try {
      const { body } = await responder.answer(envelope, { ...(await contextNow()), signal: () => canceller.signal })
      return canceller.signal.aborted ? undefined : body
    } catch (error) {
      const failure = new RpcError(ErrorCode.InternalError, asProblem(error, log).detail)
      const replies = ids.map((id) => failure.replyTo(id))
      return envelope.batch ? replies : replies[0]
    } finally {
      cancellers.delete(ids[0])
    }
  }

  async function serve(line: string): Promise<void> {
    let reply: Reply | Reply[] | undefined
    try {
      reply = await answer(parseEnvelope(line))
    } catch (error) {
      if (!(error instanceof RpcError)) throw error
      reply = error.replyTo()
    }
    if (reply) output.write(`${JSON.stringify(reply)}\n`)
  }

  // The client has gone, and so has the reason to work.
  output.on('error', () => {
    for (const canceller of cancellers.values()) canceller.abort()
  })
  const pending = new Set<Promise<unknown>>()
  for await (const line of linesOf(input)) {
    if (!line.trim()) continue
    const served: Promise<unknown> = serve(line).then(() => pending.delete(served))
    pending.add(served)
  }
  await Promise.all(pending)
}
