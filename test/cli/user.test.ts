import { spawnSync } from 'node:child_process'
import { afterAll, expect, test } from 'vitest'
import { daichoArgs } from '../support/cli.ts'
import { testSite } from '../support/site.ts'
import { PASSWORD, visitor } from '../surfaces/pages/visitor.ts'

// The command is given the data folder alone.
const t = await testSite({ database: undefined })
afterAll(t.close)
const user = (args, input = '') =>
  spawnSync(process.execPath, daichoArgs('user', ...args, '--data', t.data), { input, encoding: 'utf8' })

test('the first admin is made with a link, and a script can give them another password', async () => {
  const browser = visitor(t)
  const { pathname, search } = new URL(user(['add', 'first', '--sysadmin']).stdout)
  await browser.post(pathname + search, { do: 'set', new: PASSWORD, again: PASSWORD })
  expect(await browser.text('/publish/organizations')).toContain('Make an organization')

  expect(user(['add', 'first'])).toMatchObject({ status: 1, stderr: expect.stringContaining('is a user already') })
  expect(user(['reset', 'first', '--password-stdin'], 'another long phrase\n')).toMatchObject({ status: 0, stdout: '' })
  expect(await browser.isSignedIn()).toBe(false)
  expect((await browser.signIn('first', 'another long phrase')).status).toBe(303)
}, 120_000)
