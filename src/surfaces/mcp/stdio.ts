import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js'
import { mcpServers } from '../../../generated/tools.ts'
import type { Context } from '../../context/context.ts'
import type { Logger } from '../../http/logging.ts'
import { asProblem } from '../../http/problems.ts'
import { isRequest, parseEnvelope, type Reply, RpcError } from './json-rpc.ts'
import { Responder } from './responder.ts'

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

  async function answer(line: string): Promise<Reply | Reply[] | undefined> {
    let id: Reply['id'] = null
    try {
      const envelope = parseEnvelope(line)
      id = envelope.messages.find(isRequest)?.id ?? null
      return id === null ? undefined : (await responder.answer(envelope, await contextNow())).body
    } catch (error) {
      return (
        error instanceof RpcError ? error : new RpcError(ErrorCode.InternalError, asProblem(error, log).detail)
      ).replyTo(id)
    }
  }

  const pending = new Set<Promise<void>>()
  for await (const line of createInterface({ input })) {
    if (!line.trim()) continue
    const sent = answer(line).then((reply) => {
      if (reply) output.write(`${JSON.stringify(reply)}\n`)
      pending.delete(sent)
    })
    pending.add(sent)
  }
  await Promise.all(pending)
}
