import { expect, test } from 'vitest'
import { resolvePath } from '../../src/registry/index.ts'
import { box, building, point, registryOf, town } from './made-up.ts'

const POINTS = [
  town('青葉町', point(0, 0), { kana: 'アオバチョウ' }),
  town('若葉一丁目', point(100, 0), { romaji: 'Wakaba 1' }),
  town('若葉二丁目', point(200, 0), { romaji: 'Wakaba 2' }),
]
const placing = ({ area, estimates, provenance }) => [
  area.machiAza.name,
  estimates.map(({ field, method }) => `${field} ${method}`).join(),
  provenance.machiAza?.sourceId,
]

test('the town comes from a boundary, an address, the code group, and last the nearest point', async () => {
  const group = { townGroup: '13101001000' }
  const registry = await registryOf({
    'towns-points': POINTS,
    'towns-boundaries': [town('青葉町', box(180, 50, 40, 40))],
    plateau: [
      building('bounded', box(190, 60), { address: '若葉二丁目' }),
      building('addressed', box(0, 20), { address: '若葉2-3' }),
      ...[0, 20, 70].map((x) => building(`grouped${x}`, box(x, -30), {}, group)),
      building('alone', box(70, 20)),
      building('remote', box(9000, 0)),
    ],
  })
  expect(placing(await registry.pageOf('bounded'))).toEqual(['青葉町', '', 'towns-boundaries'])
  expect(placing(await registry.pageOf('addressed'))).toEqual(['若葉二丁目', '', 'plateau'])
  expect(placing(await registry.pageOf('grouped70'))).toEqual(['青葉町', 'machiAza code-group-majority', undefined])
  expect(placing(await registry.pageOf('alone'))).toEqual(['若葉一丁目', 'machiAza nearest-town-point', undefined])
  expect((await registry.pageOf('remote')).path).toMatch(/^\/japan\/tokyo\/chiyoda\/unknown\/building-\d{8}$/)
})

test("PLATEAU's town code is never read as the Address Base Registry's", async () => {
  const registry = await registryOf({
    towns: [town('青葉町', undefined, { townId: '0001000' })],
    plateau: [0, 20].map((x) => building(`a${x}`, box(x, 0), {}, { townGroup: '13101001000' })),
  })
  expect((await registry.pageOf('a0')).area.machiAza).toEqual({ code: null, name: null, slug: 'unknown' })
})

test('addresses in a code group outvote the nearest points', async () => {
  const grouped = (id, x, address) => building(id, box(x, 0), { address }, { townGroup: '13101002001' })
  const registry = await registryOf({
    towns: POINTS,
    plateau: [grouped('a', 0, '若葉1-1'), grouped('b', 12, '若葉1-2'), grouped('c', 24), grouped('d', -12)],
  })
  expect((await registry.pageOf('d')).area.machiAza.name).toBe('若葉一丁目')
})

test('a boundary without chōme settles the town, and only the chōme is estimated', async () => {
  const registry = await registryOf({
    'towns-points': POINTS,
    'towns-boundaries': [town('若葉', box(0, -50, 300, 100))],
    plateau: [building('a', box(10, 0))],
  })
  expect(placing(await registry.pageOf('a'))).toEqual(['若葉一丁目', 'chome nearest-town-point', 'towns-boundaries'])
})

test("a record that names no municipality takes its neighbour's, as an estimate", async () => {
  const registry = await registryOf({ osm: [building('a', box(-40, 0), {}, { municipalityCode: undefined })] })
  expect(await registry.buildings()).toEqual([])
  await registry.load({ plateau: [building('b', box(20, 0))] })
  expect((await registry.pageOf('a')).estimates).toMatchObject([
    { field: 'ward', value: '千代田区', method: 'nearest-building' },
  ])
})

test("a city's ward has the city in its slug, and a town's list supplies a ward that the source left out", async () => {
  const registry = await registryOf({
    towns: [town('北一条西二丁目', undefined, { municipalityCode: '01101', romaji: 'Kita1-Jonishi 2' })],
    register: [building('a', undefined, { address: '北1条西2丁目' }, { municipalityCode: '01100' })],
  })
  expect((await registry.pageOf('a')).path).toBe('/japan/hokkaido/sapporo-chuo/kita1-jonishi-2/building-01000000')
})

test('towns that sound alike get different slugs, and the first keeps its own', async () => {
  const inTown = (name) => building(name, undefined, { address: `${name}1番地` })
  const towns = ['大和町', '倭町'].map((name) => town(name, undefined, { kana: 'ヤマトチョウ' }))
  const registry = await registryOf({ towns, register: [inTown('大和町')] })
  await registry.load({ register: [inTown('倭町'), inTown('大和町')] })
  expect((await registry.pageOf('大和町')).area.machiAza.slug).toBe('yamatocho')
  expect((await registry.pageOf('倭町')).area.machiAza.slug).toMatch(/^yamatocho-\w{6}$/)
})

test('old paths of a town and of a building lead to the new ones', async () => {
  const registry = await registryOf({ osm: [building('a', box(0, 0), { name: 'Old Hall', address: '青葉町1' })] })
  const { id, path } = await registry.pageOf('a')
  await registry.load({
    towns: POINTS,
    osm: [building('a', box(0, 0), { name: '青葉荘', address: '青葉町1' }, { names: { kana: 'あおばそう' } })],
  })
  expect(path).toMatch(/\/town-\w{6}\/old-hall-01000000$/)
  expect(await resolvePath(registry.db, path)).toEqual({ id, path: '/japan/tokyo/chiyoda/aobacho/aobaso-01000000' })
  expect(await resolvePath(registry.db, path.replace(/\/[^/]+$/, ''))).toEqual({ path: '/japan/tokyo/chiyoda/aobacho' })
  expect(await resolvePath(registry.db, path.replace('tokyo', 'osaka'))).toBeUndefined()
})
