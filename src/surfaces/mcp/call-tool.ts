import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import type { OperationId } from '../../../generated/operations.ts'
import type { ToolOf } from '../../../generated/tools.ts'
import type { Context } from '../../context/context.ts'
import type { Logger } from '../../http/logging.ts'
import { asProblem, invalid } from '../../http/problems.ts'
import { invoke } from '../../operations/invoke.ts'
import { renderers } from './text/index.ts'

/** Models that must fill in every parameter send null for the ones that they do not want. */
const withoutNulls = (args: object): object =>
  Object.values(args).includes(null)
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : args

/** Runs a tool's operation. A problem is a result that the model can read and act on, not a protocol error. */
export async function callTool<Id extends OperationId>(
  tool: ToolOf<Id>,
  args: object,
  context: Context,
  log: Logger,
): Promise<CallToolResult> {
  try {
    const input = tool.input.safeParse(withoutNulls(args))
    if (!input.success) throw invalid('arguments', input.error)
    const body = await invoke(tool.operationId, input.data, context)
    const structuredContent = (tool.wrap ? { [tool.wrap]: body } : body) as Record<string, unknown>
    const text = renderers[tool.operationId]?.(body) ?? JSON.stringify(structuredContent)
    return { content: [{ type: 'text', text }], structuredContent }
  } catch (error) {
    const { code, detail } = asProblem(error, log)
    return { content: [{ type: 'text', text: `${code}: ${detail}` }], isError: true }
  }
}
