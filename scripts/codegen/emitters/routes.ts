import type { Contract } from '../contract.ts'
import type { Operation } from '../operations.ts'
import { lines, literal } from './source.ts'
import { type CheckedPlace, validatorsOf } from './validators.ts'

const PLACES: Record<CheckedPlace, { target: string; request: (validator: string) => string }> = {
  path: { target: 'param', request: (validator) => `params: ${validator}` },
  query: { target: 'query', request: (validator) => `query: ${validator}` },
  body: {
    target: 'json',
    request: (validator) => `body: { required: true, content: { 'application/json': { schema: ${validator} } } }`,
  },
}

function route(operation: Operation): string {
  const { id, method, path, summary, fields, result } = operation
  const validators = validatorsOf(operation)
  const request = validators.map(({ place, name }) => PLACES[place].request(`validators.${name}`))
  const input = [
    ...validators.map(({ place }) => `...c.req.valid('${PLACES[place].target}')`),
    ...fields.filter(({ header }) => header).map(({ name, header }) => `${name}: c.req.header('${header}')`),
    ...fields.filter(({ place }) => place === 'file').map(({ name }) => `${name}: bodies.file(c)`),
  ]
  const call = `await invoke('${id}', { ${input.join(', ')} }, c)`
  const replies = {
    json: `sendJson(c, ${call}, ${result.status})`,
    stream: `sendDownload(c, ${call})`,
    none: `{\n      ${call}\n      return c.body(null, 204)\n    }`,
  }
  return `  app.openapi(
    createRoute({
      method: '${method}',
      path: '${path}',${fields.some(({ place }) => place === 'body') ? '\n      middleware: bodies.json,' : ''}
      request: { ${request.join(', ')} },
      responses: { ${result.status}: { description: ${literal(summary)} } },
    }),
    async (c) => ${replies[result.kind]},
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
import type { Context, Env, MiddlewareHandler } from 'hono'
import type { Invoke } from './operations.ts'
import { sendDownload, sendJson } from './runtime/replies.ts'
import type { Upload } from './runtime/upload.ts'
import * as validators from './validators.ts'

/** The \`Allow\` header of each route. */
export const allowedMethods: Record<string, string> = {
${allowedMethods(operations)}
}

/** How the server takes in bodies, within its limits. */
export interface Bodies<E extends Env> {
  /** Runs before a JSON body is checked. */
  json: MiddlewareHandler
  file(c: Context<E>): Upload
}

export function addRoutes<E extends Env>(app: OpenAPIHono<E>, invoke: Invoke<Context<E>>, bodies: Bodies<E>): void {
${lines(operations, route)}
}
`
}
