import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { generate } from '../../scripts/codegen/generate.ts'
import manifest from '../../spec/mcp-tools.json' with { type: 'json' }

function copyOfProject(...parts) {
  const root = mkdtempSync(join(tmpdir(), 'daicho-codegen-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const part of ['spec', ...parts]) cpSync(part, join(root, part), { recursive: true })
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'))
  const edit = (file, change) => {
    const json = JSON.parse(readFileSync(join(root, 'spec', file), 'utf8'))
    change(json)
    writeFileSync(join(root, 'spec', file), JSON.stringify(json))
  }
  return { root, edit, node: (...args) => spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' }) }
}

const greeting = () => ({
  get: {
    operationId: 'greet',
    summary: 'Greet someone.',
    parameters: [
      { name: 'name', in: 'path', required: true, schema: { type: 'string' } },
      { name: 'times', in: 'query', schema: { type: 'integer', maximum: 5, default: 1 } },
      { name: 'word', in: 'query', schema: { type: 'string', enum: ['Hello', 'Hi'], default: 'Hello' } },
    ],
    'x-example': { name: 'world' },
    responses: {
      200: {
        description: 'OK',
        content: { 'application/json': { schema: { type: 'array', items: { type: 'string' } } } },
      },
      400: { $ref: '#/components/responses/BadRequest' },
    },
  },
})
const greetingTool = {
  name: 'greet',
  title: 'Greet',
  description: 'Greets.',
  operationId: 'greet',
  servers: ['all'],
  wrap: 'lines',
  omit: ['word'],
  adjust: { times: { default: 2 } },
}

const QUERY_FUNCTION = `
import type { Operation } from '../context/context.ts'
export const greet: Operation<'greet'> = async ({ name, times, word }) => Array<string>(times).fill(\`\${word}, \${name}\`)
`
const CALLS = `
import { connectMcp } from './test/support/mcp.ts'
import { testSite } from './test/support/site.ts'
const t = await testSite()
const mcp = await connectMcp(t.app)
console.log(JSON.stringify({
  client: await t.client().greet({ name: 'world' }),
  refused: (await t.app.request('/api/v1/greetings/world?times=6')).status,
  tool: (await mcp.callTool({ name: 'greet', arguments: { name: 'agent' } })).structuredContent,
}))
await t.close()
`

test('after an operation and a tool are added to the spec, only the query function is left to write', {
  timeout: 300_000,
}, async () => {
  const { root, edit, node } = copyOfProject('src', 'test/support', 'package.json', 'tsconfig.json')
  edit('openapi.json', (spec) => Object.assign(spec.paths, { '/api/v1/greetings/{name}': greeting() }))
  edit('mcp-tools.json', ({ tools }) => tools.push(greetingTool))
  await generate(root)
  const typeErrors = () =>
    node('node_modules/typescript/bin/tsc', '--incremental')
      .stdout.split('\n')
      .filter((line) => /^\S/.test(line))
  expect(typeErrors()).toEqual([expect.stringMatching(/^src\/operations\/invoke\.ts.*'greet' is missing/)])

  writeFileSync(join(root, 'src/catalog/operations.ts'), QUERY_FUNCTION, { flag: 'a' })
  expect(typeErrors()).toEqual([])
  writeFileSync(join(root, 'calls.ts'), CALLS)
  const { stdout, stderr } = node('--import', 'tsx', 'calls.ts')
  expect(JSON.parse(stdout || JSON.stringify(stderr))).toEqual({
    client: ['Hello, world'],
    refused: 400,
    tool: { lines: ['Hello, agent', 'Hello, agent'] },
  })
  expect(readFileSync(join(root, 'docs/reference/rest.md'), 'utf8')).toContain('GET /api/v1/greetings/{name}')
})

test('the check names stale and stray files, and writes nothing', async () => {
  const { root, edit } = copyOfProject()
  await generate(root)
  expect(await generate(root, { check: true })).toEqual([])
  edit('mcp-tools.json', ({ tools }) => Object.assign(tools[0], { title: 'Another title' }))
  writeFileSync(join(root, 'generated/stray.ts'), '')
  const stale = ['generated/tool-definitions.json', 'generated/stray.ts']
  expect([await generate(root, { check: true }), await generate(root, { check: true })]).toEqual([stale, stale])
})

const GREET = 'openapi.json#/paths/~1greetings~1{name}/get'

test.each([
  [
    'an unsupported keyword',
    `${GREET}/parameters/1/schema/multipleOf`,
    ({ parameters }) => Object.assign(parameters[1].schema, { multipleOf: 2 }),
  ],
  [
    'a reference to nothing',
    `${GREET}/parameters/0/schema/$ref`,
    ({ parameters }) => Object.assign(parameters[0], { schema: { $ref: './schemas/common.json#/None' } }),
  ],
  [
    'a header that is not plain text',
    `${GREET}/parameters/1/in`,
    ({ parameters }) => Object.assign(parameters[1], { in: 'header' }),
  ],
  [
    'a problem under another status',
    `${GREET}/responses/404`,
    ({ responses }) => Object.assign(responses, { 404: responses[400] }),
  ],
  ['a role that does not exist', `${GREET}/x-role`, (operation) => Object.assign(operation, { 'x-role': 'owner' })],
  ['a second success', `${GREET}/responses`, ({ responses }) => Object.assign(responses, { 201: responses[200] })],
  [
    'a tool that needs a role',
    'mcp-tools.json#/tools/0/operationId',
    (operation) => Object.assign(operation, { 'x-role': 'editor' }),
  ],
  ['input with no 400', `${GREET}/responses`, ({ responses }) => delete responses[400]],
  [
    'a union in a tool',
    'mcp-tools.json#/tools/0',
    ({ parameters }) => Object.assign(parameters[1].schema, { type: ['integer', 'null'] }),
  ],
  [
    'a tool for no operation',
    'mcp-tools.json#/tools/0/operationId',
    (operation) => Object.assign(operation, { operationId: 'other' }),
  ],
  [
    'a path parameter by another name',
    `${GREET}/parameters`,
    ({ parameters }) => Object.assign(parameters[0], { name: 'who' }),
  ],
  [
    'a copied operationId',
    `${GREET}/operationId`,
    (operation) => Object.assign(operation, { operationId: 'listTags' }),
  ],
  ['a misspelt key of a tool', 'mcp-tools.json#/tools/0', (_, tool) => Object.assign(tool, { ommit: ['word'] })],
  ['a tool with no description', 'mcp-tools.json#/tools/0/description', (_, tool) => delete tool.description],
  [
    'a copied name of a tool',
    'mcp-tools.json#/tools/1/name',
    (_, tool) => Object.assign(tool, { name: manifest.tools[0].name }),
  ],
])('%s is refused with its JSON pointer', async (_, pointer, spoil) => {
  const { root, edit } = copyOfProject()
  const [item, tool] = [greeting(), { ...greetingTool }]
  spoil(item.get, tool)
  edit('openapi.json', (spec) => Object.assign(spec.paths, { '/greetings/{name}': item }))
  edit('mcp-tools.json', ({ tools }) => tools.unshift(tool))
  await expect(generate(root)).rejects.toThrow(`${pointer}: `)
})
