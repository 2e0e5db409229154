import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { search } from '../support/fuzzing.ts'
import { post, rpc } from '../support/mcp.ts'
import {
  callRest,
  exampleOf,
  exampleSite,
  faultsOf,
  isChange,
  operations,
  prepare,
  snapshot,
  tools,
} from './fixture.ts'
import { inputsFor, text } from './inputs.ts'

const t = await exampleSite()
afterAll(t.close)
const token = await t.token({ user: 'operator', sysadmin: true })
const { restore } = await snapshot(t)

const check = (arbitrary, holds) => fc.assert(fc.asyncProperty(arbitrary, holds), search(1, 25))
const lastFault = () => t.logged.findLast(({ err }) => err)?.err.stack

/** Whether HTTP can carry it: a URL has no empty or dotted segment or lone surrogate, and a header is plain ASCII. */
const sendable = (fields) => (input) =>
  fields.every(({ name, place }) => {
    if (input[name] === undefined) return true
    if (place === 'path') return !/^\.{0,2}$/.test(input[name]) && String(input[name]).isWellFormed()
    return place !== 'header' || /^[ -~]*$/.test(input[name])
  })

test.each(operations)('$id answers any request as the spec declares', async (operation) => {
  const { fields, result, problems } = operation
  const example = exampleOf(operation, t.ids)
  await check(inputsFor(fields, example).filter(sendable(fields)), async (input) => {
    await prepare(t, operation, example)
    const response = await callRest(t.app, operation, input, { token })
    const body = await response.text()
    if (isChange(operation)) await restore()

    expect([500, 503], lastFault()).not.toContain(response.status)
    if (response.status >= 400) expect(problems.map(({ status }) => status)).toContain(JSON.parse(body).status)
    else if (result.kind === 'json') expect(faultsOf(result.schema, JSON.parse(body))).toEqual([])
  })
})

test.each(tools)('$name answers any call with a result or a problem', async ({ name, operation }) => {
  await check(inputsFor(operation.fields, exampleOf(operation, t.ids)), async (input) => {
    const { result } = await (await post(t.app, '/mcp', rpc('tools/call', { name, arguments: input }))).json()
    if (result.isError)
      expect(result.content[0].text, lastFault()).toMatch(/^(bad_request|not_found|not_implemented): /)
    else expect(result.structuredContent).toBeTypeOf('object')
  })
})

describe('surfaces outside the spec', () => {
  const { table, document } = t.ids
  const PARAMETERS = {
    [`/odata/v1/resources/${table}/Rows`]: ['$filter', '$select', '$orderby', '$top', '$skip', '$skiptoken', '$count'],
    '/api/3/action/package_search': ['q', 'fq', 'sort', 'rows', 'start', 'facet.field', 'facet.limit'],
    '/api/3/action/package_show': ['id'],
    '/api/3/action/package_list': ['limit', 'offset'],
    '/api/3/action/organization_list': ['all_fields', 'sort', 'limit', 'offset'],
    '/api/3/action/tag_list': ['query', 'all_fields'],
    [`/api/3/action/datastore_search?resource_id=${table}`]: ['q', 'filters', 'fields', 'sort', 'limit', 'offset'],
    '/datasets': ['q', 'tags', 'organization', 'format', 'sort', 'page', 'lang'],
    [`/resources/${table}`]: ['version', 'table', 'sort', 'page', 'column', 'test', 'value'],
    [`/resources/${table}/sql`]: ['sql', 'chart', 'x', 'y'],
    [`/resources/${table}/versions`]: ['from', 'version'],
    [`/resources/${document}`]: ['version', 'q', 'page', 'cursor', 'heading', 'mark'],
    '/japan/search': ['q', 'prefecture', 'type', 'page'],
  }

  test.each(Object.entries(PARAMETERS))('%s takes any query string', async (path, names) => {
    await check(fc.dictionary(fc.constantFrom(...names), text, { minKeys: 1, maxKeys: 2 }), async (query) => {
      const response = await t.app.request(`${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(query)}`)
      await response.arrayBuffer()
      expect([500, 503], lastFault()).not.toContain(response.status)
    })
  })

  test.each(['/datasets', '/resources', '/organizations', '/tags', '/japan', '/japan/id', '/odata/v1/resources'])(
    '%s takes any path below it',
    async (path) => {
      await check(text, async (name) => {
        const response = await t.app.request(`${path}/${encodeURIComponent(name.toWellFormed())}`)
        expect([500, 503], lastFault()).not.toContain(response.status)
      })
    },
  )
})
