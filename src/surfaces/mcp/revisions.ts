import { ErrorCode, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import { RpcError } from './json-rpc.ts'

/** The revision with no handshake and no sessions: each request names it in `_meta`. */
export const SELF_DESCRIBING = '2026-07-28'
/** The revisions that `initialize` negotiates, newest first. */
export const NEGOTIATED = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const
export const SUPPORTED: string[] = [SELF_DESCRIBING, ...NEGOTIATED]

const UNSUPPORTED_VERSION = -32022
const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion'
const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities'

export const negotiate = (asked: unknown): string => NEGOTIATED.find((revision) => revision === asked) ?? NEGOTIATED[0]

/** The revision of June 2025 made the version header a must, and dropped batches. */
export const isBeforeJune2025 = (revision: string): boolean => revision < '2025-06-18'

export const declaredRevision = (request: JSONRPCRequest): unknown => request.params?._meta?.[VERSION_KEY]

export function checkSelfDescription(request: JSONRPCRequest): void {
  const requested = declaredRevision(request)
  if (typeof requested === 'string' && requested !== SELF_DESCRIBING) {
    throw new RpcError(UNSUPPORTED_VERSION, 'Unsupported protocol version', {
      data: { supported: SUPPORTED, requested },
    })
  }
  const capabilities = request.params?._meta?.[CAPABILITIES_KEY]
  if (requested !== SELF_DESCRIBING || typeof capabilities !== 'object' || capabilities === null) {
    throw new RpcError(ErrorCode.InvalidParams, `_meta must hold ${VERSION_KEY} and ${CAPABILITIES_KEY}.`)
  }
}
