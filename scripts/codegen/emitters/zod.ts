import type { Field } from '../fields.ts'
import type { Schema } from '../schema.ts'
import { literal } from './source.ts'

const FORMATS: Record<string, string> = {
  uuid: 'z.guid()',
  uri: 'z.url()',
  date: 'z.iso.date()',
  'date-time': 'z.iso.datetime({ offset: true })',
}

/** The functions of `runtime/text-input.ts` that read a value sent as text. */
const FROM_TEXT: Record<string, string> = {
  integer: 'toNumber',
  number: 'toNumber',
  boolean: 'toBoolean',
  array: 'toList',
}

const bounds = (min?: number, max?: number): string =>
  (min === undefined ? '' : `.min(${min})`) + (max === undefined ? '' : `.max(${max})`)

function objectSource({ properties, required = [], additionalProperties: others }: Schema): string {
  const otherSource = typeof others === 'object' ? zodSource(others) : undefined
  if (!properties) return `z.record(z.string(), ${otherSource ?? 'z.unknown()'})`
  const members = Object.entries(properties).map(
    ([name, schema]) => `${literal(name)}: ${zodSource(schema)}${presence(schema, required.includes(name))}`,
  )
  const object = `z.${others === false ? 'strictObject' : 'object'}({ ${members.join(', ')} })`
  return otherSource ? `${object}.catchall(${otherSource})` : object
}

function zodSource(schema: Schema, asText = false): string {
  const { type } = schema
  if (schema.enum) return `z.literal(${literal(schema.enum)})`
  if (schema.anyOf) return `z.union([${schema.anyOf.map((option) => zodSource(option)).join(', ')}])`
  if (Array.isArray(type)) return zodSource({ anyOf: type.map((one) => ({ ...schema, type: one })) })
  switch (type) {
    case 'string': {
      const pattern = schema.pattern ? `.regex(${new RegExp(schema.pattern, 'u')})` : ''
      return `${FORMATS[schema.format ?? ''] ?? 'z.string()'}${bounds(schema.minLength, schema.maxLength)}${pattern}`
    }
    case 'integer':
    case 'number':
      return `z.${type === 'integer' ? 'int' : 'number'}()${bounds(schema.minimum, schema.maximum)}`
    case 'array':
      return `z.array(${(asText ? textSource : zodSource)(schema.items ?? {})})${bounds(schema.minItems, schema.maxItems)}`
    case 'object':
      return objectSource(schema)
    default:
      return `z.${type ?? 'unknown'}()`
  }
}

function textSource(schema: Schema): string {
  const convert = FROM_TEXT[String(schema.type)]
  return convert ? `z.preprocess(text.${convert}, ${zodSource(schema, true)})` : zodSource(schema)
}

function presence(schema: Schema, required: boolean): string {
  if (required) return ''
  return schema.default === undefined ? '.optional()' : `.default(${literal(schema.default)})`
}

/** A validator for some fields. URLs hold only text, and models often quote numbers: `asText` reads `"10"` as 10. */
export function fieldsSource(fields: Field[], { asText, closed }: { asText: boolean; closed?: boolean }): string {
  const members = fields.map(
    ({ name, schema, required }) =>
      `  ${literal(name)}: ${(asText ? textSource : zodSource)(schema)}${presence(schema, required)},\n`,
  )
  return `z.${closed ? 'strictObject' : 'object'}({\n${members.join('')}})`
}
