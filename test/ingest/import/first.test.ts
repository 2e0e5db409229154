import { rm, symlink, truncate } from 'node:fs/promises'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { testSite } from '../../support/site.ts'
import { filesOf, PRIVATE, publicNames, statuses } from './outcomes.ts'

let t
beforeEach(async () => {
  t = await testSite()
})
afterEach(() => t.close())

describe('a first import', () => {
  test("makes a dataset of each of a folder's files and subfolders, and sections of deeper folders", async () => {
    await t.write({
      'root/notes.bin': 'n',
      'root/budget/z.bin': 'z',
      'root/budget/2024/q10.bin': 'a',
      'root/budget/2024/q2.bin': 'b',
      'root/budget/2024/draft/c.bin': 'c',
    })
    await t.import('root')
    expect(await publicNames(t)).toEqual(['budget', 'notes'])
    expect((await t.client().getDataset({ nameOrId: 'budget' })).resources).toMatchObject([
      { name: 'z.bin', section: [] },
      { name: 'q2.bin', section: ['2024'] },
      { name: 'q10.bin', section: ['2024'] },
      { name: 'c.bin', section: ['2024', 'draft'] },
    ])
  })

  test('refuses a table past the size limit without reading it', async () => {
    await t.write({ 'huge.csv': 'a,b\n' })
    await truncate(t.path('huge.csv'), 2 ** 36)
    expect(await t.import('huge.csv')).toMatchObject([{ status: 'failed', message: expect.stringContaining('8 GB') }])
  })

  test('skips hidden files, links and data directories', async () => {
    await t.write({
      'root/a.bin': 'a',
      'root/.env': 'x',
      'root/.git/config': 'x',
      'root/~$a.xlsx': 'x',
      'root/site/daicho.sqlite': 'x',
      'root/site/files/f': 'x',
      'outside.bin': 'x',
    })
    await symlink(t.path('outside.bin'), t.path('root/link.bin'))
    await symlink(t.path(), t.path('root/up'))
    expect(await t.import('root')).toMatchObject([{ dataset: 'a', status: 'added' }])
    expect(await t.import('root/link.bin')).toMatchObject([
      { status: 'failed', message: expect.stringContaining('link') },
    ])
  })

  test('takes the metadata of a data package', async () => {
    const descriptor = {
      name: 'rivers',
      title: 'River levels',
      keywords: ['water'],
      licenses: [{ name: 'CC-BY-4.0', title: 'Attribution', path: 'https://example.org/by' }],
      sources: [{ title: 'Gauges', path: 'javascript:alert(1)' }],
      resources: [
        { path: 'z.csv', title: 'Levels', schema: { fields: [{ name: 'cm', description: 'Above the datum.' }] } },
        { path: '../outside.bin' },
      ],
    }
    await t.write({
      'p/datapackage.json': JSON.stringify(descriptor),
      'p/z.csv': 'site,cm\nweir,3\n',
      'p/a.bin': 'a',
      'outside.bin': 'x',
    })
    expect(statuses(await t.import('p'))).toEqual(['failed', 'added', 'added'])
    expect(await t.client().getDataset({ nameOrId: 'rivers' })).toMatchObject({
      title: 'River levels',
      tags: ['water'],
      license: { id: 'CC-BY-4.0', title: 'Attribution', url: 'https://example.org/by' },
      credits: [{ title: 'Gauges', url: null }],
      resources: [
        { name: 'Levels', description: 'cm: Above the datum.', queryable: true },
        { name: 'a.bin', queryable: false },
      ],
    })
  })

  test('publishes nothing of a package whose descriptor is broken', async () => {
    await t.write({ 'root/p/datapackage.json': '{', 'root/p/a.bin': 'a', 'root/b.bin': 'b' })
    expect(await t.import('root')).toMatchObject([
      { status: 'failed', message: expect.stringContaining('datapackage.json') },
      { dataset: 'b' },
    ])
  })

  test('lets one bad file fail alone, by name and cause, and keeps nothing of it', async () => {
    await t.write({ 'bad.json': '[{"a": 1}, {"a"', 'good.csv': 'a,b\n1,2\n' })
    expect(await t.import(['bad.json', 'absent.csv', 'good.csv'])).toMatchObject([
      { path: t.path('absent.csv'), status: 'failed', message: 'There is no such file or folder.' },
      { path: t.path('bad.json'), status: 'failed', message: expect.stringContaining('JSON') },
      { status: 'added' },
    ])
    expect([await publicNames(t), (await t.site.blobs.list('files')).length]).toEqual([['good'], 1])
  })

  test('serves any file byte for byte, as an attachment', async () => {
    const bytes = Buffer.from([0, 255, 13, 10, 128])
    await t.write({ '図 "1".svg': bytes })
    const [{ resourceId: id }] = await t.import('図 "1".svg')
    const response = await t.client().downloadResource({ id })
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes)
    expect(response.headers.get('Content-Disposition')).toMatch(
      /^attachment;.*filename\*=UTF-8''%E5%9B%B3%20%221%22\.svg$/,
    )
  })

  test('gives Japanese names distinct slugs, which are the same on another site and in either Unicode form', async () => {
    const other = await testSite()
    await t.write({ 'r/人口.bin': 'a', 'r/ごみ.bin': 'b', 'r/人口2020.bin': 'c', 'r/世帯2020.bin': 'd' })
    await other.write({ [`${'ごみ'.normalize('NFD')}.bin`]: 'z' })
    await t.import('r')
    const [{ dataset }] = await other.import(`${'ごみ'.normalize('NFD')}.bin`).finally(other.close)
    expect(await publicNames(t)).toEqual(Array(4).fill(expect.stringMatching(/^(2020-)?[0-9a-f]{10}$/)))
    expect(await t.client().getDataset({ nameOrId: dataset })).toMatchObject({ title: 'ごみ' })
  })

  test('a dry run says what would happen and changes nothing', async () => {
    await t.write({ 'd/s/a.bin': '1', 'd/s/b.bin': '2' })
    await t.import('d')
    await t.write({ 'd/s/a.bin': '3', 'd/n.bin': '4' })
    await rm(t.path('d/s/b.bin'))
    const planned = await t.import('d', { dryRun: true, prune: true, ...PRIVATE })
    expect([await publicNames(t), await filesOf(t, 's')]).toEqual([['s'], ['a.bin@1', 'b.bin@1']])
    expect(statuses(planned)).toEqual(statuses(await t.import('d', { prune: true })))
  })
})
