import type { Contract } from '../contract.ts'
import type { Operation, Place } from '../operations.ts'
import { lines, literal } from './source.ts'
import { validatorsOf } from './validators.ts'

const PLACES: Record<Place, { target: string; request: (validator: string) => string }> = {
  path: { target: 'param', request: (validator) => `params: ${validator}` },
  query: { target: 'query', request: (validator) => `query: ${validator}` },
  body: {
    target: 'json',
    request: (validator) => `body: { required: true, content: { 'application/json': { schema: ${validator} } } }`,
  },
}

function route(operation: Operation): string {
  const { id, method, path, summary, result } = operation
  const validators = validatorsOf(operation)
  const request = validators.map(({ place, name }) => PLACES[place].request(`validators.${name}`))
  const input = validators.map(({ place }) => `...c.req.valid('${PLACES[place].target}')`)
  const call = `await invoke('${id}', { ${input.join(', ')} }, c)`
  return `  app.openapi(
    createRoute({
      method: '${method}',
      path: '${path}',
      request: { ${request.join(', ')} },
      responses: { 200: { description: ${literal(summary)} } },
    }),
    async (c) => ${result.kind === 'json' ? `sendJson(c, ${call})` : `sendDownload(c, ${call})`},
  )`
}

function allowedMethods(operations: Operation[]): string {
  const paths = [...new Set(operations.map(({ path }) => path))]
  return lines(paths, (path) => {
    const methods = operations.filter((operation) => operation.path === path).map(({ method }) => method.toUpperCase())
    const allow = methods.flatMap((method) => (method === 'GET' ? ['GET', 'HEAD'] : method))
    return `  '${path.replace(/\{(\w+)\}/g, ':$1')}': '${allow.join(', ')}',`
  })
}

export function emitRoutes({ operations }: Contract): string {
  return `import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import type { Context, Env } from 'hono'
import type { Invoke } from './operations.ts'
import { sendDownload, sendJson } from './runtime/replies.ts'
import * as validators from './validators.ts'

/** The \`Allow\` header of each route. */
export const allowedMethods: Record<string, string> = {
${allowedMethods(operations)}
}

export function addRoutes<E extends Env>(app: OpenAPIHono<E>, invoke: Invoke<Context<E>>): void {
${lines(operations, route)}
}
`
}
