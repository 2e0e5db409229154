import { afterAll, describe, expect, test } from 'vitest'
import { createApp } from '../../src/app/create-app.ts'
import { serverSettings } from '../../src/app/settings.ts'
import { createLogger } from '../../src/http/logging.ts'
import { createSqlEngine } from '../../src/tables/sql/engine.ts'
import { bundle, callRest, exampleOf, exampleSite, faultsOf, MISSING, operations } from './fixture.ts'

const t = await exampleSite()
afterAll(t.close)

const appWith = (settings, site = t.site) => createApp(site, serverSettings.parse(settings), createLogger('silent'))

function badValue({ schema }) {
  if (schema.type !== 'string') return 'x'
  return schema.maxLength
    ? 'x'.repeat(schema.maxLength + 1)
    : schema.pattern || schema.format || schema.enum
      ? '?'
      : undefined
}

/** A well-formed value that names nothing. */
const absent = (value) => (/\d{8}$/.test(value) ? value.replace(/\d{8}$/, '99999999') : `${value}-nowhere`)

/** How to bring about each problem, for any operation. */
const provoke = {
  400(operation, input) {
    const field = operation.fields.find(badValue)
    return callRest(t.app, operation, { ...input, [field.name]: badValue(field) })
  },
  401: (operation, input) => callRest(t.app, operation, input, { token: 'daicho_wrong' }),
  404(operation, input) {
    const missing = exampleOf(operation, MISSING)
    const last = operation.fields.findLast((field) => field.place === 'path')
    if (JSON.stringify(missing) === JSON.stringify(input)) missing[last.name] = absent(input[last.name])
    return callRest(t.app, operation, missing)
  },
  405: (operation, input) => callRest(t.app, operation, input, { method: 'PUT' }),
  408: (operation, input) =>
    callRest(appWith({ bodySeconds: 0.05 }), operation, input, { body: new ReadableStream(), duplex: 'half' }),
  413: (operation, input) => callRest(t.app, operation, input, { body: ' '.repeat(65_537) }),
  415: (operation, input) => callRest(t.app, operation, input, { headers: { 'Content-Type': 'text/plain' } }),
  async 429(operation, input) {
    const app = appWith({ catalogRateLimit: 1, apiRateLimit: 1 })
    await (await callRest(app, operation, input)).arrayBuffer()
    return callRest(app, operation, input)
  },
  500: (operation, input) => callRest(appWith({}, { ...t.site, db: t.site.db.withSchema('absent') }), operation, input),
  501: (operation, input) => callRest(t.app, operation, { ...input, filter: 'isof(人口)' }),
  async 503(operation) {
    const sql = createSqlEngine(t.site)
    await sql.close()
    const onTable = exampleOf(operation, { ...t.ids, document: t.ids.table })
    return callRest(appWith({}, { ...t.site, sql }), operation, onTable)
  },
}

describe.each(operations)('$id', (operation) => {
  const input = exampleOf(operation, t.ids)
  const { result, problems } = operation

  test('answers its example as the spec declares', async () => {
    const response = await callRest(t.app, operation, input)
    const body = await response.text()
    expect(response.status, body).toBe(200)
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*')
    if (result.kind === 'json') expect(faultsOf(result.schema, JSON.parse(body))).toEqual([])
    else
      for (const { name, required } of result.headers) expect(response.headers.has(name) || !required, name).toBe(true)
  })

  test('gives the typed client the same answer', async () => {
    const overRest = await callRest(t.app, operation, input)
    const typed = await t.client()[operation.id](input)
    if (result.kind === 'json') expect(typed).toEqual(await overRest.json())
    else expect(await typed.text()).toEqual(await overRest.text())
  })

  // An operation with no body times out only when its own work does, which its own tests bring about.
  const hasBody = operation.fields.some((field) => field.place === 'body')
  test.each(problems.filter(({ status }) => status !== 408 || hasBody))(
    'can answer $status as an ApiProblem',
    async ({ status, title }) => {
      const response = await provoke[status](operation, input)
      const body = await response.json()
      expect({ http: response.status, ...body }).toMatchObject({ http: status, status, title })
      expect(faultsOf(bundle.components.schemas.ApiProblem, body)).toEqual([])
      expect(response.headers.has('Retry-After')).toBe(status === 429 || status === 503)
    },
  )

  test('declares the problems that the server can give it', () => {
    const needed = [429, 500, ...(operation.tag === 'registry' ? [] : [401]), ...(hasBody ? [408, 413, 415] : [])]
    expect(problems.map(({ status }) => status)).toEqual(expect.arrayContaining(needed))
  })

  test('answers another method with 405 and Allow', async () => {
    const response = await callRest(t.app, operation, input, { method: 'PUT' })
    expect(response.status).toBe(405)
    expect(response.headers.get('Allow')).toBe(operation.method === 'get' ? 'GET, HEAD' : 'POST')
  })
})

test.each(operations.filter(({ method }) => method === 'get'))(
  '$id answers HEAD with its headers and no body',
  async (operation) => {
    const input = exampleOf(operation, t.ids)
    const [head, get] = [
      await callRest(t.app, operation, input, { method: 'HEAD' }),
      await callRest(t.app, operation, input),
    ]
    await get.arrayBuffer()
    expect([head.status, head.headers.get('Content-Type'), await head.text()]).toEqual([
      200,
      get.headers.get('Content-Type'),
      '',
    ])
  },
)

test('/openapi.json is the whole contract, with no reference to another file', async () => {
  const served = await (await t.app.request('/openapi.json')).json()
  expect(served.paths).toEqual(bundle.paths)
  expect(JSON.stringify(served)).not.toMatch(/"\$ref":"[^#]/)
})
