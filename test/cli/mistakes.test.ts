import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { serverSettings } from '../../src/app/settings.ts'
import { settingsFrom } from '../../src/cli/command.ts'
import { program } from '../../src/cli/program.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)

function throwInPlaceOfExit(command) {
  command
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .commands.forEach(throwInPlaceOfExit)
}
throwInPlaceOfExit(program)
const daicho = (line, ...args) => program.parseAsync([...line.split(' '), ...args], { from: 'user' })

test.each([
  ...['withdraw a', 'reinstate a', 'purge a', 'check', 'backup a', 'mcp', 'links list', 'links check', 'links fetch'],
  ...['token list', 'token expire a', 'token revoke a', 'user list', 'user reset a', 'user remove a'],
  ...['registry sources', 'registry merge a b', 'registry retire a', 'registry remove a', 'registry rebuild'],
])('%s does not take a mistyped folder for an empty site', async (line) => {
  const data = relative('.', t.path('mistyped'))
  await expect(daicho(line, '--data', data)).rejects.toThrow('There is no site in')
  expect(existsSync(data)).toBe(false)
})

test('a token cannot expire on a day that does not exist', async () => {
  await expect(daicho('token create --user a --expires 2031-02-30 --data', t.data)).rejects.toThrow('is invalid')
})

test.each([
  [{ port: 'eighty' }, '--port: Give a number'],
  [{ baseUrl: 'data.example.org' }, '--base-url: Give a URL that starts with http'],
  [{ trustProxy: 'maybe' }, '--trust-proxy: Give true or false'],
])('%j is refused with what to give', (flags, message) => {
  expect(() => settingsFrom(serverSettings, flags)).toThrow(message)
})
