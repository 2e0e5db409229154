import { expect, onTestFinished, test } from 'vitest'
import { dataset, resource, searchReply } from '../ingest/harvest/records.ts'
import { loopback } from '../ingest/links/loopback.ts'
import { daicho, jsonLines } from '../support/cli.ts'
import { testSite } from '../support/site.ts'

test('one command copies a portal and its files, and a broken link fails it', async () => {
  const t = await testSite()
  onTestFinished(() => t.close())
  const files = await loopback(({ pathname }) => (pathname === '/a.csv' ? 'a,b\n1,2\n' : { status: 404 }))
  const resources = ['a', 'b'].map((name, index) => resource(index, { url: `${files.url}/${name}.csv` }))
  const portal = await loopback(() => searchReply([dataset(1, { resources })]))
  const data = ['--data', t.path('site'), '--json']

  const { code, stdout } = await daicho(['harvest', portal.url, '--files', '--allow-hosts', files.host, ...data])
  expect(jsonLines(stdout)).toMatchObject([
    { status: 'added' },
    { status: 'fetched', path: 'a.csv' },
    { status: 'broken' },
  ])
  expect(code).toBe(1)
  expect(jsonLines((await daicho(['links', 'list', 'set-1', ...data])).stdout)).toMatchObject([
    { status: 'ok' },
    { httpStatus: 404 },
  ])
})
