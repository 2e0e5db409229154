import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { createApp } from '../../src/app/create-app.ts'
import { serverSettings } from '../../src/app/settings.ts'
import { createLogger } from '../../src/http/logging.ts'
import { DiskFull, StoreUnavailable } from '../../src/storage/faults.ts'
import {
  bundle,
  callRest,
  exampleOf,
  exampleSite,
  faultsOf,
  isChange,
  MISSING,
  operations,
  prepare,
  snapshot,
} from './fixture.ts'

const t = await exampleSite({ uploadBytes: 65_536 })
afterAll(t.close)

const sysadmin = await t.token({ user: 'root' })
const member = await t.token({ user: 'analyst', expiresAt: '2027-01-01T00:00:00.000Z' })
const { restore } = await snapshot(t)

const appWith = (settings, site = t.site) => createApp(site, serverSettings.parse(settings), createLogger('silent'))

const tokenFor = ({ role }) => role && sysadmin

const call = (operation, input, { app = t.app, ...init } = {}) =>
  callRest(app, operation, input, { token: tokenFor(operation), ...init })

/** An app whose database fails at each query that `fault` has an error for. */
function failing(fault) {
  const transformQuery = ({ node }) => {
    if (fault(node)) throw fault(node)
    return node
  }
  const db = t.site.db.withPlugin({ transformQuery, transformResult: async ({ result }) => result })
  return appWith({}, { ...t.site, db })
}

function badValue({ schema, place }) {
  if (place === 'header' || place === 'file') return undefined
  if (schema.type !== 'string') return 'x'
  return schema.maxLength
    ? 'x'.repeat(schema.maxLength + 1)
    : schema.pattern || schema.format || schema.enum
      ? '?'
      : undefined
}

/** A well-formed value that names nothing. */
const absent = (value) => (/\d{8}$/.test(value) ? value.replace(/\d{8}$/, '99999999') : `${value}-nowhere`)

const twice = (operation, input) => call(operation, input).then(() => call(operation, input))
const notDeleted = (operation, input) => restore().then(() => call(operation, input))

/** What each operation clashes with, where that is not its own second call. */
const clashes = {
  updateDataset: (operation, input) =>
    t.root.createDataset({ title: 'taken' }).then(() => call(operation, { ...input, name: 'taken' })),
  reinstateDataset: (operation, input) =>
    t.root.deleteOrganization({ name: 'city' }).then(() => call(operation, input)),
  uploadFile: (operation, input) =>
    t.root.deleteResource({ id: t.ids.table }).then(() => call(operation, { ...input, fileName: '公開人口.csv' })),
  updateResource: (operation, input) => call(operation, { ...input, path: '公開人口の概要.md' }),
  setMember: (operation, input) => call(operation, { ...input, user: 'root' }),
  deleteOrganization: (operation) => call(operation, { name: 'city' }),
}

/** How to bring about each problem, for any operation. */
const provoke = {
  400(operation, input) {
    const field = operation.fields.find(badValue)
    return call(operation, { ...input, [field.name]: badValue(field) })
  },
  401: (operation, input) => call(operation, input, { token: 'daicho_wrong' }),
  async 403(operation, input) {
    await restore()
    return call(operation, input, { token: member })
  },
  404(operation, input) {
    const missing = exampleOf(operation, MISSING)
    const first = operation.fields[operation.role ? 'find' : 'findLast']((field) => field.place === 'path')
    if (operation.id === 'searchPassages') missing.resource = MISSING.document
    if (JSON.stringify(missing) === JSON.stringify(input)) missing[first.name] = absent(input[first.name])
    return call(operation, missing)
  },
  405: (operation, input) => call(operation, input, { method: 'PUT' }),
  408: (operation, input) =>
    call(operation, input, { app: appWith({ bodySeconds: 0.02 }), body: new ReadableStream(), duplex: 'half' }),
  409: (operation, input) =>
    (clashes[operation.id] ?? (operation.id.startsWith('purge') ? notDeleted : twice))(operation, input),
  412: (operation, input) => call(operation, { ...input, ifMatch: '"stale"' }),
  413: (operation, input) => call(operation, input, { body: ' '.repeat(tokenFor(operation) ? 2 ** 20 + 1 : 65_537) }),
  415: (operation, input) => call(operation, input, { headers: { 'Content-Type': 'multipart/form-data; boundary=x' } }),
  416: (operation, input) => call(operation, { ...input, range: 'bytes=9999-' }),
  async 429(operation, input) {
    const app = appWith({ catalogRateLimit: 1, apiRateLimit: 1 })
    await (await call(operation, input, { app })).arrayBuffer()
    return call(operation, input, { app })
  },
  500: (operation, input) => call(operation, input, { app: failing(() => new Error('A fault.')) }),
  501: (operation, input) => call(operation, { ...input, filter: 'isof(人口)' }),
  503: (operation, input) => call(operation, input, { app: failing(() => new StoreUnavailable('database', null)) }),
  507: (operation, input) =>
    call(operation, input, { app: failing(({ kind }) => kind !== 'SelectQueryNode' && new DiskFull()) }),
}

