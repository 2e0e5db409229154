import type { Contract } from '../contract.ts'
import type { Operation, Place } from '../operations.ts'
import { jsonResultType } from './operations.ts'
import { docComment, lines, literal } from './source.ts'
import { validatorsOf } from './validators.ts'

const INPUT_TYPES: Record<Place, string> = {
  path: `['parameters']['path']`,
  query: `['parameters']['query']`,
  body: `['requestBody']['content']['application/json']`,
}

function inputType(operation: Operation): string {
  const parts = validatorsOf(operation).map(
    ({ place }) => `NonNullable<operations['${operation.id}']${INPUT_TYPES[place]}>`,
  )
  return parts.join(' & ') || 'Record<string, never>'
}

const inputParameter = ({ id, fields }: Operation): string =>
  `input: Requests['${id}']${fields.some((field) => field.required) ? '' : ' = {}'}`

function method(operation: Operation): string {
  const { id, summary, fields, path, result } = operation
  const pick = (place: Place): string[] => {
    const names = fields.filter((field) => field.place === place).map(({ name }) => literal(name))
    return names.length > 0 ? [`${place}: { ${names.map((name) => `${name}: input[${name}]`).join(', ')} }`] : []
  }
  const init = [
    `params: { ${[...pick('path'), ...pick('query')].join(', ')} }`,
    ...pick('body'),
    'signal: options?.signal',
  ]
  const call = (extra: string[]): string =>
    `await http.${operation.method.toUpperCase()}('${path}', { ${[...init, ...extra].join(', ')} })`
  const [type, body] =
    result.kind === 'json'
      ? [jsonResultType(id), `succeeded(${call([])}, problemClasses).data`]
      : ['Response', `succeeded(${call([`parseAs: 'stream'`])}, problemClasses).response`]
  return `    ${docComment(summary)}
    async ${id}(${inputParameter(operation)}, options?: CallOptions): Promise<${type}> {
      return ${body} as ${type}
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
import { type CallOptions, type ClientOptions, httpOptions, succeeded } from './runtime/calls.ts'
import { paginate } from './runtime/paging.ts'

export * from './problems.ts'
export type * from './types.ts'
export type { CallOptions, ClientOptions }

export interface Requests {
${lines(operations, (operation) => `  ${operation.id}: ${inputType(operation)}`)}
}

export function createClient(clientOptions: ClientOptions) {
  const http = createHttpClient<paths>(httpOptions(clientOptions))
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
