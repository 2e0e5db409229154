/** The subset of JSON Schema that the generator supports. `checkSchema` refuses anything else. */
export interface Schema {
  $ref?: string
  type?: string | string[]
  enum?: unknown[]
  anyOf?: Schema[]
  allOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: Schema | boolean
  items?: Schema
  minItems?: number
  maxItems?: number
  minimum?: number
  maximum?: number
  minLength?: number
  maxLength?: number
  pattern?: string
  format?: string
  default?: unknown
  description?: string
  examples?: unknown[]
}

const KEYWORDS = new Set<string>([
  ...['$ref', 'type', 'enum', 'anyOf', 'allOf', 'properties', 'required', 'additionalProperties', 'items'],
  ...['minItems', 'maxItems', 'minimum', 'maximum', 'minLength', 'maxLength', 'pattern', 'format'],
  ...['default', 'description', 'examples'],
])
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'])
const FORMATS = new Set(['uuid', 'uri', 'date', 'date-time'])

/** A fault in the contract, with the JSON pointer to where it is. */
export class SpecError extends Error {
  constructor(pointer: string, fault: string) {
    super(`${pointer}: ${fault}`)
  }
}

export function pointerTo(base: string, ...keys: (string | number)[]): string {
  return [base, ...keys.map((key) => String(key).replaceAll('~', '~0').replaceAll('/', '~1'))].join('/')
}

/** A copy of a schema in which `change` has been applied to each schema directly inside it. */
export function mapChildren(schema: Schema, change: (child: Schema, ...keys: (string | number)[]) => Schema): Schema {
  const { properties, items, additionalProperties, anyOf, allOf } = schema
  const changed = { ...schema }
  if (properties) {
    changed.properties = Object.fromEntries(
      Object.entries(properties).map(([name, child]) => [name, change(child, 'properties', name)]),
    )
  }
  if (items) changed.items = change(items, 'items')
  if (typeof additionalProperties === 'object')
    changed.additionalProperties = change(additionalProperties, 'additionalProperties')
  if (anyOf) changed.anyOf = anyOf.map((child, index) => change(child, 'anyOf', index))
  if (allOf) changed.allOf = allOf.map((child, index) => change(child, 'allOf', index))
  return changed
}

export function checkSchema(schema: Schema, pointer: string): Schema {
  const refuse = (keyword: string, fault: string): never => {
    throw new SpecError(pointerTo(pointer, keyword), fault)
  }
  for (const keyword of Object.keys(schema))
    if (!KEYWORDS.has(keyword)) refuse(keyword, 'this keyword is not supported')
  for (const type of [schema.type ?? []].flat()) if (!TYPES.has(type)) refuse('type', `${type} is not a type`)
  if (schema.format && !FORMATS.has(schema.format)) refuse('format', `use one of ${[...FORMATS].join(', ')}`)
  for (const name of schema.required ?? [])
    if (!schema.properties?.[name]) refuse('required', `${name} is not a property`)
  return mapChildren(schema, (child, ...keys) => checkSchema(child, pointerTo(pointer, ...keys)))
}

export const refName = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1)

/** The same schema with no `$ref` and no `allOf`. */
export function inline(schema: Schema, named: Record<string, Schema>, within: string[] = []): Schema {
  const { $ref, allOf, ...rest } = schema
  const own = mapChildren(rest, (child) => inline(child, named, within))
  if ($ref) {
    const name = refName($ref)
    if (within.includes(name)) throw new SpecError($ref, 'a schema that contains itself is not supported')
    return { ...inline(named[name] ?? {}, named, [...within, name]), ...own }
  }
  if (!allOf) return own
  const parts = [...allOf.map((part) => inline(part, named, within)), own]
  return {
    ...own,
    type: 'object',
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: [...new Set(parts.flatMap((part) => part.required ?? []))],
  }
}
