import { ErrorCode, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import spec from '../../../generated/openapi.json' with { type: 'json' }
import type { OperationId } from '../../../generated/operations.ts'
import { type McpServer, type Tool, type ToolOf, tools } from '../../../generated/tools.ts'
import type { Context } from '../../context/context.ts'
import type { Logger } from '../../http/logging.ts'
import { callTool } from './call-tool.ts'
import { instructionsFor } from './instructions.ts'
import { type Envelope, isRequest, type Reply, RpcError } from './json-rpc.ts'
import { checkSelfDescription, declaredRevision, negotiate, SUPPORTED } from './revisions.ts'

type Method = (params: Record<string, unknown>, context: Context) => object | Promise<object>

const invalidParams = (message: string): RpcError => new RpcError(ErrorCode.InvalidParams, message, { status: 200 })

const CAPABILITIES = { tools: {} }
const CACHEABLE = { ttlMs: 300_000, cacheScope: 'public' }

/**
 * Answers one server's requests, whatever carries them. It keeps nothing between requests, so one serves every caller.
 * The SDK's `Server` belongs to one client and knows nothing of revision 2026-07-28, so only its message schemas are used.
 */
export class Responder {
  readonly info: { name: string; title: string; version: string }
  readonly #tools: Map<unknown, Tool>
  readonly #negotiated: Map<string, Method>
  readonly #selfDescribing: Map<string, Method>

  constructor(server: McpServer, log: Logger) {
    this.info = {
      name: server.name === 'all' ? 'daicho' : `daicho-${server.name}`,
      title: server.title,
      version: spec.info.version,
    }
    const own = tools.filter((tool) => tool.servers.includes(server.name))
    this.#tools = new Map(own.map((tool) => [tool.definition.name, tool]))
    const definitions = own.map((tool) => tool.definition)
    const list = ({ cursor }: Record<string, unknown>): object => {
      if (cursor) throw invalidParams('Invalid cursor. The tools come in one page.')
      return { tools: definitions }
    }

    const introduce = async (context: Context): Promise<object> => ({
      capabilities: CAPABILITIES,
      instructions: await instructionsFor(server, context),
    })
    const call: Method = ({ name, arguments: args }, context) => {
      if (typeof name !== 'string' || typeof (args ?? {}) !== 'object' || Array.isArray(args))
        throw invalidParams('A call has a name, which is a string, and arguments, which are an object.')
      const tool = this.#tools.get(name)
      if (!tool) throw invalidParams(`Unknown tool: ${name.slice(0, 100)}`)
      return callTool(tool as ToolOf<OperationId>, args ?? {}, context, log)
    }
    this.#negotiated = new Map<string, Method>([
      [
        'initialize',
        async (params, context) => ({
          protocolVersion: negotiate(params.protocolVersion),
          serverInfo: this.info,
          ...(await introduce(context)),
        }),
      ],
      ['ping', () => ({})],
      ['tools/list', list],
      ['tools/call', call],
    ])
    this.#selfDescribing = new Map<string, Method>([
      [
        'server/discover',
        async (_, context) => ({ supportedVersions: SUPPORTED, ...CACHEABLE, ...(await introduce(context)) }),
      ],
      ['tools/list', (params) => ({ ...list(params), ...CACHEABLE })],
      ['tools/call', call],
    ])
  }

  toolCalledBy({ method, params }: JSONRPCRequest): Tool | undefined {
    return method === 'tools/call' ? this.#tools.get(params?.name) : undefined
  }

  /** The reply to send, or none if there were only notifications. A batch is answered in turn. */
  async answer({ messages, batch }: Envelope, context: Context): Promise<{ body?: Reply | Reply[]; status: number }> {
    const replies: Reply[] = []
    let status = 200
    for (const request of messages.filter(isRequest)) {
      try {
        replies.push({ jsonrpc: '2.0', id: request.id, result: await this.#resultOf(request, context) })
      } catch (error) {
        if (!(error instanceof RpcError)) throw error
        replies.push(error.replyTo(request.id))
        if (!batch) status = error.status
      }
    }
    return replies.length === 0 ? { status: 202 } : { body: batch ? replies : replies[0], status }
  }

  async #resultOf(request: JSONRPCRequest, context: Context): Promise<object> {
    const selfDescribing = declaredRevision(request) !== undefined
    if (selfDescribing) checkSelfDescription(request)
    const method = (selfDescribing ? this.#selfDescribing : this.#negotiated).get(request.method)
    // To a client with a session, 404 would say that the session has ended.
    if (!method)
      throw new RpcError(ErrorCode.MethodNotFound, 'Method not found', { status: selfDescribing ? 404 : 200 })
    const result = await method(request.params ?? {}, context)
    return selfDescribing
      ? { ...result, resultType: 'complete', _meta: { 'io.modelcontextprotocol/serverInfo': this.info } }
      : result
  }
}
