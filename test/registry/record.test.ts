import { describe, expect, test } from 'vitest'
import { box, building, registryOf } from './made-up.ts'

const one = (id, fields, more = {}) => [building(id, box(0, 0), fields, more)]
const DAY = 86_400_000

describe('precedence', () => {
  const sources = {
    plateau: one('p', { name: '測量名', heightM: 30, floorsAbove: 7, type: 'institutional' }, { date: '2020' }),
    osm: one('o', { name: '地図名', heightM: 50, floorsAbove: 8, type: 'education' }),
    register: one('r', { floorsAbove: 9 }),
  }

  test('is by field, and provenance cites the source, record, date and catalog version', async () => {
    const registry = await registryOf(sources)
    await registry.load({ plateau: sources.plateau })
    const { fields, provenance, sources: cited } = await registry.pageOf('p')
    expect(fields).toMatchObject({ name: '地図名', heightM: 30, floorsAbove: 9, type: 'education', owner: null })
    expect(Object.keys(provenance).sort()).toEqual(['floorsAbove', 'geometry', 'heightM', 'name', 'type'])
    expect(provenance.heightM).toEqual({
      sourceId: 'plateau',
      sourceRecordId: 'p',
      date: '2020',
      importedAt: '2026-04-01T00:00:00.000Z',
      resourceId: 'file-of-plateau',
      version: 2,
    })
    expect(cited[0]).toMatchObject({
      fields: ['heightM', 'geometry'],
      licence: 'plateau licence',
      attribution: 'plateau makers',
    })
  })

  test("a mapping's rank beats the kind, and the newer of two alike wins", async () => {
    const registry = await registryOf(
      { ...sources, 'osm-newer': one('n', { name: '新名', heightM: 55 }, { date: '2024-01-01' }) },
      { osm: { rank: 90, date: '2021' }, 'osm-newer': { rank: 90 } },
    )
    expect((await registry.pageOf('p')).fields).toMatchObject({ name: '新名', heightM: 55, floorsAbove: 8 })
  })

  test("the publisher's rules hold until they are replaced", async () => {
    const registry = await registryOf(sources)
    await registry.rebuild({ precedence: { heightM: ['osm'] } })
    await registry.load({ register: one('r', { heightM: 70 }) })
    expect((await registry.pageOf('p')).fields.heightM).toBe(50)
    await registry.rebuild({ precedence: null })
    expect((await registry.pageOf('p')).fields.heightM).toBe(30)
  })

  test('rules with an unknown field or source are refused', async () => {
    const registry = await registryOf(sources)
    await expect(registry.rebuild({ precedence: { height: ['osm'] } })).rejects.toThrow(/heightM/)
    await expect(registry.rebuild({ precedence: { heightM: ['oms'] } })).rejects.toThrow(/name oms/)
  })
})

test('conflicts are real disagreements, not rounding, spelling or a broader class', async () => {
  const registry = await registryOf({
    register: one('r', {
      name: '青葉ビルディング',
      address: '大手町二丁目1番',
      heightM: 31,
      floorAreaM2: 1200,
      yearBuilt: 1975,
      structure: 'concrete',
    }),
    osm: one('o', {
      name: '青葉ビル',
      address: '大手町2',
      heightM: 31.4,
      floorAreaM2: 1203.5,
      yearBuilt: 1990,
      structure: 'reinforced-concrete',
    }),
  })
  const values = [
    { value: 1975, sourceId: 'register', sourceRecordId: 'r' },
    { value: 1990, sourceId: 'osm', sourceRecordId: 'o' },
  ]
  expect((await registry.pageOf('r')).conflicts).toEqual([{ field: 'yearBuilt', values }])
})

test('an estimate gives its method and inputs, leaves the field null, and yields to a stated value', async () => {
  const registry = await registryOf({ plateau: one('p', { heightM: 20 }) })
  const { fields, estimates } = await registry.pageOf('p')
  expect(fields).toMatchObject({ floorsAbove: null, floorAreaM2: null })
  expect(estimates).toEqual([
    { field: 'floorsAbove', value: 5, method: 'floors-from-height', inputs: { heightM: 20, metresAFloor: 4 } },
    {
      field: 'floorAreaM2',
      value: 500,
      method: 'footprint-times-floors',
      inputs: { footprintM2: 100, estimatedFloors: 5 },
    },
  ])
  await registry.load({ register: one('r', { floorsAbove: 6, floorAreaM2: 580 }) })
  expect((await registry.pageOf('p')).estimates).toEqual([])
})

test('nearby buildings are the five nearest, with their distances, across the edge of an area', async () => {
  const registry = await registryOf({
    plateau: [-45, -25, -5, 16, 37, 100, 150, 900].map((x) => building(`x${x}`, box(x, 0))),
  })
  expect((await registry.pageOf('x-5')).nearby.map(({ distanceM }) => distanceM)).toEqual([20, 21, 40, 42, 105])
  expect((await registry.pageOf('x900')).nearby).toEqual([])
})

describe('history', () => {
  test('records each change by field, and nothing for an edition that changes nothing', async () => {
    const registry = await registryOf({ plateau: one('p', { heightM: 20 }) })
    for (const heightM of [20, 24]) {
      registry.clock.time += DAY
      await registry.load({ plateau: one('p', { heightM }) })
    }
    const { id, history } = await registry.pageOf('p')
    expect(history).toEqual([
      { field: 'id', at: '2026-04-01T00:00:00.000Z', from: null, to: id, sourceId: null },
      { field: 'heightM', at: '2026-04-03T00:00:00.000Z', from: 20, to: 24, sourceId: 'plateau' },
    ])
  })

  test('keeps the values of a removed source, and loses those of a purged one', async () => {
    const secret = { name: 'Secret House', address: '秘密町1' }
    const registry = await registryOf({
      plateau: one('p', {}),
      register: [...one('r', secret), building('alone', undefined, { name: 'Secret Annex', address: '秘密町2' })],
    })
    await registry.remove('register')
    expect((await registry.pageOf('p')).history).toContainEqual(
      expect.objectContaining({ from: secret.name, to: null }),
    )
    await registry.remove('register', { erase: true })
    for (const table of [
      'registryLedger',
      'registryLedgerKeys',
      'registryEntries',
      'registryRecords',
      'registryRecordKeys',
    ]) {
      expect(JSON.stringify(await registry.db.selectFrom(table).selectAll().execute())).not.toMatch(/secret|秘密/i)
    }
  })
})