describe.each(operations)('$id', (operation) => {
  const input = exampleOf(operation, t.ids)
  const { result, problems } = operation
  const ready = () => prepare(t, operation, input)
  afterEach(() => (isChange(operation) ? restore() : undefined))

  test('answers its example as the spec declares', async () => {
    await ready()
    const response = await call(operation, input)
    const body = await response.text()
    expect(response.status, body).toBe(result.status)
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*')
    if (result.kind === 'json') expect(faultsOf(result.schema, JSON.parse(body))).toEqual([])
    for (const { name, required } of result.headers ?? [])
      expect(response.headers.has(name) || !required, name).toBe(true)
  })

  test('gives the typed client the same answer', async () => {
    await ready()
    const overRest = await (await call(operation, input)).text()
    if (isChange(operation)) await restore().then(ready)
    const typed = await t.client(tokenFor(operation))[operation.id](input)
    const text = result.kind === 'stream' ? await typed.text() : (JSON.stringify(typed) ?? '')
    // Each change makes its own IDs and secrets.
    const masked = (body) => (isChange(operation) ? body.replace(/[\w-]{36,}|[0-9a-f]{8}-/g, '') : body)
    expect(masked(text)).toEqual(masked(overRest))
  })

  // An operation with no body times out only when its own work does, which its own tests bring about.
  const hasBody = operation.fields.some(({ place }) => place === 'body' || place === 'file')
  test.each(problems.filter(({ status }) => status !== 408 || hasBody))(
    'can answer $status as an ApiProblem',
    async ({ status, title }) => {
      await ready()
      const response = await provoke[status](operation, input)
      const body = await response.json()
      expect({ http: response.status, ...body }).toMatchObject({ http: status, status, title })
      expect(faultsOf(bundle.components.schemas.ApiProblem, body)).toEqual([])
      expect(response.headers.has('Retry-After')).toBe(status === 429 || status === 503)
    },
  )

  test('declares the problems that the server can give it', () => {
    const needed = [
      ...[429, 500, 503],
      ...(operation.tag === 'registry' ? [] : [401]),
      ...(hasBody ? [408, 413, 415] : []),
      ...(isChange(operation) ? [507] : []),
      ...(operation.fields.some(({ name }) => name === 'ifMatch') ? [412] : []),
    ]
    expect(problems.map(({ status }) => status)).toEqual(expect.arrayContaining(needed))
  })

  test('answers another method with 405 and Allow', async () => {
    const response = await call(operation, input, { method: 'OPTIONS' })
    const methods = Object.keys(bundle.paths[operation.path]).join(', ').toUpperCase()
    expect([response.status, response.headers.get('Allow')]).toEqual([405, methods.replace('GET', 'GET, HEAD')])
  })
})

test.each(operations.filter(({ method }) => method === 'get'))(
  '$id answers HEAD with its headers and no body',
  async (operation) => {
    const input = exampleOf(operation, t.ids)
    const [head, get] = [await call(operation, input, { method: 'HEAD' }), await call(operation, input)]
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
