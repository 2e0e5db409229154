import { readdirSync } from 'node:fs'
import { OData } from '@odata/client'
import { afterAll, expect, test } from 'vitest'
import { importFiles } from '../../src/ingest/import/import-files.ts'
import { testSite } from '../support/site.ts'
import { acceptedRowType } from '../surfaces/odata/csdl.ts'
import { corpusPath } from './corpus.ts'

const site = await testSite()
afterAll(() => site.close())
const files = readdirSync(corpusPath('tables'))
const imported = await importFiles(site.site, { paths: files.map((file) => corpusPath('tables', file)) })
const url = await site.listen()
const api = site.client()

async function* readToEnd(root) {
  const client = OData.New4({ serviceEndpoint: root })
  for (let link = 'Rows'; link; ) {
    const page = await client.newRequest({ collection: link.replace(root, '') })
    yield* page.value
    link = page['@odata.nextLink']
  }
}

test.each(files)('@odata/client reads every table of %s, as its metadata and SQL describe it', async (file) => {
  const id = imported.find(({ path }) => path.endsWith(file)).resourceId
  const { tables } = await api.getResourceSchema({ id })
  expect(tables).not.toEqual([])
  for (const { name: table, rowCount } of tables) {
    const { odata, columns, exampleQuery } = await api.getResourceSchema({ id, table })
    const root = odata.url.replace('http://localhost', url).replace(/Rows$/, '')
    const { key, properties } = acceptedRowType(await (await fetch(`${root}$metadata`)).text())
    expect(odata.properties.map((name) => properties[name]['@Core.Description'])).toEqual(
      columns.map(({ name }) => name),
    )

    const rows = []
    for await (const row of readToEnd(root)) rows.push(row)
    expect(new Set(rows.map((row) => JSON.stringify(key.map((name) => row[name])))).size).toBe(rowCount)
    expect(rows.length).toBe(rowCount)
    expect(Object.keys(rows.at(-1))).toEqual(Object.keys(properties))

    const filled = odata.properties.map((name) => rows.filter((row) => row[name] !== null).length)
    expect((await api.queryResource({ id, table, sql: 'SELECT count(COLUMNS(*)) FROM data' })).rows).toEqual([filled])
    expect((await api.queryResource({ id, table, sql: exampleQuery })).rowCount).toBeGreaterThan(0)
  }
})
