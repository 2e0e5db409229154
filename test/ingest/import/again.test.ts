import { cp, mkdir, rename, rm } from 'node:fs/promises'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { testSite } from '../../support/site.ts'
import { filesOf, PRIVATE, publicNames, statuses } from './outcomes.ts'

let t
beforeEach(async () => {
  t = await testSite()
})
afterEach(() => t.close())

describe('importing again', () => {
  test('changes nothing for the same bytes, and makes a version of new ones', async () => {
    await t.write({ 'a.csv': 'name,n\nx,1\n' })
    const [{ resourceId: id }] = await t.import('a.csv')
    const before = await t.client().getDataset({ nameOrId: 'a' })
    t.clock.time += 1000
    expect(statuses(await t.import('a.csv'))).toEqual(['unchanged'])
    expect(await t.client().getDataset({ nameOrId: 'a' })).toEqual(before)

    await t.write({ 'a.csv': 'name,n\nx,2\n' })
    expect(await t.import('a.csv')).toMatchObject([{ status: 'updated', resourceId: id, version: 2 }])
    const read = async (version) => (await t.client().queryResource({ id, version, sql: 'select n from data' })).rows
    expect([await read(undefined), await read(1)]).toEqual([[[2]], [[1]]])
  })

  test('keeps the last good version when the new file is bad', async () => {
    await t.write({ 'a.json': '[{"a": 1}]' })
    await t.import('a.json')
    await t.write({ 'a.json': '[{"a": ' })
    expect([statuses(await t.import('a.json', { prune: true })), await filesOf(t, 'a')]).toEqual([
      ['failed'],
      ['a.json@1'],
    ])
  })

  test.each([
    ['a file in a dataset', 'r/s/a.bin', 'r/s/sub/b.bin', 's', ['keep.bin@1', 'sub/b.bin@1']],
    ['a file that is a dataset', 'r/alone.bin', 'r/renamed.bin', 'alone', ['renamed.bin@1']],
    ["a dataset's folder", 'r/s', 'r/other', 's', ['a.bin@1', 'keep.bin@1']],
  ])('takes the same bytes at a new path as a rename: %s', async (_, from, to, dataset, files) => {
    await t.write({ 'r/s/a.bin': 'a', 'r/s/keep.bin': 'k', 'r/alone.bin': 'z' })
    const ids = (outcomes) => outcomes.map(({ resourceId }) => resourceId).sort()
    const first = await t.import('r')
    await mkdir(t.path('r/s/sub'))
    await rename(t.path(from), t.path(to))
    expect(ids(await t.import('r', { prune: true }))).toEqual(ids(first))
    expect([await publicNames(t), await filesOf(t, dataset)]).toEqual([['alone', 's'], files])
  })

  test('reports missing files, and withdraws them only under prune', async () => {
    await t.write({ 'r/s/a.bin': 'a', 'r/s/b.bin': 'b', 'r/alone.bin': 'z' })
    await t.import('r')
    await Promise.all(['r/s/b.bin', 'r/alone.bin'].map((path) => rm(t.path(path))))
    expect(
      (await t.import('r'))
        .filter(({ missing }) => missing)
        .map(({ path }) => path)
        .sort(),
    ).toEqual([t.path('r/alone.bin'), t.path('r/s/b.bin')])
    expect(await publicNames(t)).toEqual(['alone', 's'])
    await t.import('r', { prune: true })
    expect([await publicNames(t), await filesOf(t, 's')]).toEqual([['s'], ['a.bin@1']])
  })

  test('prunes nothing from a folder that is empty, as a share is while it is not mounted', async () => {
    await t.write({ 'r/s/a.bin': 'a' })
    await t.import('r')
    await rm(t.path('r/s'), { recursive: true })
    expect([statuses(await t.import('r', { prune: true })), await filesOf(t, 's')]).toEqual([['failed'], ['a.bin@1']])
  })

  test('prunes nothing outside what was imported', async () => {
    await t.write({ 'r/s/a.bin': 'a', 'r/s/sub/b.bin': 'b', 'rr/c.bin': 'c' })
    await t.import(['r', 'rr'])
    for (const path of ['r/s/a.bin', 'r/s/sub', 'r'])
      expect(new Set(statuses(await t.import(path, { prune: true })))).toEqual(new Set(['unchanged']))
    expect([await publicNames(t), await filesOf(t, 's')]).toEqual([
      ['c', 's'],
      ['a.bin@1', 'sub/b.bin@1'],
    ])
  })

  test('never makes versions of unrelated files with one name, even beside the same README', async () => {
    await t.write({
      'a/data.bin': '1',
      'b/data.bin': '2',
      'c/out/README': 'a long shared text',
      'c/out/x.bin': '3',
      'd/out/README': 'a long shared text',
      'd/out/x.bin': '4',
    })
    for (const path of ['a/data.bin', 'b/data.bin', 'c', 'd']) await t.import(path)
    expect(await publicNames(t)).toEqual(['data', 'data-2', 'out', 'out-2'])
    await t.write({ 'b/data.bin': '5' })
    expect(await t.import(['a/data.bin', 'b/data.bin'])).toMatchObject([
      { dataset: 'data', version: 1 },
      { dataset: 'data-2', version: 2 },
    ])
  })

  test("takes next month's folder as versions when it is given the dataset's name", async () => {
    await t.write({ 'may/a.bin': '1', 'may/old.bin': '2', 'june/a.bin': '3', 'x/a.bin': '4' })
    await t.import('may', { dataset: '月報' })
    await t.import('june', { dataset: '月報', prune: true })
    expect(await filesOf(t, '月報')).toEqual(['a.bin@2'])
    expect(statuses(await t.import(['june/a.bin', 'x/a.bin'], { dataset: '月報' }))).toEqual(['unchanged', 'failed'])
  })

  test("does not add to another organization's dataset of the same name", async () => {
    await t.write({ 'a/x.bin': '1', 'b/x.bin': '2' })
    await t.import('a', { dataset: 'budget', ...PRIVATE })
    expect(await t.import('b', { dataset: 'budget', changes: { organization: 'city' } })).toMatchObject([
      { status: 'failed', message: expect.stringContaining('bureau') },
    ])
  })

  test('keeps overrides across versions', async () => {
    await t.write({ 'a.csv': 'code,n\n1,2\n' })
    const [{ resourceId: id }] = await t.import('a.csv')
    expect(statuses(await t.import('a.csv', { overrides: { types: { code: 'VARCHAR' } } }))).toEqual(['updated'])
    await t.write({ 'a.csv': 'code,n\n3,4\n' })
    await t.import('a.csv', { overrides: { types: { n: 'VARCHAR' } } })
    const rows = async () => (await t.client().queryResource({ id, sql: 'select * from data' })).rows
    expect(await rows()).toEqual([['3', '4']])
    await t.import('a.csv', { resetOverrides: true })
    expect(await rows()).toEqual([[3, 4]])
  })

  test('two imports at once add each file once', async () => {
    await t.write({ 'r/s/a.bin': 'a' })
    expect(statuses((await Promise.all([t.import('r'), t.import('r')])).flat()).sort()).toEqual(['added', 'unchanged'])
  })
})

