import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, describe, expect, test } from 'vitest'
import { mcpServers } from '../../generated/tools.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)
const url = await t.listen()

// The other scenarios need the suite's own fixture tools, or resources, prompts, logging or streams, which no server here declares.
const SCENARIOS = ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection']

describe.each(mcpServers)('$path', ({ path }) => {
  test.each(SCENARIOS)('passes the conformance scenario %s', async (scenario) => {
    const args = ['server', '--url', url + path, '--scenario', scenario]
    const { stdout } = await promisify(execFile)(resolve('node_modules/.bin/conformance'), args, { cwd: t.data })
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/)
  })
})
