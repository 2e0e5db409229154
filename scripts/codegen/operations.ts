import type { Bundle, SpecOperation } from './bundle.ts'
import { type Input, readInput } from './fields.ts'
import { inline, pointerTo, refName, type Schema, SpecError } from './schema.ts'

export type Result = { status: number } & (
  | { kind: 'json'; declared: Schema; schema: Schema }
  | { kind: 'stream'; mediaTypes: string[]; headers: { name: string; required: boolean }[] }
  | { kind: 'none' }
)

export interface Problem {
  name: string
  status: number
  title: string
  code: string
  description: string
}

export interface Operation extends Input {
  id: string
  method: string
  path: string
  tag: string
  summary: string
  description: string
  /** The least role that may call it, if it needs one. */
  role?: string
  result: Result
  problems: Problem[]
  example: Record<string, unknown>
  paging?: { parameter: string; items: string }
}

const PATHS = 'openapi.json#/paths'
const METHODS = new Set(['get', 'post', 'put', 'patch', 'delete'])
const ROLES = ['user', 'editor', 'admin', 'sysadmin']
/** What a file's reply may be beside 200: a part of it, or word that the caller's copy is current. */
const FILE_STATUSES = ['206', '304']
const PAGING_PARAMETERS = new Set(['offset', 'page', 'cursor'])

export function readProblems(bundle: Bundle): Problem[] {
  return Object.entries(bundle.components.responses).map(([name, { description, 'x-status': status }]) => {
    if (!status) throw new SpecError(pointerTo('openapi.json#/components/responses', name), 'x-status is missing')
    const title = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    return { name, status, title, code: title.toLowerCase().replaceAll(' ', '_'), description }
  })
}

function readResult({ components }: Bundle, { responses }: SpecOperation, pointer: string): Result {
  const [status = '', ...others] = Object.keys(responses).filter((each) => Number(each) < 400)
  const refuse = (fault: string): never => {
    throw new SpecError(pointerTo(pointer, 'responses'), fault)
  }
  const { content } = responses[status] ?? {}
  const mediaTypes = Object.keys(content ?? {})
  const declared = mediaTypes.length === 1 ? content?.['application/json']?.schema : undefined
  if (!(content ? ['200', '201', '202'] : ['204']).includes(status))
    refuse('a 200, 201 or 202 with content is needed, or a 204 with none')
  if (others.some((other) => !content || declared || !FILE_STATUSES.includes(other)))
    refuse(`only a file has a second success, and that is ${FILE_STATUSES.join(' or ')}`)

  if (!content) return { kind: 'none', status: 204 }
  if (declared) return { kind: 'json', status: Number(status), declared, schema: inline(declared, components.schemas) }
  const always = responses[status]?.headers ?? {}
  const names = new Set([status, ...others].flatMap((each) => Object.keys(responses[each]?.headers ?? {})))
  const headers = [...names].map((name) => ({ name, required: always[name]?.required ?? false }))
  return { kind: 'stream', status: Number(status), mediaTypes, headers }
}

function readDeclaredProblems(bundle: Bundle, operation: SpecOperation, pointer: string): Problem[] {
  const known = readProblems(bundle)
  const failures = Object.entries(operation.responses).filter(([status]) => Number(status) >= 400)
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
  const pointer = pointerTo(PATHS, path, method)
  if (!METHODS.has(method)) throw new SpecError(pointer, `a path holds only ${[...METHODS].join(', ')}`)
  const { operationId: id, summary, description = '', 'x-example': example, 'x-paging': paging } = operation
  if (!/^[a-z][A-Za-z0-9]*$/.test(id ?? '')) throw new SpecError(pointer, 'operationId must be a camelCase name')
  if (!example) throw new SpecError(pointer, 'x-example is missing: the docs and the contract tests use it')

  const { fields, closed } = readInput(bundle, operation, pointer)
  const inPath = fields.flatMap(({ name, place }) => (place === 'path' ? `{${name}}` : []))
  if (String(inPath.sort()) !== String(path.match(/\{.*?\}/g)?.sort() ?? ''))
    throw new SpecError(pointerTo(pointer, 'parameters'), 'declare each {name} of the path, and no other, in the path')
  const problems = readDeclaredProblems(bundle, operation, pointer)
  if (fields.length > 0 && !problems.some(({ status }) => status === 400)) {
    throw new SpecError(pointerTo(pointer, 'responses'), 'an operation that takes input must declare 400')
  }
  if (paging && !(PAGING_PARAMETERS.has(paging.parameter) && fields.some(({ name }) => name === paging.parameter))) {
    throw new SpecError(pointerTo(pointer, 'x-paging'), 'parameter must be its offset, page or cursor parameter')
  }
  const role = operation['x-role']
  if (role === undefined ? method !== 'get' && method !== 'post' : !ROLES.includes(role))
    throw new SpecError(pointerTo(pointer, 'x-role'), `a change needs a role, one of ${ROLES.join(', ')}`)
  const result = readResult(bundle, operation, pointer)
  const tag = operation.tags?.[0] ?? ''
  return { id, method, path, tag, summary, description, role, fields, closed, result, problems, example, paging }
}

export function readOperations(bundle: Bundle): Operation[] {
  const operations = Object.entries(bundle.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => readOperation(bundle, path, method, operation)),
  )
  const twice = operations.find(({ id }, index) => operations.findIndex((other) => other.id === id) < index)
  if (!twice) return operations
  throw new SpecError(pointerTo(PATHS, twice.path, twice.method, 'operationId'), 'another operation has this name')
}
