import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { examplesIn } from '../support/manual.ts'

const INSTALL_MS = 900_000
const scratch = await mkdtemp(join(tmpdir(), 'daicho-release-'))
afterAll(() => rm(scratch, { recursive: true, force: true }))

async function packed() {
  const { stdout } = await promisify(execFile)('npm', ['pack', '--silent', '--pack-destination', scratch])
  return join(scratch, stdout.trim().split('\n').at(-1))
}

/** DAICHO_TEST_NODE names the folder where another release of Node is installed. */
const otherNode = process.env.DAICHO_TEST_NODE
const installs = [
  { from: 'a git URL', source: () => `git+${pathToFileURL('.')}`, env: {} },
  {
    from: 'npm pack',
    source: packed,
    env: otherNode
      ? { PATH: join(otherNode, 'bin') + delimiter + process.env.PATH, npm_config_nodedir: otherNode }
      : {},
  },
]

describe.each(installs)('installed from $from', ({ from, source, env }) => {
  const project = join(scratch, from)
  const options = { cwd: project, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 }
  const run = async (program, ...args) => (await promisify(execFile)(program, args, options)).stdout
  const daicho = join(project, 'node_modules/.bin/daicho')

  beforeAll(async () => {
    await mkdir(project)
    await writeFile(join(project, 'package.json'), '{ "type": "module" }')
    await run('npm', 'install', '--no-audit', '--no-fund', await source())
  }, INSTALL_MS)

  test('it imports, serves its pages and answers a tool call', async () => {
    await writeFile(join(project, 'rain.csv'), 'month,mm\nMay,140\nJune,168\n')
    await writeFile(join(project, 'notes.md'), '# Gauges\n\nThe gauge stands on the roof.\n')
    const { resourceId } = JSON.parse(await run(daicho, 'import', 'rain.csv', '--json'))
    await run(daicho, 'import', 'notes.md')
    await run(daicho, 'registry', 'import', 'node_modules/daicho/examples/district')

    const server = spawn(daicho, ['serve', '--port', '0', '--log-level', 'silent'], options)
    onTestFinished(() => server.kill() && once(server, 'exit'))
    const [line] = await once(createInterface({ input: server.stdout }), 'line')
    const url = line.replace('listening on ', '')

    const client = new Client({ name: 'test', version: '0' })
    await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`)))
    const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent
    expect((await call('query_resource', { id: resourceId, sql: 'SELECT sum(mm) FROM data' })).rows).toEqual([[308]])
    expect((await call('search_passages', { q: 'gauge' })).items[0].text).toContain('on the roof')
    expect((await call('search_assets', { q: '見本' })).total).toBeGreaterThan(0)
    await client.close()

    for (const page of ['/', '/docs']) {
      const html = await (await fetch(url + page)).text()
      const assets = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css)[^"]*)"/g)].map(([, path]) => path)
      expect(assets).not.toEqual([])
      for (const path of assets) expect((await fetch(new URL(path, url + page))).status, path).toBe(200)
    }
  })

  test("the manual's client example type-checks in another project, and a wrong call does not", async () => {
    const [example] = examplesIn('docs/client.md', 'ts')
    const check = async (code) => {
      await writeFile(join(project, 'main.ts'), code)
      const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022']
      return run('node', resolve('node_modules/typescript/bin/tsc'), ...flags, 'main.ts').catch((error) => error.stdout)
    }
    expect(await check(example)).toBe('')
    expect(await check(example.replace('nameOrId', 'slug'))).toContain("'slug' does not exist")
  })
})
