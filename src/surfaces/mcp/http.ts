import { ErrorCode, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import { Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { type ApiProblemError, ServiceUnavailable } from '../../../generated/problems.ts'
import { type McpServer, mcpServers } from '../../../generated/tools.ts'
import { surfaceOf } from '../../http/admission.ts'
import { type BodyLimits, readBody } from '../../http/body.ts'
import type { Env, Exchange } from '../../http/env.ts'
import type { Logger } from '../../http/logging.ts'
import { notAllowed } from '../../http/problems.ts'
import { OverBudget, type RateLimits } from '../../http/rate-limits.ts'
import { type CallerRules, checkCaller, checkMediaTypes, checkMirroredHeaders, revisionInForce } from './http-checks.ts'
import { type Envelope, isRequest, parseEnvelope, type Reply, RpcError, refusal } from './json-rpc.ts'
import { Responder } from './responder.ts'
import { declaredRevision, isBeforeJune2025, negotiate, SELF_DESCRIBING } from './revisions.ts'
import { beginSession, type SessionLimits } from './sessions.ts'

export interface McpOptions {
  callers: CallerRules
  body: BodyLimits
  sessions: SessionLimits
  /** Requests in progress on all endpoints together, those still sending their bodies included. */
  concurrency: number
  limits: RateLimits
  log: Logger
}

const SERVER_BUSY = -32000

const send = (c: Exchange, body: Reply | Reply[] | undefined, status: number): Response =>
  body ? c.json(body, status as ContentfulStatusCode) : c.body(null, 202)

/** A problem that arose before any message was answered, as MCP clients expect it. */
export function sendMcpProblem(c: Exchange, problem: ApiProblemError): Response {
  const { status, detail } = problem
  const code = problem.retryAfter ? SERVER_BUSY : status === 500 ? ErrorCode.InternalError : ErrorCode.InvalidRequest
  const message = problem instanceof OverBudget ? detail.toLowerCase().replace(/\.$/, '') : detail
  return send(c, new RpcError(code, message).replyTo(), status)
}

/** Streamable HTTP for one server. Every reply is plain JSON: no tool streams, and the server never asks anything. */
class Endpoint {
  readonly responder: Responder
  readonly #server: McpServer
  readonly #options: McpOptions

  constructor(server: McpServer, options: McpOptions) {
    this.responder = new Responder(server, options.log)
    this.#server = server
    this.#options = options
  }

  async handle(c: Exchange): Promise<Response> {
    let request: JSONRPCRequest | undefined
    try {
      checkCaller(c, this.#options.callers)
      if (c.req.method === 'DELETE' && this.#server.sessions) return await this.#endSession(c)
      if (c.req.method !== 'POST') throw notAllowed(c, this.#server.sessions ? 'POST, DELETE' : 'POST')
      checkMediaTypes(c)
      const envelope = parseEnvelope(await readBody(c, this.#options.body))
      if (!envelope.batch) request = envelope.messages.find(isRequest)
      await this.#checkRevision(c, envelope, request)
      await this.#charge(c, envelope)
      const { body, status } = await this.responder.answer(envelope, c.get('context'))
      return send(c, body, status)
    } catch (error) {
      if (error instanceof RpcError) return send(c, error.replyTo(request?.id), error.status)
      throw error
    }
  }

  async #checkRevision(c: Exchange, { batch, messages }: Envelope, request: JSONRPCRequest | undefined): Promise<void> {
    const selfDescribing = c.req.header('Mcp-Protocol-Version') === SELF_DESCRIBING
    if (request && declaredRevision(request) !== undefined) checkMirroredHeaders(c, request)
    else if (request?.method === 'initialize') await this.#initialize(c, request)
    else if (request && selfDescribing) checkMirroredHeaders(c, request)
    else {
      const revision = await revisionInForce(c, this.#server.sessions && (batch || !selfDescribing))
      if (batch && !isBeforeJune2025(revision)) throw refusal(400, `Revision ${revision} has no batches.`)
      for (const batched of batch ? messages.filter(isRequest) : []) {
        if (batched.method === 'initialize') throw refusal(400, 'Send initialize alone.')
        if (declaredRevision(batched) !== undefined) throw refusal(400, `Revision ${SELF_DESCRIBING} has no batches.`)
      }
    }
  }

  async #initialize(c: Exchange, request: JSONRPCRequest): Promise<void> {
    const revision = negotiate(request.params?.protocolVersion)
    if (this.#server.sessions) {
      if (c.req.header('Mcp-Session-Id')) throw refusal(400, 'Send initialize without Mcp-Session-Id.')
      c.header('Mcp-Session-Id', await beginSession(c.var.context, revision, this.#options.sessions))
    }
    c.header('Mcp-Protocol-Version', revision)
  }

  async #endSession(c: Exchange): Promise<Response> {
    await revisionInForce(c, true)
    await c.var.context.traffic.endSession(c.req.header('Mcp-Session-Id') ?? '')
    return c.body(null, 204)
  }

  /** The HTTP request has been counted. So is the rest of a batch, and a registry tool wherever it is called. */
  async #charge(c: Exchange, { messages }: Envelope): Promise<void> {
    const { limits } = this.#options
    const surface = surfaceOf(this.#server.path)
    for (const [index, request] of messages.filter(isRequest).entries()) {
      if (index > 0) await limits.spend(c, surface, c.var.context.viewer.tokenId)
      if (surface !== 'mcp' && this.responder.toolCalledBy(request)?.servers.includes('registry'))
        await limits.spend(c, 'mcp')
    }
  }
}

export function mcpRoutes(options: McpOptions): Hono<Env> {
  const app = new Hono<Env>()
  let inProgress = 0
  for (const server of mcpServers) {
    const endpoint = new Endpoint(server, options)
    app.all(server.path, async (c) => {
      if (inProgress >= options.concurrency) {
        throw new ServiceUnavailable(`The server has its limit of ${options.concurrency} MCP requests in progress.`, {
          retryAfter: 1,
        })
      }
      inProgress++
      try {
        return await endpoint.handle(c)
      } finally {
        inProgress--
      }
    })
    app.get(`${server.path}/server-card`, (c) =>
      c.json({
        ...endpoint.responder.info,
        description: server.description,
        url: c.var.context.baseUrl + server.path,
        transport: 'streamable-http',
        authentication: { required: false },
      }),
    )
  }
  return app
}
