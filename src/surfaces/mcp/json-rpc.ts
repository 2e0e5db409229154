import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js'

export interface Reply {
  jsonrpc: '2.0'
  id: RequestId | null
  result?: object
  error?: { code: number; message: string; data?: unknown }
}

/** A refusal in JSON-RPC's terms, with the status that it has over HTTP. */
export class RpcError extends Error {
  readonly code: number
  readonly status: number
  readonly data: unknown

  constructor(code: number, message: string, { status = 400, data }: { status?: number; data?: unknown } = {}) {
    super(message)
    this.code = code
    this.status = status
    this.data = data
  }

  replyTo(id: RequestId | null): Reply {
    return { jsonrpc: '2.0', id, error: { code: this.code, message: this.message, data: this.data } }
  }
}

export const refusal = (status: number, message: string): RpcError =>
  new RpcError(ErrorCode.InvalidRequest, message, { status })

export const isRequest = (message: JSONRPCMessage): message is JSONRPCRequest => 'method' in message && 'id' in message

export interface Envelope {
  messages: JSONRPCMessage[]
  batch: boolean
}

const LONGEST_BATCH = 20

export function parseEnvelope(text: string): Envelope {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw new RpcError(ErrorCode.ParseError, 'The message is not JSON.')
  }
  const items: unknown[] = Array.isArray(json) ? json : [json]
  if (items.length === 0 || items.length > LONGEST_BATCH)
    throw refusal(400, `A batch holds 1 to ${LONGEST_BATCH} messages.`)
  const messages = items.map((item) => {
    const { data } = JSONRPCMessageSchema.safeParse(item)
    if (!data) throw refusal(400, 'The message is not a JSON-RPC 2.0 request or notification.')
    return data
  })
  return { messages, batch: Array.isArray(json) }
}
