import { describe, expect, test } from 'vitest'
import { box, building, point, registryOf, site, venue } from './made-up.ts'

const groupsOf = async (sources, about) => (await registryOf(sources, about)).groups()
const kinds = (page) => page.relations.map(({ kind }) => kind)
const HALL = { name: '青葉会館', address: '千代田区大手町二丁目1番' }

describe('buildings', () => {
  test('join by a shared identifier before any overlap', async () => {
    const identifiers = ['plateau:1']
    const groups = await groupsOf({
      plateau: [building('a', box(0, 0), {}, { identifiers }), building('b', box(30, 0))],
      mapped: [building('c', box(30, 0), {}, { identifiers })],
    })
    expect(groups).toEqual(['a+c', 'b'])
  })

  test('a row without coordinates joins by its identifier, whichever came first', async () => {
    const identifiers = ['plateau:1']
    const registry = await registryOf({ plateau: [building('a', box(500, 500), {}, { identifiers })] })
    await registry.load({ register: [building('row', undefined, { yearBuilt: 1970 }, { identifiers })] })
    expect(await registry.groups()).toEqual(['a+row'])
  })

  test('twin towers that share a Wikidata item stay two', async () => {
    const item = { identifiers: ['wikidata:Q1'] }
    const groups = await groupsOf({
      'osm-a': [building('east', box(30, 0), {}, item)],
      'osm-b': [building('west', box(0, 0), {}, item)],
    })
    expect(groups).toEqual(['east', 'west'])
  })

  test('join by mutual best overlap, and never two of one source', async () => {
    const registry = await registryOf({
      plateau: [building('a', box(0, 0)), building('b', box(2, 0))],
      osm: [building('c', box(0.5, 0))],
    })
    expect(await registry.groups()).toEqual(['a+c', 'b'])
    expect((await registry.pageOf('a')).sources.map(({ joinedBy }) => joinedBy)).toEqual(['lead', 'overlap'])
  })

  test('overlaps do not chain along a block', async () => {
    const terrace = Object.fromEntries([0, 3, 6, 9].map((x) => [`mapped-${x}`, [building(`x${x}`, box(x, 0))]]))
    expect((await groupsOf(terrace)).every((group) => group.split('+').length <= 2)).toBe(true)
  })

  test('join by name and address in any spelling, and never by address alone', async () => {
    const groups = await groupsOf({
      osm: [building('a', box(0, 0), HALL), building('b', box(30, 0), { ...HALL, name: '若葉会館' })],
      register: [
        building('c', undefined, { name: '千代田区立 青葉会館', address: '大手町２-１' }),
        building('d', undefined, { name: '白樺会館', address: HALL.address }),
        building('e', undefined, { name: '若葉会館', address: '大手町2-11' }),
      ],
    })
    expect(groups).toEqual(['a+c', 'b', 'd', 'e'])
  })

  test('a row that fits two wings of a school joins neither', async () => {
    const groups = await groupsOf({
      osm: [building('a', box(0, 0), HALL), building('b', box(30, 0), HALL)],
      register: [building('row', undefined, HALL)],
    })
    expect(groups).toEqual(['a', 'b', 'row'])
  })

  test('a building known as a point joins its footprint, unless it has a rival or cannot fit', async () => {
    const registry = await registryOf({
      plateau: [0, 30, 60].map((x) => building(`p${x}`, box(x, 0), { heightM: 8 })),
      register: [
        building('alone', point(5, 5), { floorsAbove: 2 }),
        building('rival1', point(32, 5), { floorsAbove: 2 }),
        building('rival2', point(38, 5), { floorsAbove: 2 }),
        building('tower', point(65, 5), { floorsAbove: 30 }),
      ],
    })
    expect(await registry.groups()).toEqual(['alone+p0', 'p30', 'p60', 'rival1', 'rival2', 'tower'])
    expect(kinds(await registry.pageOf('p30'))).toEqual(['overlaps', 'overlaps'])
  })
})

describe('outlines that share ground without joining', () => {
  test('one that lies mostly on another is part of it, and one that straddles it overlaps', async () => {
    const registry = await registryOf({
      plateau: [building('block', box(-20, -20, 40, 40))],
      osm: [building('wing', box(-18, -18)), building('astride', box(16, 0)), building('beside', box(19.5, -15))],
    })
    const block = await registry.pageOf('block')
    expect((await registry.pageOf('wing')).relations).toEqual([
      { kind: 'partOf', id: block.id, name: null, path: block.path },
    ])
    expect(kinds(block).sort()).toEqual(['hasPart', 'overlaps'])
    expect(kinds(await registry.pageOf('beside'))).toEqual([])
  })

  test('a new tower replaces the five that it covers, and takes their venues', async () => {
    const registry = await registryOf({
      plateau: [0, 1, 2, 3, 4].map((n) => building(`old${n}`, box(n * 11, 0), { heightM: 40 }, { date: '2020' })),
      osm: [building('tower', box(0, 0, 55, 12), { yearBuilt: 2024 })],
      facilities: [venue('shop', point(5, 5), { name: '花屋' })],
    })
    const tower = await registry.pageOf('tower')
    expect(kinds(tower)).toEqual(Array(5).fill('replaces'))
    expect(tower.venues.map(({ name }) => name)).toEqual(['花屋'])
    expect(kinds(await registry.pageOf('old0'))).toEqual(['replacedBy'])
  })

  test('a shed under a tower that the same survey measured is not replaced', async () => {
    const registry = await registryOf({
      plateau: [
        building('tower', box(0, 0, 50, 50), { heightM: 180 }),
        building('shed', box(52, 0, 2, 2), { heightM: 4 }),
      ],
      osm: [building('drawn', box(0, 0, 55, 50), { floorsAbove: 45 })],
    })
    expect(kinds(await registry.pageOf('shed'))).toEqual(['partOf'])
  })

  test('a tower rebuilt on the same footprint is another building', async () => {
    const registry = await registryOf({
      plateau: [building('old', box(0, 0), { heightM: 9 }, { date: '2020' })],
      osm: [building('new', box(0, 0), { yearBuilt: 2024, floorsAbove: 20 })],
    })
    expect(kinds(await registry.pageOf('new'))).toEqual(['replaces'])
  })
})

test('the report accounts for every record', async () => {
  const registry = await registryOf({ plateau: [building('a', box(0, 0))] })
  const { sources } = await registry.load({
    osm: [
      building('b', box(0, 0)),
      building('b', box(90, 0)),
      building('c', box(30, 0)),
      building('lost', box(9000, 0), {}, { municipalityCode: undefined }),
      venue('d', point(5, 5), { name: '花屋' }),
      venue('e', point(-50, 5), { name: '本屋' }),
      site('f', point(70, 70), { name: '青葉公園' }),
      { kind: 'skip', sourceRecordId: 'g', reason: 'road or path' },
    ],
  })
  const skipped = { 'road or path': 1, 'repeats an earlier ID': 1, 'no municipality: name one with --area': 1 }
  expect(sources).toMatchObject([{ read: 8, joined: 1, created: 1, venues: 1, unplacedVenues: 1, sites: 1, skipped }])
})
