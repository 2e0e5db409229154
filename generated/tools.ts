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
      "nameOrId": z.string().max(200),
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
  {
    definition: definitions.get_resource_schema,
    operationId: 'getResourceSchema',
    tag: "tables",
    servers: ["catalog","all"],
    input: z.object({
      "id": z.guid(),
      "table": z.string().min(1).max(200).optional(),
      "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
    }),
  },
  {
    definition: definitions.query_resource,
    operationId: 'queryResource',
    tag: "tables",
    servers: ["catalog","all"],
    input: z.object({
      "id": z.guid(),
      "sql": z.string().min(1).max(10000),
      "table": z.string().min(1).max(200).optional(),
      "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "max_rows": z.preprocess(text.toNumber, z.int().min(1).max(10000)).default(500),
      "max_bytes": z.preprocess(text.toNumber, z.int().min(1000).max(5242880)).default(30000),
    }),
  },
  {
    definition: definitions.query_resources,
    operationId: 'queryResources',
    tag: "tables",
    servers: ["all"],
    input: z.object({
      "resources": z.preprocess(text.toList, z.array(z.object({ "alias": z.string().min(1).max(63), "id": z.guid(), "table": z.string().min(1).max(200).optional(), "version": z.int().min(1).max(1000000000).optional() })).max(10)),
      "sql": z.string().min(1).max(10000),
      "max_rows": z.preprocess(text.toNumber, z.int().min(1).max(10000)).default(500),
      "max_bytes": z.preprocess(text.toNumber, z.int().min(1000).max(5242880)).default(30000),
    }),
  },
  {
    definition: definitions.get_document_outline,
    operationId: 'getDocumentOutline',
    tag: "documents",
    servers: ["catalog","all"],
    input: z.object({
      "id": z.guid(),
      "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
    }),
  },
  {
    definition: definitions.get_document_section,
    operationId: 'getDocumentSection',
    tag: "documents",
    servers: ["catalog","all"],
    input: z.object({
      "id": z.guid(),
      "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "heading": z.string().max(2000).optional(),
      "max_chars": z.preprocess(text.toNumber, z.int().min(1).max(32000)).default(8000),
      "cursor": z.string().max(10000).optional(),
      "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
    }),
  },
  {
    definition: definitions.search_passages,
    operationId: 'searchPassages',
    tag: "documents",
    servers: ["catalog","all"],
    input: z.object({
      "q": z.string().min(1).max(1000),
      "organization": z.string().max(200).optional(),
      "tags": z.preprocess(text.toList, z.array(z.string().max(200)).max(20)).optional(),
      "k": z.preprocess(text.toNumber, z.int().min(1).max(20)).default(5),
      "per_resource": z.preprocess(text.toNumber, z.int().min(1).max(1000)).default(2),
      "max_chars": z.preprocess(text.toNumber, z.int().min(1).max(32000)).default(8000),
    }).transform((input) => ({ ...input, ...({"semantic":true} as const) })),
  },
  {
    definition: definitions.search,
    operationId: 'searchCitable',
    tag: "catalog",
    servers: ["all"],
    input: z.object({
      "query": z.string().min(1).max(1000),
    }),
  },
  {
    definition: definitions.fetch,
    operationId: 'fetchCitable',
    tag: "catalog",
    servers: ["all"],
    input: z.object({
      "id": z.string().min(1).max(10000),
    }),
  },
  {
    definition: definitions.diff_versions,
    operationId: 'diffVersions',
    tag: "tables",
    servers: ["all"],
    input: z.object({
      "id": z.guid(),
      "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
      "table": z.string().max(200).optional(),
      "key": z.preprocess(text.toList, z.array(z.string().max(200)).max(10)).optional(),
      "offset": z.preprocess(text.toNumber, z.int().min(0).max(10000)).default(0),
      "limit": z.preprocess(text.toNumber, z.int().min(0).max(100)).default(10),
    }),
  },
  {
    definition: definitions.search_assets,
    operationId: 'searchAssets',
    tag: "registry",
    servers: ["registry","all"],
    input: z.object({
      "q": z.string().max(200).optional(),
      "prefecture": z.string().max(200).optional(),
      "ward": z.string().max(200).optional(),
      "machiAza": z.string().max(200).optional(),
      "type": z.literal(["residential","office","commercial","hotel","mixed-use","government","education","culture","sports","medical","welfare","religious","transport","industrial","agricultural","utility","institutional"]).optional(),
      "near": z.string().max(100).regex(/^ *-?[0-9]+(\.[0-9]+)? *, *-?[0-9]+(\.[0-9]+)? *$/u).optional(),
      "radius": z.preprocess(text.toNumber, z.number().min(1).max(5000)).optional(),
      "bbox": z.string().max(200).regex(/^ *-?[0-9]+(\.[0-9]+)? *(, *-?[0-9]+(\.[0-9]+)? *){3}$/u).optional(),
      "yearBuiltMin": z.preprocess(text.toNumber, z.int().min(0).max(9999)).optional(),
      "yearBuiltMax": z.preprocess(text.toNumber, z.int().min(0).max(9999)).optional(),
      "heightMin": z.preprocess(text.toNumber, z.number().min(0)).optional(),
      "heightMax": z.preprocess(text.toNumber, z.number().min(0)).optional(),
      "page": z.preprocess(text.toNumber, z.int().min(1)).default(1),
    }),
  },
  {
    definition: definitions.get_asset,
    operationId: 'getAsset',
    tag: "registry",
    servers: ["registry","all"],
    input: z.object({
      "id": z.string().regex(/^DNK-JP-[0-9]{2}-[0-9]{8}$/u),
    }),
  },
  {
    definition: definitions.get_asset_sources,
    operationId: 'getAssetSources',
    tag: "registry",
    servers: ["registry","all"],
    wrap: "sources",
    input: z.object({
      "id": z.string().regex(/^DNK-JP-[0-9]{2}-[0-9]{8}$/u),
    }),
  },
  {
    definition: definitions.get_owner_portfolio,
    operationId: 'getOwnerPortfolio',
    tag: "registry",
    servers: ["registry","all"],
    input: z.object({
      "name": z.string().min(1).max(200),
      "page": z.preprocess(text.toNumber, z.int().min(1)).default(1),
    }),
  },
]
