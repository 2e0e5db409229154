import { rm } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import tar from 'tar-stream'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { changeCollection } from '../../../src/catalog/collections.ts'
import { changeDataset } from '../../../src/catalog/datasets/save-dataset.ts'
import { editing } from '../../../src/catalog/editing.ts'
import { purge } from '../../../src/catalog/take-back/purge.ts'
import { findTarget } from '../../../src/catalog/take-back/target.ts'
import { setState } from '../../../src/catalog/take-back/withdraw.ts'
import { testSite } from '../../support/site.ts'
import { ckan, dataset, harvested, idOf, LATER, resource, searchReply, statuses } from './records.ts'

let t
beforeEach(async () => {
  t = await testSite()
})
afterEach(() => t.close())

async function dump(content, request = {}, name = 'dump.json') {
  await t.write({ [name]: Array.isArray(content) ? searchReply(content) : content })
  return statuses(await harvested(t, t.path(name), request))
}
const names = () => ckan(t, 'package_list')
const show = (id) => ckan(t, 'package_show', { id })
const withdraw = async (target) => setState(t.site, await findTarget(t.site.db, target), 'withdrawn')
const edit = (number, changes) => editing(t.site, (db) => changeDataset(db, idOf(number), changes, t.site.now()))

function archive(files) {
  const pack = tar.pack()
  for (const [name, content] of Object.entries(files)) pack.entry({ name }, content)
  pack.finalize()
  return buffer(pack).then((bytes) => gzipSync(bytes))
}

test('every field comes back as the source wrote it, and fills the catalog', async () => {
  const record = dataset(1, {
    spatial_scale: { ward: 3 },
    tags: [
      { id: idOf(5), name: '防災' },
      { id: idOf(6), name: 'Bus' },
    ],
    groups: [{ id: idOf(7), name: 'life', title: '生活', image_display_url: 'http://files.test/a.png' }],
    resources: [resource(1, { format: 'text/csv', name: '' }), resource(2, { url: 'javascript:alert(1)', note: 'x' })],
  })
  expect(await dump([record])).toEqual(['added set-1'])
  expect(await show('set-1')).toMatchObject(record)
  expect(await t.client().getDataset({ nameOrId: idOf(1) })).toMatchObject({
    organization: { name: 'city', title: '見本市' },
    groups: [{ name: 'life', title: '生活' }],
    tags: ['Bus', '防災'],
    updatedAt: '2021-01-02T03:04:05.678Z',
    extras: { maintainer: '統計課', 更新頻度: '毎年', spatial_scale: { ward: 3 } },
    resources: [{ name: 'data.csv', format: 'CSV', version: null }, { url: null }],
  })
})

test('what is changed or removed here is no longer served as the source wrote it', async () => {
  await dump([dataset(1, { phone: '03-0000-0000' })])
  await edit(1, { title: 'Renamed', extras: {} })
  const shown = await show('set-1')
  expect(shown).toMatchObject({ title: 'Renamed', maintainer: null, extras: [], revision_id: idOf(77) })
  expect(shown).not.toHaveProperty('phone')
})

test('a folder, an archive, lines and a marked UTF-16 file hold the same datasets', async () => {
  const shown = (number) => JSON.stringify({ success: true, result: dataset(number) })
  const files = { 'a/1.json': shown(1), 'a/b/2.JSON': shown(2), 'a/._1.json': '\0', 'a/notes.txt': 'x' }
  await t.write(files)
  expect(statuses(await harvested(t, t.path('a')))).toEqual(['added set-1', 'added set-2'])
  const same = ['unchanged set-1', 'unchanged set-2']
  expect(await dump(await archive(files), {}, 'a.tar.gz')).toEqual(same)
  expect(await dump(`${JSON.stringify(dataset(1))}\r\n\r\n${shown(2)}`, {}, 'a.jsonl')).toEqual(same)
  expect(await dump(Buffer.from(`\ufeff${searchReply([dataset(1), dataset(2)])}`, 'utf16le'))).toEqual(same)
})

