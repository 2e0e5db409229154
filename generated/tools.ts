// Written by `npm run generate` from spec/. Do not edit.
import { z } from 'zod'
import type { Inputs, OperationId } from './operations.ts'
import * as text from './runtime/text-input.ts'
import definitions from './tool-definitions.json' with { type: 'json' }

export const mcpServers = [
  {
    "name": "all",
    "path": "/mcp",
    "title": "Daicho",
    "description": "The catalog and the building registry.",
    "sessions": false
  },
  {
    "name": "catalog",
    "path": "/api/mcp",
    "title": "Daicho catalog",
    "description": "Datasets, tables and documents.",
    "sessions": false
  },
  {
    "name": "registry",
    "path": "/japan/mcp",
    "title": "Daicho building registry",
    "description": "Japanese buildings, with the source of every value.",
    "sessions": true
  }
] as const

export type McpServer = (typeof mcpServers)[number]

export interface ToolOf<Id extends OperationId> {
  /** What `tools/list` says of it. */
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
  {
    definition: definitions.search_datasets,
    operationId: 'searchDatasets',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "q": z.string().max(1000),
      "organization": z.string().max(200).optional(),
      "tags": z.preprocess(text.toList, z.array(z.string().max(200)).max(20)).optional(),
      "semantic": z.preprocess(text.toBoolean, z.boolean()).default(true),
      "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
      "limit": z.preprocess(text.toNumber, z.int().min(1).max(50)).default(10),
    }),
  },
  {
    definition: definitions.get_dataset,
    operationId: 'getDataset',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "nameOrId": z.string().min(1).max(200),
    }),
  },
  {
    definition: definitions.get_resource,
    operationId: 'getResource',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "id": z.guid(),
      "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
    }),
  },
  {
    definition: definitions.list_organizations,
    operationId: 'listOrganizations',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "q": z.string().max(200).optional(),
      "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
      "limit": z.preprocess(text.toNumber, z.int().min(1).max(100)).default(20),
    }),
  },
  {
    definition: definitions.list_groups,
    operationId: 'listGroups',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "q": z.string().max(200).optional(),
      "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
      "limit": z.preprocess(text.toNumber, z.int().min(1).max(100)).default(20),
    }),
  },
  {
    definition: definitions.list_tags,
    operationId: 'listTags',
    tag: "catalog",
    servers: ["catalog","all"],
    input: z.object({
      "q": z.string().max(200).optional(),
      "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
      "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
    }),
  },
]
