import type { Bundle, SpecOperation } from './bundle.ts'
import { inline, pointerTo, refName, type Schema, SpecError } from './schema.ts'

/** `body` is a property of a JSON body, and `file` a whole body that is streamed. */
export type Place = 'path' | 'query' | 'header' | 'body' | 'file'

/** One field of an operation's input. Parameters and the body's properties all arrive in one flat object. */
export interface Field {
  name: string
  place: Place
  required: boolean
  /** Inlined, with the parameter's description. */
  schema: Schema
  /** A header's own name: `If-Match` for the field `ifMatch`. */
  header?: string
}

export interface Input {
  fields: Field[]
  /** Whether a property that the body does not declare is refused. */
  closed: boolean
}

const FILE_TYPE = 'application/octet-stream'

function readParameters({ components }: Bundle, operation: SpecOperation, pointer: string): Field[] {
  return (operation.parameters ?? []).map((declared, index): Field => {
    const parameter = declared.$ref ? { ...components.parameters[refName(declared.$ref)], ...declared } : declared
    const { name, in: place, description, required = false } = parameter
    const schema = { ...inline(parameter.schema, components.schemas), ...(description && { description }) }
    if (place === 'path' || place === 'query') return { name, place, required, schema }
    if (place !== 'header' || required || JSON.stringify(parameter.schema) !== '{"type":"string"}') {
      const fault = 'a parameter is in the path or the query, or is a header of optional, plain text'
      throw new SpecError(pointerTo(pointer, 'parameters', index, 'in'), fault)
    }
    const camelCase = name.toLowerCase().replace(/-(.)/g, (_, letter) => letter.toUpperCase())
    return { name: camelCase, place, required, schema, header: name }
  })
}

function readBody({ components }: Bundle, { requestBody }: SpecOperation, pointer: string): Input {
  if (!requestBody) return { fields: [], closed: false }
  if (requestBody.content?.[FILE_TYPE]) {
    const schema = { description: 'The body itself: the bytes of the file.' }
    return { fields: [{ name: 'file', place: 'file', required: true, schema }], closed: false }
  }
  const body = inline(requestBody.content?.['application/json']?.schema ?? {}, components.schemas)
  if (!body.properties)
    throw new SpecError(pointerTo(pointer, 'requestBody'), `a body is a JSON object with properties, or ${FILE_TYPE}`)
  const fields = Object.entries(body.properties).map(
    ([name, schema]): Field => ({ name, place: 'body', required: body.required?.includes(name) ?? false, schema }),
  )
  return { fields, closed: body.additionalProperties === false }
}

export function readInput(bundle: Bundle, operation: SpecOperation, pointer: string): Input {
  const body = readBody(bundle, operation, pointer)
  const fields = [...readParameters(bundle, operation, pointer), ...body.fields]
  const twice = fields.find(({ name }, index) => fields.findIndex((field) => field.name === name) < index)
  if (twice) throw new SpecError(pointer, `${twice.name} is declared twice`)
  return { fields, closed: body.closed }
}
