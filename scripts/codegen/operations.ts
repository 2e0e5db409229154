import type { Bundle, SpecOperation, SpecResponse } from './bundle.ts'
import { inline, pointerTo, refName, type Schema, SpecError } from './schema.ts'

export type Place = 'path' | 'query' | 'body'

/** One field of an operation's input. Parameters and the body's properties all arrive in one flat object. */
export interface Field {
  name: string
  place: Place
  required: boolean
  /** Inlined, with the parameter's description. */
  schema: Schema
}

export type Result =
  | { kind: 'json'; declared: Schema; schema: Schema }
  | { kind: 'stream'; mediaTypes: string[]; headers: { name: string; required: boolean }[] }

export interface Problem {
  name: string
  status: number
  title: string
  code: string
  description: string
}

export interface Operation {
  id: string
  method: string
  path: string
  tag: string
  summary: string
  description: string
  fields: Field[]
  result: Result
  problems: Problem[]
  example: Record<string, unknown>
  paging?: { parameter: string; items: string }
}

const METHODS = new Set(['get', 'post', 'put', 'patch', 'delete'])
const PAGING_PARAMETERS = new Set(['offset', 'page', 'cursor'])

export function readProblems(bundle: Bundle): Problem[] {
  return Object.entries(bundle.components.responses).map(([name, { description, 'x-status': status }]) => {
    if (!status) throw new SpecError(pointerTo('openapi.json#/components/responses', name), 'x-status is missing')
    const title = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    return { name, status, title, code: title.toLowerCase().replaceAll(' ', '_'), description }
  })
}

function readFields({ components }: Bundle, operation: SpecOperation, pointer: string): Field[] {
  const parameters = (operation.parameters ?? []).map((declared, index): Field => {
    const parameter = declared.$ref ? { ...components.parameters[refName(declared.$ref)], ...declared } : declared
    const { name, in: place, description, required = false } = parameter
    if (place !== 'path' && place !== 'query') {
      throw new SpecError(pointerTo(pointer, 'parameters', index, 'in'), 'only path and query are supported')
    }
    return {
      name,
      place,
      required,
      schema: { ...inline(parameter.schema, components.schemas), ...(description && { description }) },
    }
  })
  if (!operation.requestBody) return parameters

  const body = inline(operation.requestBody.content?.['application/json']?.schema ?? {}, components.schemas)
  if (!body.properties)
    throw new SpecError(pointerTo(pointer, 'requestBody'), 'a body must be a JSON object with properties')
  const properties = Object.entries(body.properties).map(([name, schema]): Field => {
    if (parameters.some((field) => field.name === name)) throw new SpecError(pointer, `${name} is declared twice`)
    return { name, place: 'body', required: body.required?.includes(name) ?? false, schema }
  })
  return [...parameters, ...properties]
}

function readResult({ components }: Bundle, response: SpecResponse | undefined, pointer: string): Result {
  if (!response?.content) throw new SpecError(pointerTo(pointer, 'responses'), 'a 200 response with content is needed')
  const mediaTypes = Object.keys(response.content)
  const declared = response.content['application/json']?.schema
  if (declared && mediaTypes.length === 1)
    return { kind: 'json', declared, schema: inline(declared, components.schemas) }
  const headers = Object.entries(response.headers ?? {}).map(([name, { required = false }]) => ({ name, required }))
  return { kind: 'stream', mediaTypes, headers }
}

function readDeclaredProblems(bundle: Bundle, operation: SpecOperation, pointer: string): Problem[] {
  const known = readProblems(bundle)
  const failures = Object.entries(operation.responses).filter(([status]) => status !== '200')
  return failures.map(([status, { $ref = '' }]) => {
    const problem = known.find(({ name }) => name === refName($ref))
    if (problem?.status === Number(status)) return problem
    throw new SpecError(
      pointerTo(pointer, 'responses', status),
      `refer to the shared response whose x-status is ${status}`,
    )
  })
}

function readOperation(bundle: Bundle, path: string, method: string, operation: SpecOperation): Operation {
  const pointer = pointerTo('openapi.json#/paths', path, method)
  if (!METHODS.has(method)) throw new SpecError(pointer, `a path holds only ${[...METHODS].join(', ')}`)
  const { operationId: id, summary, description = '', 'x-example': example, 'x-paging': paging } = operation
  if (!/^[a-z][A-Za-z0-9]*$/.test(id ?? '')) throw new SpecError(pointer, 'operationId must be a camelCase name')
  if (!example) throw new SpecError(pointer, 'x-example is missing: the docs and the contract tests use it')

  const fields = readFields(bundle, operation, pointer)
  const problems = readDeclaredProblems(bundle, operation, pointer)
  if (fields.length > 0 && !problems.some(({ status }) => status === 400)) {
    throw new SpecError(pointerTo(pointer, 'responses'), 'an operation that takes input must declare 400')
  }
  if (paging && !(PAGING_PARAMETERS.has(paging.parameter) && fields.some(({ name }) => name === paging.parameter))) {
    throw new SpecError(pointerTo(pointer, 'x-paging'), 'parameter must be its offset, page or cursor parameter')
  }
  const result = readResult(bundle, operation.responses['200'], pointer)
  return {
    id,
    method,
    path,
    tag: operation.tags?.[0] ?? '',
    summary,
    description,
    fields,
    result,
    problems,
    example,
    paging,
  }
}

export function readOperations(bundle: Bundle): Operation[] {
  return Object.entries(bundle.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => readOperation(bundle, path, method, operation)),
  )
}
