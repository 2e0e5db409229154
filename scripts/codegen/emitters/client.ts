import type { Contract } from '../contract.ts'
import type { Place } from '../fields.ts'
import type { Operation } from '../operations.ts'
import { joinedInput, jsonResultType } from './operations.ts'
import { docComment, lines, literal } from './source.ts'
import { type CheckedPlace, validatorsOf } from './validators.ts'

const INPUT_TYPES: Record<CheckedPlace, string> = {
  path: `['parameters']['path']`,
  query: `['parameters']['query']`,
  body: `['requestBody']['content']['application/json']`,
}

function inputType(operation: Operation): string {
  const parts = validatorsOf(operation).map(
    ({ place }) => `NonNullable<operations['${operation.id}']${INPUT_TYPES[place]}>`,
  )
  return joinedInput(operation, parts, 'FileBody')
}

const inputParameter = ({ id, fields }: Operation): string =>
  `input: Requests['${id}']${fields.some((field) => field.required) ? '' : ' = {}'}`

function method(operation: Operation): string {
  const { id, summary, fields, path, result } = operation
  const pick = (place: Place): string[] => {
    const members = fields
      .filter((field) => field.place === place)
      .map(({ name, header = name }) => `${literal(header)}: input[${literal(name)}]`)
    return members.length > 0 ? [`${place}: { ${members.join(', ')} }`] : []
  }
  const takesFile = fields.some(({ place }) => place === 'file')
  const init = [
    `params: { ${[...pick('path'), ...pick('query'), ...pick('header')].join(', ')} }`,
    ...(takesFile ? ['...asFile(input.file)'] : pick('body')),
    ...(result.kind === 'stream' ? [`parseAs: 'stream'`] : []),
    'signal: options?.signal',
  ]
  const send = `() => http.${operation.method.toUpperCase()}('${path}', { ${init.join(', ')} })`
  const call = `await call(${send}, options${takesFile ? ', input.file' : ''})`
  const [type, body] = {
    json: [jsonResultType(operation), `return (${call}).data as ${jsonResultType(operation)}`],
    stream: ['Response', `return (${call}).response`],
    none: ['void', call],
  }[result.kind]
  return `    ${docComment(summary)}
    async ${id}(${inputParameter(operation)}, options?: CallOptions): Promise<${type}> {
      ${body}
    },`
}

function iterator(operation: Operation): string {
  const { id, paging } = operation
  return `      ${id}: (${inputParameter(operation)}, options?: CallOptions) =>
        paginate(input, '${paging?.parameter}', (next) => calls.${id}(next, options), (page) => page.${paging?.items}),`
}

export function emitClient({ operations }: Contract): string {
  return `import createHttpClient from 'openapi-fetch'
import type { operations, paths } from './openapi.ts'
import { problemClasses } from './problems.ts'
import { asFile, type CallOptions, type ClientOptions, caller, type FileBody, httpOptions } from './runtime/calls.ts'
import { paginate } from './runtime/paging.ts'

export * from './problems.ts'
export type * from './types.ts'
export type { CallOptions, ClientOptions, FileBody }

export interface Requests {
${lines(operations, (operation) => `  ${operation.id}: ${inputType(operation)}`)}
}

export function createClient(clientOptions: ClientOptions) {
  const http = createHttpClient<paths>(httpOptions(clientOptions))
  const call = caller(clientOptions, problemClasses)
  const calls = {
${lines(operations, method)}
  }
  return {
    ...calls,
    /** The same calls, as iterators over the items of every page. */
    all: {
${lines(
  operations.filter(({ paging }) => paging),
  iterator,
)}
    },
  }
}

export type Client = ReturnType<typeof createClient>
`
}
