import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createClient } from '../../generated/client.ts'
import { daicho, daichoArgs, jsonLines, startServer } from '../support/cli.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)
await t.write({ 'prices.csv': 'code,yen\n1,120\n', 'broken.json': '[{' })

test('import, token, withdraw and purge take effect on a running server', async () => {
  const data = t.path('site')
  const server = await startServer(data)
  const run = (...args) => daicho(args, { DAICHO_DATA: data })
  try {
    const imported = await run(
      'import',
      t.path('prices.csv'),
      t.path('broken.json'),
      '--json',
      '--private',
      '--organization',
      'shop',
      '--type',
      'code=VARCHAR',
    )
    expect([imported.code, ...jsonLines(imported.stdout)]).toMatchObject([
      1,
      { path: t.path('prices.csv'), dataset: 'prices', status: 'added' },
      { path: t.path('broken.json'), status: 'failed', message: expect.any(String) },
    ])
    const { stdout: token } = await run(
      'token',
      'create',
      '--user',
      'clerk',
      '--organization',
      'shop',
      '--role',
      'member',
    )
    expect(token).toMatch(/^daicho_\S+\n$/)
    const query = () =>
      createClient({ baseUrl: server.url, token: token.trim() }).queryResource({
        id: jsonLines(imported.stdout)[0].resourceId,
        sql: 'from data',
      })
    expect((await query()).rows).toEqual([['1', 120]])

    expect((await run('withdraw', 'prices')).stdout).toBe('withdrew prices\n')
    await expect(query()).rejects.toMatchObject({ status: 404 })
    expect([(await run('purge', 'prices')).code, (await run('reinstate', 'prices')).code]).toEqual([0, 1])
    await run('token', 'revoke', '--user', 'clerk')
    await expect(query()).rejects.toMatchObject({ status: 401 })
  } finally {
    await server.stop()
  }
})

test('import --server publishes with a token, which can be listed and expired', { timeout: 180_000 }, async () => {
  const data = t.path('remote')
  const server = await startServer(data)
  const token = (...args) => daicho(['token', ...args], { DAICHO_DATA: data })
  try {
    const made = await token('create', '--user', 'bot', '--sysadmin', '--label', 'nightly', '--expires', '2d')
    const publish = () =>
      daicho(['import', t.path('prices.csv'), '--json', '--server', server.url], { DAICHO_TOKEN: made.stdout.trim() })
    expect(jsonLines((await publish()).stdout)).toMatchObject([{ dataset: 'prices', status: 'added', version: 1 }])
    const [{ id, label, createdAt, expiresAt }] = jsonLines((await token('list', '--json')).stdout)
    expect([label, Math.round((Date.parse(expiresAt) - Date.parse(createdAt)) / 3_600_000)]).toEqual(['nightly', 48])
    await token('expire', id)
    expect(await publish()).toMatchObject({ code: 1, stderr: expect.stringContaining('The token expired') })
  } finally {
    await server.stop()
  }
})

test('on SIGTERM the server finishes the request in progress, logs it, and exits with 0', async () => {
  const server = await startServer(t.data)
  const { readable, writable } = new TransformStream()
  const writer = writable.getWriter()
  const reply = fetch(`${server.url}/mcp`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: readable,
    duplex: 'half',
  })
  await writer.write(Buffer.from('{"jsonrpc": "2.0", "id": 1,'))
  await fetch(`${server.url}/healthz`)
  const stopped = server.stop()
  await expect
    .poll(() =>
      fetch(`${server.url}/healthz`).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed')
  await writer.write(Buffer.from('"method": "ping"}'))
  await writer.close()
  expect((await (await reply).json()).result).toEqual({})
  const { code, log } = await stopped
  expect([code, jsonLines(log).at(-1)]).toMatchObject([0, { path: '/mcp', status: 200 }])
})

test('an import is finished though its output is no longer read', async () => {
  await t.write({ 'piped/a.bin': 'a', 'piped/b.bin': 'b', 'piped/c.bin': 'c' })
  const child = spawn(process.execPath, daichoArgs('import', t.path('piped'), '--dataset', 'piped', '--data', t.data))
  child.stdout.destroy()
  expect(await once(child, 'exit')).toEqual([0, null])
  expect((await t.client().getDataset({ nameOrId: 'piped' })).resources).toHaveLength(3)
})

test('a dry run makes no data directory', async () => {
  const { stdout } = await daicho(['import', t.path('prices.csv'), '--dry-run', '--data', join(t.data, 'none')])
  expect([stdout, existsSync(join(t.data, 'none'))]).toEqual([`added     ${t.path('prices.csv')} → prices\n`, false])
})

test('a bad setting or token ends the command with a message that names it', async () => {
  expect(await daicho(['serve'], { DAICHO_PORT: 'eighty' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--port'),
  })
  expect(await daicho(['mcp', '--data', t.data], { DAICHO_TOKEN: 'wrong' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('token'),
  })
})
