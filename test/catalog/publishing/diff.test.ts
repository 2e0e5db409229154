import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { compareStatement } from '../../../src/catalog/versions/diff-statements.ts'
import { openDuckDb } from '../../../src/tables/duckdb.ts'
import { siteWithJobs } from '../../support/jobs.ts'
import { connectMcp } from '../../support/mcp.ts'

const t = await siteWithJobs()
afterAll(t.close)
await t.root.createDataset({ title: 'tables' })
await t.root.updateDataset({ nameOrId: 'tables', draft: false })

async function versionsOf(fileName, ...files) {
  let job
  for (const file of files) job = await t.finish(t.root.uploadFile({ nameOrId: 'tables', fileName, file }))
  return job.resourceId
}

const towns = await versionsOf(
  'towns.csv',
  'code,name,people,note\nA1,East,100,x\nA2,West,200,y\nA3,North,300,z\nA4,South,,w\n',
  'code,people,name,"place ""x"""\nA4,400,South,p\nA1,100.0,East,q\nA5,1.5,New,r\nA2,200,Far West,s\n',
)

test('rows are matched by their key, whatever their order, and a retyped column changes no row', async () => {
  expect(await t.client().diffVersions({ id: towns, key: ['CODE'] })).toMatchObject({
    from: { version: 1 },
    to: { version: 2 },
    key: ['code'],
    columns: {
      added: [{ name: 'place "x"' }],
      removed: [{ name: 'note' }],
      retyped: [{ name: 'people', from: 'BIGINT' }],
    },
    added: { count: 1, columns: ['code', 'people', 'name', 'place "x"'], rows: [['A5', 1.5, 'New', 'r']] },
    removed: { count: 1, columns: ['code', 'name', 'people', 'note'], rows: [['A3', 'North', 300, 'z']] },
    changed: {
      count: 2,
      rows: [
        { key: ['A4'], cells: [{ column: 'people', from: null, to: 400 }] },
        { key: ['A2'], cells: [{ column: 'name', from: 'West', to: 'Far West' }] },
      ],
    },
    unchanged: 1,
    warnings: [],
  })
})

test('a page of a diff has the counts of all of it, and either version can come first', async () => {
  const diff = await t.client().diffVersions({ id: towns, from: 2, to: 1, key: ['code'], offset: 1, limit: 1 })
  expect(diff).toMatchObject({ added: { count: 1, rows: [] }, changed: { count: 2, rows: [{ key: ['A4'] }] } })
})

test('with no key, equal rows are counted one by one', async () => {
  const id = await versionsOf('log.csv', 'kind,size\na,1\na,1\na,1\nb,2\nb,2\n', 'kind,size\nb,2\na,1\nb,2\nb,2\n')
  const diff = await t.client().diffVersions({ id })
  expect(diff).toMatchObject({ key: [], added: { rows: [['b', 2]] }, removed: { count: 2 }, unchanged: 3 })
  expect(diff.warnings).toEqual([expect.stringContaining('no key')])
})

test('versions with no column in common share no row', async () => {
  const id = await versionsOf('other.csv', 'a,b\nx,1\ny,2\n', 'c,d\nx,1\n')
  expect(await t.client().diffVersions({ id })).toMatchObject({
    added: { count: 1 },
    removed: { count: 2 },
    unchanged: 0,
  })
})

test.each([
  [{ to: 1 }, /no version before 1/],
  [{ key: ['note'] }, /"note" is not a column of both/],
  [{ from: 3 }, /with a version 3/],
])('%j is refused with its cause', async (input, cause) => {
  await expect(t.client().diffVersions({ id: towns, ...input })).rejects.toThrow(cause)
})

test('the tool says the same in words', async () => {
  const mcp = await connectMcp(t.app)
  const { content } = await mcp.callTool({ name: 'diff_versions', arguments: { id: towns, key: 'code' } })
  expect(content[0].text).toContain('1 row added, 1 removed, 2 changed, 1 the same.')
  expect(content[0].text).toContain('["A2"] name: "West" → "Far West"')
})

test('compared in any number of shares, the counts are those of pairing rows by hand', async () => {
  const { connection, close } = await openDuckDb(':memory:')
  const cell = fc.option(fc.integer({ min: 0, max: 3 }))
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 12 })
  const shared = ['k', 'v'].map((name) => ({ name, earlier: 'INTEGER', later: 'INTEGER' }))
  const agrees = async (earlier, later, keyed, shares) => {
    const expected = { added: 0, removed: 0, changed: 0 }
    const left = [...earlier]
    for (const [k, v] of later) {
      const at = left.findIndex((row) => row[0] === k && (keyed || row[1] === v))
      if (at < 0) expected.added++
      else if (left.splice(at, 1)[0][1] !== v) expected.changed++
    }
    expected.removed = left.length
    for (const [name, rows] of Object.entries({ earlier, later })) {
      const values = rows.map(([k, v]) => `(${k}, ${v})`).join()
      await connection.run(`CREATE OR REPLACE TABLE ${name} (k INT, v INT); INSERT INTO ${name} VALUES ${values}`)
    }
    const counts = { added: 0, removed: 0, changed: 0 }
    for (let share = 0; share < shares; share++) {
      const sql = compareStatement({ shared, key: keyed ? [shared[0]] : [], unique: false }, share, shares, 1)
      for (const [kind, count] of (await connection.runAndReadAll(sql)).getRows()) counts[kind] += Number(count)
    }
    expect(counts).toEqual(expected)
  }
  const property = fc.asyncProperty(table, table, fc.boolean(), fc.integer({ min: 1, max: 3 }), agrees)
  await fc.assert(property, { seed: 1, numRuns: 40 }).finally(close)
})
