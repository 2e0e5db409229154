import { afterAll, expect, test } from 'vitest'
import { callRest, exampleOf, exampleSite, isChange, operations, snapshot, tools } from '../contract/fixture.ts'
import { JSON_HEADERS, rpc } from '../support/mcp.ts'

const t = await exampleSite()
afterAll(t.close)
const token = await t.token({ user: 'operator', sysadmin: true })
const { restore } = await snapshot(t)
const url = await t.listen()

/** Real HTTP, which has limits of its own, and JSON as Python writes it: six bytes a kanji. */
const server = {
  request: (path, { body, ...init }) =>
    fetch(url + path, {
      ...init,
      body: body?.replace(/[^ -~\n]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    }),
}

/** Text of a length: Japanese, which is the longest to send, wherever the schema and a URL allow. */
function textOf({ pattern = '', maxLength = 0, format }, length, mark = '') {
  if (format === 'uuid') return t.ids.table
  const fillers = [...(maxLength > 20_000 ? [] : [['', '語']]), ['', 'a'], ['http://a.example/', 'a']]
  const texts = [...fillers, ['139,35.', '0'], ['139,35,140,36.', '0']].map(([start, fill]) =>
    (start + mark).padEnd(length, fill),
  )
  return texts.find((text) => new RegExp(pattern, 'u').test(text))
}

/** A small value, which differs with `index`. */
function sample(schema, index) {
  if (!schema.properties) return textOf(schema, 20, `a${index}`)
  return Object.fromEntries((schema.required ?? []).map((name) => [name, sample(schema.properties[name], index)]))
}

/** Each upper bound in a schema, and a way to make a value of any size there. */
function* boundsOf(schema, where) {
  const { maximum, maxLength, maxItems, items, properties = {}, anyOf = [] } = schema
  if (maximum) yield { where, most: maximum, make: (size) => size }
  if (maxLength) yield { where, most: maxLength, make: (size) => textOf(schema, size) }
  if (maxItems)
    yield { where, most: maxItems, make: (size) => Array.from({ length: size }, (_, index) => sample(items, index)) }
  for (const each of anyOf) yield* boundsOf(each, where)
  for (const bound of items ? boundsOf(items, `${where}[]`) : []) yield { ...bound, make: (size) => [bound.make(size)] }
  for (const [name, property] of Object.entries(properties))
    for (const bound of boundsOf(property, `${where}.${name}`))
      yield { ...bound, make: (size) => ({ ...sample(schema, 0), [name]: bound.make(size) }) }
}

const casesOf = (title, operation, fields) =>
  fields.flatMap(([name, schema]) =>
    [...boundsOf(schema, name)].map(({ where, most, make }) => [
      `${title} takes ${where} up to ${most}`,
      { operation, title, most, input: (size) => ({ ...exampleOf(operation, t.ids), [name]: make(size) }) },
    ]),
  )

/** A made-up value may name nothing or mean nothing, but it is not refused for its size. */
const FOR_SIZE = /Too big|limit of|too long|over \d/i

test.each(
  operations.flatMap((operation) =>
    casesOf(
      operation.id,
      operation,
      operation.fields.map(({ name, schema }) => [name, schema]),
    ),
  ),
)('%s', async (_, { operation, most, input }) => {
  const before = isChange(operation) && (await snapshot(t)).rows
  const over = await callRest(server, operation, input(most + 1), { token })
  expect([over.status, await over.text()]).toEqual([400, expect.stringContaining(`<=${most}`)])
  if (before) expect((await snapshot(t)).rows).toEqual(before)

  const at = await callRest(server, operation, input(most), { token })
  const body = await at.text()
  if (before) await restore()
  if (at.ok) return
  expect([400, 404, 409], body).toContain(at.status)
  expect(body).not.toMatch(FOR_SIZE)
})

test.each(tools.flatMap((tool) => casesOf(tool.name, tool.operation, Object.entries(tool.inputSchema.properties))))(
  '%s',
  async (_, { title: name, most, input }) => {
    async function problemOf(size) {
      const body = JSON.stringify(rpc('tools/call', { name, arguments: input(size) }))
      const { result } = await (await server.request('/mcp', { method: 'POST', headers: JSON_HEADERS, body })).json()
      return result.isError ? result.content[0].text : ''
    }
    expect(await problemOf(most + 1)).toContain(`<=${most}`)
    const at = await problemOf(most)
    expect(at).toMatch(/^$|^(bad_request|not_found): /)
    expect(at).not.toMatch(FOR_SIZE)
  },
)
