import { describe, expect, test } from 'vitest'
import { mergeBuildings, resolvePath, retireBuilding } from '../../src/registry/index.ts'
import { box, building, point, registryOf } from './made-up.ts'

const idsOf = (registry, ...records) => Promise.all(records.map(async (record) => (await registry.pageOf(record)).id))
const HALL = { name: '青葉会館', address: '大手町2-1' }

describe('an ID', () => {
  test('stays when a better source joins, and when the first source goes', async () => {
    const registry = await registryOf({ osm: [building('o', box(-6, 0))] })
    await registry.load({ plateau: [building('p', box(-4, 0))] })
    await registry.remove('osm')
    expect(await idsOf(registry, 'p')).toEqual(['DNK-JP-13-01000000'])
  })

  test('stays through an edition that numbers its records anew', async () => {
    const edition = (first, second) => ({
      plateau: [building(`p${first}`, box(0, 0)), building(`p${second}`, box(100, 0))],
      register: [building(first, undefined, HALL), building(second, undefined, { name: '若葉荘', address: '麹町1-1' })],
    })
    const registry = await registryOf(edition('1', '2'))
    const before = await idsOf(registry, 'p1', 'p2', '1', '2')
    await registry.load(edition('2', '1'))
    expect(await idsOf(registry, 'p2', 'p1', '2', '1')).toEqual(before)
  })

  test('follows a row on to the map and off it again', async () => {
    const registry = await registryOf({ register: [building('row', undefined, HALL)] })
    const [id] = await idsOf(registry, 'row')
    await registry.load({ osm: [building('o', box(0, 0), HALL)] })
    expect(await registry.buildings()).toMatchObject([{ id, sources: { length: 2 } }])
    await registry.remove('osm')
    expect(await registry.buildings()).toMatchObject([{ id, geometry: null }])
    expect((await registry.get('areas/tokyo')).buildingCount).toBe(1)
  })

  test('follows a row whose wrong coordinates are put right', async () => {
    const registry = await registryOf({ register: [building('row', point(0, 0), HALL)] })
    const before = await idsOf(registry, 'row')
    for (const x of [9000, -9000]) {
      await registry.load({ register: [building('row', point(x, 0), HALL)] })
      expect((await registry.buildings()).map(({ id }) => id)).toEqual(before)
    }
  })

  test('is never given to another building, and comes back with its own', async () => {
    const first = { plateau: [building('a', box(0, 0))] }
    const registry = await registryOf(first)
    await registry.remove('plateau')
    await registry.load({ osm: [building('b', box(50, 0))] })
    await registry.load(first)
    expect(await idsOf(registry, 'a', 'b')).toEqual(['DNK-JP-13-01000000', 'DNK-JP-13-01000001'])
  })

  test('retired with no successor is a 404 that says so', async () => {
    const registry = await registryOf({ plateau: [building('a', box(0, 0), { heightM: 7 }, { date: '2020' })] })
    await registry.load({ plateau: [building('tower', box(0, 0, 30, 30), { yearBuilt: 2024 })] })
    expect(await registry.get('assets/DNK-JP-13-01000000')).toEqual({
      status: 404,
      title: 'Not Found',
      detail: 'DNK-JP-13-01000000 was retired on 2026-04-01 and has no successor.',
    })
  })
})

test("on a merge the older survives, and the other answers with the survivor's page", async () => {
  const registry = await registryOf({ plateau: [building('small', box(-6, 0, 5, 10))] })
  await registry.load({ plateau: [building('small', box(-6, 0, 5, 10)), building('large', box(0, 0, 20, 10))] })
  const [older, younger] = [await registry.pageOf('small'), await registry.pageOf('large')]
  await registry.load({ plateau: [building('large', box(-6, 0, 26, 10))] })
  const page = await registry.pageOf('large')
  expect(page.id).toBe(older.id)
  expect(await registry.get(`assets/${younger.id}`)).toEqual(page)
  expect(page.history).toContainEqual(expect.objectContaining({ field: 'id', from: younger.id, to: older.id }))
  expect(await resolvePath(registry.db, younger.path)).toEqual({ id: older.id, path: page.path })
})

test.each([-20, -5, 300])('on a split the largest overlap keeps the ID (from %i m east of a border)', async (x) => {
  const registry = await registryOf({ plateau: [building('a', box(x, 0, 30, 10))] })
  await registry.load({ plateau: [building('a', box(x, 0, 9, 10)), building('b', box(x + 10, 0, 20, 10))] })
  expect(await idsOf(registry, 'b', 'a')).toEqual(['DNK-JP-13-01000000', 'DNK-JP-13-01000001'])
})

test('a part that its source drops is retired, not merged into the whole', async () => {
  const registry = await registryOf({
    plateau: [building('block', box(0, 0, 40, 40))],
    osm: [building('wing', box(0, 0))],
  })
  const [wing] = await idsOf(registry, 'wing')
  await registry.remove('osm')
  expect((await registry.request(`assets/${wing}`)).status).toBe(404)
})

describe('corrections survive rebuilds', () => {
  const plateau = [building('a', box(0, 0)), building('b', box(5000, 0), { yearBuilt: 1970 })]
  const register = [
    building('row', undefined, HALL),
    building('other', undefined, { yearBuilt: 1999 }, { municipalityCode: '13102' }),
  ]

  test.each([
    ['a', 'b', 'a+b'],
    ['row', 'b', 'b+row'],
    ['row', 'other', 'other+row'],
  ])('a merge of %s and %s', async (first, second, group) => {
    const registry = await registryOf({ plateau, register })
    const ids = await idsOf(registry, first, second)
    const [survivor, merged] = ids.toSorted()
    expect(await mergeBuildings(registry.db, ...ids)).toEqual({ survivor, merged })
    await registry.load({ plateau })
    await registry.load({ register })
    expect(await registry.groups()).toContain(group)
    expect((await registry.get(`assets/${merged}`)).id).toBe(survivor)
    expect((await registry.search({})).total).toBe(3)
  })

  test('a record that joins the far half of a merged building is kept', async () => {
    const registry = await registryOf({ plateau })
    await mergeBuildings(registry.db, ...(await idsOf(registry, 'a', 'b')))
    await registry.load({ osm: [building('o', box(5000, 0))] })
    expect(await registry.groups()).toEqual(['a+b+o'])
  })

  test('a retirement, with a successor or without', async () => {
    const registry = await registryOf({ plateau, register })
    const [a, b, row] = await idsOf(registry, 'a', 'b', 'row')
    await retireBuilding(registry.db, a, { into: b })
    await retireBuilding(registry.db, row)
    await registry.load({ plateau, register })
    expect(await registry.groups()).toEqual(['b', 'other'])
    expect((await registry.get(`assets/${a}`)).id).toBe(b)
    expect((await registry.get(`assets/${row}`)).detail).toMatch(/retired .* no successor/)
    await expect(retireBuilding(registry.db, b, { into: a })).rejects.toThrow(/its own successor/)
    await expect(mergeBuildings(registry.db, a, b)).rejects.toThrow(/already one/)
    await expect(mergeBuildings(registry.db, b, 'DNK-JP-13-99999999')).rejects.toThrow(/No building recorded/)
  })
})
