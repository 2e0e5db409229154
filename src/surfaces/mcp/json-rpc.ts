import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  type RequestId,
  RequestIdSchema,
} from '@modelcontextprotocol/sdk/types.js'

export interface Reply {
  jsonrpc: '2.0'
  id: RequestId | null
  result?: object
  error?: { code: number; message: string; data?: unknown }
}

interface RpcErrorOptions {
  status?: number
  data?: unknown
  /** Of a message that could not be read as a request. */
  id?: RequestId
}

/** A refusal in JSON-RPC's terms, with the status that it has over HTTP. */
export class RpcError extends Error {
  readonly code: number
  readonly status: number
  readonly data: unknown
  readonly #id: RequestId | undefined

  constructor(code: number, message: string, { status = 400, data, id }: RpcErrorOptions = {}) {
    super(message)
    this.code = code
    this.status = status
    this.data = data
    this.#id = id
  }

  replyTo(id: RequestId | null = this.#id ?? null): Reply {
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
    if (data) return data
    // Without its ID, the client would wait for the reply until it timed out.
    const id = RequestIdSchema.safeParse((json as { id?: unknown } | null)?.id).data
    throw new RpcError(ErrorCode.InvalidRequest, 'The message is not a JSON-RPC 2.0 request or notification.', { id })
  })
  return { messages, batch: Array.isArray(json) }
}