describe('a repeat without the private flag publishes nothing', () => {
  beforeEach(async () => {
    await t.write({ 'r/s/a.bin': 'aaaa', 'r/alone.bin': 'z' })
    await t.import('r', PRIVATE)
  })
  const change = (root) => t.write({ [`${root}/s/a.bin`]: 'b', [`${root}/alone.bin`]: 'y' })

  test.each([
    ['changed and new files', 'r', () => change('r').then(() => t.write({ 'r/new.bin': 'n', 'r/t/new.bin': 'm' }))],
    ['a new file named alone', 'r/new.bin', () => t.write({ 'r/new.bin': 'n' })],
    ['a subfolder named alone', 'r/s', () => t.write({ 'r/s/new.bin': 'n' })],
    ['the folder above', '.', () => t.write({ 'r/new.bin': 'n' })],
    [
      'the folder moved, with a new file',
      'moved',
      () => rename(t.path('r'), t.path('moved')).then(() => t.write({ 'moved/new.bin': 'n' })),
    ],
    [
      'a changed copy elsewhere',
      'copy',
      () => cp(t.path('r'), t.path('copy'), { recursive: true }).then(() => change('copy')),
    ],
  ])('%s', async (_, path, prepare) => {
    await prepare()
    expect(statuses(await t.import(path))).not.toContain('failed')
    expect(await publicNames(t)).toEqual([])
  })

  test('until it is asked to', async () => {
    await t.import('r', { changes: { private: false } })
    expect(await publicNames(t)).toEqual(['alone', 's'])
  })
})