test('changes and deletions are followed, and what returns is reinstated', async () => {
  const both = dataset(1, { resources: [resource(1), resource(3)] })
  await dump([both, dataset(2)])
  expect(await dump([dataset(1, { title: 'New', resources: [resource(3)] })])).toEqual([
    'updated set-1',
    'withdrawn set-2',
  ])
  expect(await show('set-1')).toMatchObject({ title: 'New', resources: [{ id: idOf(1003), position: 0 }] })
  expect(await dump([both, dataset(2)])).toEqual(['updated set-1', 'updated set-2'])
  expect(await show('set-1')).toMatchObject(both)
  expect(await dump([both, dataset(2, { state: 'deleted' })])).toEqual(['unchanged set-1', 'withdrawn set-2'])
})

test.each([
  ['an empty list', searchReply([])],
  ['one page of several', searchReply([dataset(1)], 2)],
  ['a lone record', JSON.stringify(dataset(1))],
  ['an error', '{"success":false,"error":{"message":"Solr is down"}}'],
  ['a file that is cut short', searchReply([dataset(1)]).slice(0, -9)],
  ['a list with a bad record', searchReply([dataset(1), { title: 'No ID' }])],
])('%s deletes nothing', async (_name, content) => {
  await dump([dataset(1), dataset(2)])
  await dump(content)
  expect(await names()).toEqual(['set-1', 'set-2'])
})

test('an archive that is cut short and an emptied folder fail, and delete nothing', async () => {
  const whole = await archive({ '1.json': JSON.stringify(dataset(1)), '2.json': JSON.stringify(dataset(2)) })
  await dump(whole, {}, 'a.tgz')
  expect(await dump(whole.subarray(0, 300), {}, 'a.tgz')).toContain(`failed ${t.path('a.tgz')}`)
  await t.write({ 'a/1.json': JSON.stringify(dataset(1)) })
  await harvested(t, t.path('a'))
  await rm(t.path('a/1.json'))
  expect(statuses(await harvested(t, t.path('a')))).toEqual([`failed ${t.path('a')}`])
  expect(await names()).toEqual(['set-1', 'set-2'])
})

test('a date that could be either of two is not guessed', async () => {
  await t.write({
    'dump.json': searchReply([dataset(1, { metadata_created: '31/01/2020', metadata_modified: '03/04/2020' })]),
  })
  expect(await harvested(t, t.path('dump.json'))).toMatchObject([{ message: expect.stringContaining('03/04/2020') }])
  const times = { createdAt: '2020-01-31T00:00:00.000Z', updatedAt: t.site.now().toISOString() }
  expect(await t.client().getDataset({ nameOrId: 'set-1' })).toMatchObject(times)
})

test('an older dump does not undo a newer one', async () => {
  await dump([dataset(1, { title: 'New', metadata_modified: LATER })])
  expect(await dump([dataset(1)], {}, 'old.json')).toEqual(['skipped set-1'])
  expect((await show('set-1')).title).toBe('New')
})

test('a dataset that was made here keeps its name, ID, resources and organization', async () => {
  await t.write({ 'mine.csv': 'a,b\n1,2\n' })
  await t.import('mine.csv', { dataset: 'set-1', changes: { organization: 'city' } })
  const mine = await show('set-1')
  const organization = { ...mine.organization, title: 'Taken' }
  const claims = [
    dataset(1, { organization, resources: [resource(1, { id: mine.resources[0].id })] }),
    dataset(2, { id: mine.id }),
  ]
  expect(await dump(claims)).toEqual(['added set-1-00000000', 'skipped set-1'])
  expect(await show('set-1')).toEqual(mine)
  expect((await show(idOf(1))).resources).toHaveLength(1)
})

test.each([[[1, 2]], [[2, 1]]])('of two datasets with one name the newer has it, in the order %j', async (order) => {
  await dump(order.map((number) => dataset(number, { name: 'same', metadata_created: `202${number}-01-01T00:00:00` })))
  expect([(await show(idOf(1))).name, (await show(idOf(2))).name]).toEqual(['same-00000000', 'same'])
})

