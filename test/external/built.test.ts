import { afterAll, expect, test } from 'vitest'
import { callRest, exampleOf, exampleSite, isChange, operations } from '../contract/fixture.ts'
import { builtDaicho } from '../support/built.ts'

// Most tests run the source, and users run the bundled command. On one site, the two must answer alike.

const baseUrl = 'https://data.example.org'
const t = await exampleSite({ baseUrl })
afterAll(t.close)
const { url } = await builtDaicho({ data: t.data, baseUrl }).serve()
const built = { request: (path, init) => fetch(url + path, init) }

async function compare(ask) {
  const textOf = async (response) => `${response.status} ${await response.text()}`.replace(/assets\/\w+/g, 'assets')
  expect(await textOf(await ask(built))).toBe(await textOf(await ask(t.app)))
}

test.each(operations.filter((operation) => !isChange(operation)))('$id', (operation) =>
  compare((app) => callRest(app, operation, exampleOf(operation, t.ids))),
)

const { table, document } = t.ids
test.each([
  ...[
    '/',
    '/index.md',
    '/datasets?q=人口',
    '/datasets/population',
    '/sign-in',
    '/nowhere',
    '/japan/id/DNK-JP-13-01000000',
  ],
  ...[`/resources/${table}`, `/resources/${table}/sql`, `/resources/${document}`, '/japan/tokyo/koto', '/sitemap.xml'],
  ...[`/odata/v1/resources/${table}/Rows`, '/api/3/action/package_show?id=population', '/data.json', '/feed.xml'],
])('%s', (path) => compare((app) => app.request(path, { redirect: 'manual' })))
