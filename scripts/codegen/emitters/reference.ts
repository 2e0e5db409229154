import type { Contract } from '../contract.ts'
import type { Field } from '../fields.ts'
import type { Operation } from '../operations.ts'
import { refName, type Schema } from '../schema.ts'
import type { Tool } from '../tools.ts'
import { lines, literal } from './source.ts'

function typeName(schema: Schema): string {
  if (schema.$ref) return `[${refName(schema.$ref)}](schemas.md#${refName(schema.$ref).toLowerCase()})`
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ')
  if (schema.anyOf) return schema.anyOf.map(typeName).join(' or ')
  if (schema.type === 'array') return `list of ${typeName(schema.items ?? {})}`
  return schema.format ?? [schema.type ?? 'any'].flat().join(' or ')
}

function meaning({ description, default: fallback, maximum, maxLength }: Schema): string {
  const notes = [
    description,
    fallback !== undefined && `Default \`${literal(fallback)}\`.`,
    maximum !== undefined && `At most ${maximum}.`,
    maxLength !== undefined && `At most ${maxLength} characters.`,
  ]
  return notes.filter(Boolean).join(' ').replaceAll('|', '\\|').replaceAll('\n', ' ')
}

function fieldTable(fields: Omit<Field, 'place'>[]): string {
  if (fields.length === 0) return ''
  const rows = lines(
    fields,
    ({ name, header, schema, required }) =>
      `| \`${name}\`${header ? ` (the header \`${header}\`)` : ''} | ${typeName(schema)} | ${required ? 'yes' : ''} | ${meaning(schema)} |`,
  )
  return `| name | type | required | meaning |\n|---|---|---|---|\n${rows}`
}

const paragraphs = (...parts: (string | undefined)[]): string => `${parts.filter(Boolean).join('\n\n')}\n`

function resultName({ result }: Operation): string {
  if (result.kind === 'none') return 'nothing'
  if (result.kind === 'json') return typeName(result.declared)
  return `a file (${result.mediaTypes.map((type) => `\`${type}\``).join(', ')})`
}

function operationSection(operation: Operation): string {
  const { id, method, path, summary, description, role, fields, result, problems, example } = operation
  return paragraphs(
    `## ${id}`,
    `\`${method.toUpperCase()} ${path}\`: ${summary}`,
    description,
    role && `Role: ${role}.`,
    fieldTable(fields),
    `Returns ${resultName(operation)}${result.status === 200 ? '' : `, with ${result.status}`}. Problems: ${problems.map(({ status }) => status).join(', ')}.`,
    `\`\`\`ts\nawait client.${id}(${literal(example)})\n\`\`\``,
  )
}

export function emitRestReference({ operations, problems }: Contract): string {
  return paragraphs(
    '# REST reference',
    'Every problem is a JSON body `{status, title, detail}`. The client throws it as the class named here.',
    `| status | class | when |\n|---|---|---|\n${lines(problems, ({ status, name, description }) => `| ${status} | \`${name}\` | ${description} |`)}`,
    lines(operations, operationSection).trimEnd(),
  )
}

function toolSection({ name, description, fields, operation, wrap }: Tool): string {
  const source = `[${operation.id}](rest.md#${operation.id.toLowerCase()})`
  return paragraphs(
    `## ${name}`,
    description,
    fieldTable(fields),
    `Returns ${resultName(operation)}${wrap ? ` under \`${wrap}\`` : ''}, as ${source} does.`,
  )
}

export function emitMcpReference({ servers, tools }: Contract): string {
  const toolsOf = (server: string): string =>
    tools
      .filter(({ servers }) => servers.includes(server))
      .map(({ name }) => `[${name}](#${name})`)
      .join(', ')
  return paragraphs(
    '# MCP reference',
    `| endpoint | serves | tools |\n|---|---|---|\n${lines(servers, ({ name, path, description }) => `| \`${path}\` | ${description} | ${toolsOf(name)} |`)}`,
    lines(tools, toolSection).trimEnd(),
  )
}

/** The properties of an object, and those of the unnamed objects inside it as `outer.inner`. */
function propertiesOf({ properties = {}, required = [], items }: Schema, prefix = ''): Omit<Field, 'place'>[] {
  if (items) return propertiesOf(items, prefix)
  return Object.entries(properties).flatMap(([name, schema]) => [
    { name: prefix + name, schema, required: required.includes(name) },
    ...propertiesOf(schema, `${prefix}${name}.`),
  ])
}

function schemaSection([name, schema]: [string, Schema]): string {
  const parts = schema.allOf ?? [schema]
  const others = parts
    .filter((part) => !part.properties)
    .map((part) => `${schema.allOf ? 'Has all of' : 'Type:'} ${typeName(part)}.`)
  return paragraphs(
    `## ${name}`,
    schema.description,
    ...others,
    fieldTable(parts.flatMap((part) => propertiesOf(part))),
  )
}

export function emitSchemaReference({ bundle }: Contract): string {
  return paragraphs('# Schemas', lines(Object.entries(bundle.components.schemas), schemaSection).trimEnd())
}
