const PROTOCOL = '2025-11-25'

/** Initializes with an MCP endpoint, and gives a function that makes each later request. */
export async function mcpSession(url: string): Promise<(method: string, params: object) => RequestInit> {
  let id = 0
  const headers = new Headers({ 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' })
  const message = (method: string, params: object): RequestInit => ({
    method: 'POST',
    headers,
    body: JSON.stringify({ jsonrpc: '2.0', id: id++, method, params }),
  })
  const hello = await fetch(
    url,
    message('initialize', { protocolVersion: PROTOCOL, capabilities: {}, clientInfo: { name: 'bench', version: '0' } }),
  )
  await hello.arrayBuffer()
  headers.set('Mcp-Protocol-Version', PROTOCOL)
  const session = hello.headers.get('Mcp-Session-Id')
  if (session) headers.set('Mcp-Session-Id', session)
  return message
}
