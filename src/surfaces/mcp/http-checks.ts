import type { JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import type { Exchange } from '../../http/env.ts'
import { RpcError, refusal } from './json-rpc.ts'
import { checkSelfDescription, declaredRevision, isBeforeJune2025, SUPPORTED } from './revisions.ts'
import { revisionOfSession } from './sessions.ts'

export interface CallerRules {
  /** The address that the server listens on. */
  host: string
  baseUrl?: string
  allowedOrigins: string[]
}

const HEADER_MISMATCH = -32020
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$|^::1$/i

const hostOf = (url: string): string => url.split('/')[2] ?? ''

/** A page elsewhere must not reach the server through its visitor's browser, even by pointing its own name here. */
export function checkCaller(c: Exchange, { host: listening, baseUrl, allowedOrigins }: CallerRules): void {
  const host = hostOf(c.req.url)
  const isOurs = (name: string): boolean => LOOPBACK.test(name) || (baseUrl !== undefined && name === hostOf(baseUrl))
  if (LOOPBACK.test(listening) && !isOurs(host)) throw refusal(403, 'Unknown Host. Behind a proxy, set --base-url.')
  const origin = c.req.header('Origin')
  if (origin !== undefined && !isOurs(hostOf(origin)) && !allowedOrigins.includes(origin)) {
    throw refusal(403, 'This Origin may not call the server. The operator can add it with --allowed-origins.')
  }
}

export function checkMediaTypes(c: Exchange): void {
  if (!/(application\/(json|\*)|\*\/\*)/i.test(c.req.header('Accept') ?? ''))
    throw refusal(406, 'Accept must include application/json.')
  if (!/^application\/json\s*(;|$)/i.test(c.req.header('Content-Type') ?? ''))
    throw refusal(415, 'Content-Type must be application/json.')
}

const inBase64 = (text: string): string => `=?base64?${Buffer.from(text).toString('base64')}?=`

/** Revision 2026-07-28 repeats parts of the body in headers, for proxies to route on. They must agree, and only a name may be encoded. */
export function checkMirroredHeaders(c: Exchange, request: JSONRPCRequest): void {
  const mirror = (header: string, value: unknown): void => {
    const sent = c.req.header(header)
    if (sent === value || (header === 'Mcp-Name' && typeof value === 'string' && sent === inBase64(value))) return
    throw new RpcError(HEADER_MISMATCH, `The ${header} header is missing, or does not match the body.`)
  }
  if (declaredRevision(request) !== undefined) mirror('Mcp-Protocol-Version', declaredRevision(request))
  checkSelfDescription(request)
  mirror('Mcp-Method', request.method)
  if (request.method === 'tools/call') mirror('Mcp-Name', request.params?.name)
}

/** The revision that a request after `initialize` is made under. With no session and no header it is 2025-03-26. */
export async function revisionInForce(c: Exchange, inSession: boolean): Promise<string> {
  const header = c.req.header('Mcp-Protocol-Version')
  if (header !== undefined && !SUPPORTED.includes(header)) {
    throw refusal(400, `Unsupported Mcp-Protocol-Version. This server speaks ${SUPPORTED.join(', ')}.`)
  }
  if (!inSession) return header ?? '2025-03-26'

  const id = c.req.header('Mcp-Session-Id')
  if (!id)
    throw refusal(
      400,
      `Missing Mcp-Session-Id${header ? ' header' : ' and Mcp-Protocol-Version headers'}. Send initialize first.`,
    )
  const revision = await revisionOfSession(c.var.context, id)
  if (!revision) throw refusal(404, 'Unknown or expired session. Send initialize again, without Mcp-Session-Id.')
  if (header === undefined && !isBeforeJune2025(revision))
    throw refusal(400, `Missing Mcp-Protocol-Version header. Send ${revision}.`)
  if (header !== undefined && header !== revision)
    throw refusal(400, `Mcp-Protocol-Version must be ${revision}, as negotiated.`)
  return revision
}
