import type { Contract } from '../contract.ts'
import type { Tool } from '../tools.ts'
import { lines, literal } from './source.ts'
import { fieldsSource } from './zod.ts'

export function emitToolDefinitions({ tools }: Contract): string {
  const definitions = tools.map(({ name, title, description, annotations, inputSchema, outputSchema }) => [
    name,
    { name, title, description, annotations, inputSchema, outputSchema },
  ])
  return `${JSON.stringify(Object.fromEntries(definitions), null, 2)}\n`
}

function toolSource({ name, operation, servers, wrap, fields, omitted }: Tool): string {
  const defaults = omitted
    .filter(({ schema }) => schema.default !== undefined)
    .map((field) => [field.name, field.schema.default])
  const fill =
    defaults.length > 0
      ? `.transform((input) => ({ ...input, ...(${literal(Object.fromEntries(defaults))} as const) }))`
      : ''
  return `  {
    definition: definitions.${name},
    operationId: '${operation.id}',
    tag: ${literal(operation.tag)},
    servers: ${literal(servers)},${wrap ? `\n    wrap: ${literal(wrap)},` : ''}
    input: ${fieldsSource(fields, { asText: true }).replaceAll('\n', '\n    ')}${fill},
  },`
}

export function emitTools({ servers, tools }: Contract): string {
  return `import { z } from 'zod'
import type { Inputs, OperationId } from './operations.ts'
import * as text from './runtime/text-input.ts'
import definitions from './tool-definitions.json' with { type: 'json' }

export const mcpServers = ${JSON.stringify(servers, null, 2)} as const

export type McpServer = (typeof mcpServers)[number]

export interface ToolOf<Id extends OperationId> {
  /** What \`tools/list\` says of it. */
  definition: { name: string; title: string; description: string; annotations: object; inputSchema: object; outputSchema: object }
  operationId: Id
  /** Its operation's tag. */
  tag: string
  servers: McpServer['name'][]
  /** The key of the structured content under which the result goes. */
  wrap?: string
  input: z.ZodType<Inputs[Id]>
}

export type Tool = { [Id in OperationId]: ToolOf<Id> }[OperationId]

export const tools: Tool[] = [
${lines(tools, toolSource)}
]
`
}
