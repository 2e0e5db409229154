import type { Field } from './fields.ts'
import type { Manifest, ManifestTool } from './manifest.ts'
import type { Operation } from './operations.ts'
import { checkSchema, mapChildren, pointerTo, type Schema, SpecError } from './schema.ts'

export interface Tool extends Pick<ManifestTool, 'name' | 'title' | 'description' | 'servers' | 'wrap'> {
  operation: Operation
  annotations: Record<string, boolean>
  fields: Field[]
  omitted: Field[]
  inputSchema: Schema
  outputSchema: Schema
}

const MAX_DESCRIPTION_BYTES = 2000

/** Some clients refuse a tool whose input has a union. */
function withoutUnions(schema: Schema, pointer: string): Schema {
  if (schema.anyOf || Array.isArray(schema.type)) throw new SpecError(pointer, 'a tool cannot take a union of types')
  return mapChildren(schema, (child) => withoutUnions(child, pointer))
}

function toolFields(
  { omit = [], require = [], adjust = {} }: ManifestTool,
  operation: Operation,
  pointer: string,
): Field[] {
  for (const name of [...omit, ...require, ...Object.keys(adjust)]) {
    const field = operation.fields.find((candidate) => candidate.name === name)
    if (!field) throw new SpecError(pointer, `${operation.id} has no parameter ${name}`)
    if (field.required && omit.includes(name))
      throw new SpecError(pointer, `${name} is required, so it cannot be left out`)
  }
  return operation.fields
    .filter(({ name }) => !omit.includes(name))
    .map((field) => ({
      ...field,
      required: field.required || require.includes(field.name),
      schema: { ...field.schema, ...checkSchema(adjust[field.name] ?? {}, pointerTo(pointer, 'adjust', field.name)) },
    }))
}

function outputSchema({ wrap }: ManifestTool, { result }: Operation, pointer: string): Schema {
  if (result.kind !== 'json') throw new SpecError(pointer, 'a tool returns JSON')
  if (wrap) return { type: 'object', properties: { [wrap]: result.schema }, required: [wrap] }
  if (result.schema.type !== 'object') throw new SpecError(pointer, 'a result that is not an object needs wrap')
  return result.schema
}

export function readTools(manifest: Manifest, operations: Operation[]): Tool[] {
  return manifest.tools.map((tool, index) => {
    const pointer = pointerTo('mcp-tools.json#/tools', index)
    const { name, title, description, servers, wrap } = tool
    const operation = operations.find(({ id }) => id === tool.operationId)
    if (!operation) throw new SpecError(pointerTo(pointer, 'operationId'), `no operation is named ${tool.operationId}`)
    if (manifest.tools.findIndex((other) => other.name === name) < index)
      throw new SpecError(pointerTo(pointer, 'name'), 'another tool has this name')
    if (operation.role) throw new SpecError(pointerTo(pointer, 'operationId'), 'a tool only reads, and needs no role')
    if (!servers.every((server) => manifest.servers.some((known) => known.name === server))) {
      throw new SpecError(pointerTo(pointer, 'servers'), 'list the names of declared servers')
    }
    if (Buffer.byteLength(description) > MAX_DESCRIPTION_BYTES) {
      throw new SpecError(
        pointerTo(pointer, 'description'),
        `clients cut a description over ${MAX_DESCRIPTION_BYTES} bytes`,
      )
    }
    const fields = toolFields(tool, operation, pointer)
    const inputSchema = {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.name, field.schema])),
      required: fields.filter((field) => field.required).map((field) => field.name),
    }
    return {
      ...{ name, title, description, servers, wrap, operation, fields },
      annotations: { ...manifest.annotations, ...tool.annotations },
      omitted: operation.fields.filter((field) => tool.omit?.includes(field.name)),
      inputSchema: withoutUnions(inputSchema, pointer),
      outputSchema: outputSchema(tool, operation, pointer),
    }
  })
}
