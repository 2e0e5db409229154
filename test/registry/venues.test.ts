import { describe, expect, test } from 'vitest'
import { box, building, point, registryOf, site, venue } from './made-up.ts'

const HALL = { name: '青葉会館', address: '千代田区大手町二丁目1番' }

describe('venues', () => {
  const shelter = (hazards) => ({ venue: { kind: 'shelter', hazards } })

  test('a venue gives its building neither a name nor an ID of its own', async () => {
    const registry = await registryOf({ plateau: [building('a', box(0, 0))], osm: [venue('shop', point(5, 5), HALL)] })
    const [only, ...others] = await registry.buildings()
    expect(others).toEqual([])
    expect(only.fields).toMatchObject({ name: null, address: null, owner: null })
    expect(only.venues).toMatchObject([{ name: HALL.name, kind: 'shop', sources: [{ sourceRecordId: 'shop' }] }])
  })

  test('a facility is matched across lists before it is placed', async () => {
    const registry = await registryOf({
      plateau: [building('school', box(-30, 0, 25, 25)), building('gatehouse', box(10, 0))],
      'shelters-a': [venue('a', point(15, 5), { name: '区立青葉小学校', address: '麹町2-8' }, shelter(['flood']))],
      'shelters-b': [
        venue('b', point(-20, 5), { name: '青葉小学校', address: '千代田区麹町二丁目8' }, shelter(['fire'])),
      ],
      'shelters-c': [venue('c', point(-10, 9), { name: '青葉小学校', address: '東京都千代田区麴町２丁目' }, shelter())],
      'shelters-d': [venue('d', undefined, { name: '青葉小学校', address: '麹町2-8' }, shelter())],
    })
    const [placed, ...others] = (await registry.pageOf('school')).venues
    expect([placed.sources.length, placed.hazards, others]).toEqual([4, ['flood', 'fire'], []])
    expect((await registry.pageOf('gatehouse')).venues).toEqual([])
    expect(await registry.unplaced()).toEqual([])
  })

  test('namesakes close together are one facility despite a misspelt town, but not with other numbers', async () => {
    const hall = (id, x, address) => [venue(id, point(x, 0), { name: '青葉会館', address })]
    const registry = await registryOf({
      'shelters-a': hall('a', 0, '代々木3-47-1'),
      'shelters-b': hall('b', 20, '代-木3-47-1'),
      'shelters-c': hall('c', 40, '代々木3-48-2'),
    })
    expect((await registry.unplaced()).map(({ sources }) => sources.length).sort()).toEqual([1, 2])
  })

  test('one that misses every footprint is found by name, with its candidates', async () => {
    const registry = await registryOf({
      plateau: [building('near', box(-15, 0)), building('further', box(20, 0)), building('far', box(200, 0))],
      shelters: [venue('a', point(1, 5), HALL, shelter())],
    })
    const { items } = await registry.search({ q: '青葉' })
    const ids = [(await registry.pageOf('near')).id, (await registry.pageOf('further')).id]
    expect(items).toMatchObject([{ kind: 'venue', id: null, name: HALL.name }])
    expect(items[0].candidates).toMatchObject([
      { id: ids[0], distanceM: 6 },
      { id: ids[1], distanceM: 19 },
    ])
    expect((await registry.search({})).total).toBe(3)
  })

  test('an open-air site belongs to no building, even one under its point', async () => {
    const registry = await registryOf({
      plateau: [building('a', box(0, 0))],
      osm: [site('park', point(5, 5), { name: '青葉公園' })],
    })
    expect((await registry.pageOf('a')).venues).toEqual([])
    expect((await registry.search({ q: '青葉公園' })).items).toMatchObject([{ kind: 'site', id: null, candidates: [] }])
  })

  test('a row without coordinates takes in its shelter, whose position is only an estimate', async () => {
    const registry = await registryOf({ register: [building('row', undefined, HALL)] })
    const { id } = await registry.pageOf('row')
    await registry.load({ shelters: [venue('a', point(5, 5), HALL, shelter())] })
    expect(await registry.buildings()).toMatchObject([
      {
        id,
        geometry: null,
        venues: [{ kind: 'shelter' }],
        estimates: [{ field: 'location', method: 'venue-position' }],
      },
    ])
    await registry.remove('shelters')
    expect(await registry.buildings()).toMatchObject([{ id, location: null, venues: [] }])
  })
})