test('a harvest never makes private data public', async () => {
  await dump([dataset(1, { private: 'True' }), dataset(2), dataset(3), dataset(4)])
  await edit(2, { private: true })
  await dump([1, 2, 3, 4].map((number) => dataset(number, { title: 'New', private: number === 3 })))
  expect(await names()).toEqual(['set-4'])
  await dump([dataset(5)], { private: true }, 'secret.json')
  await dump([dataset(5), dataset(6)], {}, 'secret.json')
  expect(await names()).toEqual(['set-4'])
})

test("a source's private datasets stay out of an organization that was made here under the same name", async () => {
  const member = t.client(await t.token({ user: 'clerk', organization: 'local', role: 'member' }))
  const seen = async () => (await member.searchDatasets({ sort: 'name' })).items.map(({ name }) => name)
  const all = (secret, title) =>
    [1, 2, 3].map((number) =>
      dataset(number, { title, organization: { name: 'local' }, private: secret.includes(number) }),
    )
  await dump(all([1], 'First'))
  expect(await seen()).toEqual(['set-2', 'set-3'])
  await dump(all([1, 2], 'Second'))
  expect(await seen()).toEqual(['set-3'])
  await edit(1, { organization: 'local' })
  await dump(all([1, 2], 'Third'))
  expect(await seen()).toEqual(['set-1', 'set-3'])
})

test('what the operator withdrew or purged stays gone', async () => {
  const files = [resource(11), resource(12), resource(13)]
  const all = (fields) => [
    dataset(1, { resources: files, ...fields }),
    ...[2, 3, 4].map((number) => dataset(number, fields)),
  ]
  await dump(all())
  await dump(all().slice(0, 3))
  for (const target of ['set-2', 'set-4', idOf(1011)]) await withdraw(target)
  for (const target of ['set-3', idOf(1012)]) await purge(t.site, await findTarget(t.site.db, target))
  await dump(all({ title: 'New', metadata_modified: LATER }), { full: true })
  expect(await names()).toEqual(['set-1'])
  expect((await show('set-1')).resources.map(({ id }) => id)).toEqual([idOf(1013)])
  expect(await t.site.db.selectFrom('datasetRecords').selectAll().where('datasetId', '=', idOf(3)).execute()).toEqual(
    [],
  )
})

test("an organization's edit lasts until its source changes it, and a purged group stays gone", async () => {
  const groups = [{ name: 'life' }]
  await dump([dataset(1, { groups })])
  await editing(t.site, (db) => changeCollection(db, 'organizations', idOf(900), { title: 'Edited' }))
  await t.site.db.deleteFrom('groups').execute()
  await dump([dataset(1, { groups, title: 'New' })])
  expect(await show('set-1')).toMatchObject({ organization: { title: 'Edited' }, groups: [] })
  await dump([dataset(1, { organization: { ...dataset(1).organization, title: '新市' } })])
  expect((await show('set-1')).organization.title).toBe('新市')
})

test('a data.json comes back whole, with what is not public kept private', async () => {
  const open = {
    identifier: 'A-1',
    title: 'Bus stops',
    description: 'Where buses stop.',
    accessLevel: 'public',
    modified: 'R/P1D',
    keyword: ['bus', 'Bus', 'access'],
    bureauCode: ['005:12'],
    license: 'https://creativecommons.org/publicdomain/zero/1.0/',
    publisher: { name: 'Transport', subOrganizationOf: { name: 'City' } },
    distribution: [
      { downloadURL: 'http://files.test/stops%20all.csv', mediaType: 'text/csv' },
      { accessURL: 'http://files.test/map', format: 'Web page', title: 'Map' },
    ],
  }
  const catalog = JSON.stringify({
    dataset: [open, { identifier: 'A-2', title: 'Payroll', accessLevel: 'non-public' }],
  })
  expect(await dump(catalog)).toEqual(['added bus-stops', 'added payroll'])
  expect(await dump(catalog, {}, 'data (1).json')).toEqual(['unchanged bus-stops', 'unchanged payroll'])
  expect((await (await t.app.request('/data.json')).json()).dataset).toMatchObject([open])
  expect(await show('bus-stops')).toMatchObject({
    license_id: 'CC0-1.0',
    resources: [{ name: 'stops all.csv', format: 'CSV' }, {}],
  })
})
