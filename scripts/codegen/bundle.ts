import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { checkSchema, pointerTo, refName, type Schema, SpecError } from './schema.ts'

export interface SpecParameter {
  $ref?: string
  name: string
  in: string
  required?: boolean
  description?: string
  schema: Schema
}

export interface SpecResponse {
  $ref?: string
  description: string
  content?: Record<string, { schema?: Schema }>
  headers?: Record<string, { required?: boolean }>
  'x-status'?: number
}

export interface SpecOperation {
  operationId: string
  summary: string
  description?: string
  tags?: string[]
  parameters?: SpecParameter[]
  requestBody?: Pick<SpecResponse, 'content'>
  responses: Record<string, SpecResponse>
  'x-role'?: string
  'x-example'?: Record<string, unknown>
  'x-paging'?: { parameter: string; items: string }
}

/** The OpenAPI document, with every file of `spec/schemas` moved into its components. */
export interface Bundle {
  info: { title: string; version: string }
  paths: Record<string, Record<string, SpecOperation>>
  components: {
    schemas: Record<string, Schema>
    parameters: Record<string, SpecParameter>
    responses: Record<string, SpecResponse>
  }
}

export function readJson<T>(folder: string, file: string): T {
  try {
    return JSON.parse(readFileSync(join(folder, file), 'utf8'))
  } catch (error) {
    throw new SpecError(file, (error as Error).message)
  }
}

export function bundleSpec(folder: string): Bundle {
  const schemaFiles = readdirSync(join(folder, 'schemas'))
    .sort()
    .map((file) => `schemas/${file}`)
  const files = new Map(
    ['openapi.json', ...schemaFiles].map((file) => [file, readJson<Record<string, unknown>>(folder, file)]),
  )

  function localRef(ref: string, file: string, pointer: string): string {
    const [relative = '', path = ''] = ref.split('#')
    const target = relative ? posix.join(posix.dirname(file), relative) : file
    const keys = path.split('/').slice(1)
    const found = keys.reduce<unknown>(
      (node, key) => (node as Record<string, unknown> | undefined)?.[key],
      files.get(target),
    )
    if (found === undefined) throw new SpecError(pointer, `${ref} leads nowhere`)
    if (target === 'openapi.json') return `#${path}`
    if (keys.length !== 1) throw new SpecError(pointer, 'refer to a whole named schema')
    return `#/components/schemas/${refName(ref)}`
  }

  function withLocalRefs(node: unknown, file: string, pointer: string): unknown {
    if (typeof node !== 'object' || node === null) return node
    if (Array.isArray(node)) return node.map((item, index) => withLocalRefs(item, file, pointerTo(pointer, index)))
    const entries = Object.entries(node).map(([key, value]) => {
      const here = pointerTo(pointer, key)
      if (key === 'schema' && file === 'openapi.json') checkSchema(value, here)
      return [key, key === '$ref' ? localRef(value, file, here) : withLocalRefs(value, file, here)]
    })
    return Object.fromEntries(entries)
  }

  const load = (file: string): unknown => withLocalRefs(files.get(file), file, `${file}#`)
  const spec = load('openapi.json') as Bundle
  const schemas: Record<string, Schema> = {}
  const add = (named: Record<string, Schema>, base: string): void => {
    for (const [name, schema] of Object.entries(named)) {
      if (schemas[name]) throw new SpecError(pointerTo(base, name), 'another schema has this name')
      schemas[name] = checkSchema(schema, pointerTo(base, name))
    }
  }
  add(spec.components.schemas ?? {}, 'openapi.json#/components/schemas')
  for (const file of schemaFiles) add(load(file) as Record<string, Schema>, `${file}#`)
  return { ...spec, components: { ...spec.components, schemas } }
}
