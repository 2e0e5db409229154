import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { serverSettings } from '../../src/app/settings.ts'
import { settingsFrom } from '../../src/cli/command.ts'
import { program } from '../../src/cli/program.ts'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { describeError } from '../../src/storage/faults.ts'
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

test.each([
  ['--expires 2031-02-30', 'is invalid'],
  ['--expires 2020-01-01', 'in the past'],
  ['--role editor', '--role needs --organization'],
])('no token is made with %s', async (flag, message) => {
  await expect(daicho(`token create --user a ${flag} --data`, t.data)).rejects.toThrow(message)
})

test.each([
  'user add',
  'token create --sysadmin --user',
  'token create --user a --organization',
  'token revoke --user',
  'registry import a.csv --source',
])("%s refuses a script's unset variable", async (line) => {
  await expect(daicho(line, '', '--data', t.data)).rejects.toThrow('It is empty')
})

test('a URL, and a file in place of a folder, are named as the cause', async () => {
  const [outcome] = await importFiles(t.site, { paths: ['https://example.org/a.csv'] })
  expect(outcome.message).toMatch(/^It is a URL/)
  await t.write({ 'a.csv': 'a' })
  const fault = await daicho('backup', t.path('a.csv'), '--data', t.data).catch(describeError)
  expect(fault).toBe(`${t.path('a.csv')} cannot be a folder: a file is in its way.`)
})

test.each([
  [{ port: 'eighty' }, '--port: Give a number'],
  [{ baseUrl: 'data.example.org' }, '--base-url: Give a URL that starts with http'],
  [{ trustProxy: 'maybe' }, '--trust-proxy: Give true or false'],
])('%j is refused with what to give', (flags, message) => {
  expect(() => settingsFrom(serverSettings, flags)).toThrow(message)
})

test('an origin may be pasted from the address bar', () => {
  const { allowedOrigins } = settingsFrom(serverSettings, {
    allowedOrigins: 'https://App.example/, http://b.example:81',
  })
  expect(allowedOrigins).toEqual(['https://app.example', 'http://b.example:81'])
})
