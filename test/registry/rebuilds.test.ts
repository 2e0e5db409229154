import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listSources } from '../../src/registry/index.ts'
import { box, building, point, registryOf } from './made-up.ts'
import { contentOf, ORDER, RUNS, SLOW, withRegistry, world } from './worlds.ts'

const street = (heightM) => [0, 5000, 10_000].map((x) => building(`x${x}`, box(x + 500, 500), { heightM }))
const heights = async (registry) => (await registry.search({})).items.map(({ heightM }) => heightM)

test('readers see all of a rebuild or none of it', async () => {
  const registry = await registryOf({ plateau: street(10) })
  await registry.stage('plateau', [street(20)])
  const seen = []
  await registry.rebuild({ onProgress: async () => seen.push(await heights(registry)) })
  expect(seen).toEqual(Array(3).fill([10, 10, 10]))
  expect(await heights(registry)).toEqual([20, 20, 20])
})

test('the total of a search counts one generation, while another is being written', async () => {
  const row = (heightM) =>
    [0, 5000].flatMap((x) =>
      Array.from({ length: 15 }, (_, n) => building(`${x}-${n}`, box(x + 500, 500 + n * 20), { heightM })),
    )
  const registry = await registryOf({ plateau: row(10) })
  await registry.stage('plateau', [row(20)])
  const totals = []
  const look = async () => totals.push((await registry.search({ ward: 'chiyoda' })).total)
  await registry.rebuild({ onProgress: look })
  await look()
  expect(totals).toEqual([30, 30, 30])
})

test('a rebuild that stops half way changes nothing, and the next one finishes it', async () => {
  const registry = await registryOf({ plateau: street(10) })
  const before = await registry.buildings()
  await registry.stage('plateau', [[building('new', box(600, 600), { heightM: 20 }), ...street(20)]])
  const stop = (done) => {
    if (done === 2) throw new Error('stopped')
  }
  await expect(registry.rebuild({ onProgress: stop })).rejects.toThrow('stopped')
  expect(await registry.buildings()).toEqual(before)
  expect((await registry.rebuild()).buildings).toBe(4)
  expect(await heights(registry)).toEqual([20, 20, 20, 20])
  expect((await registry.pageOf('x0')).id).toBe(before[0].id)
})

test('a file that fails part way leaves the last edition in place', async () => {
  const registry = await registryOf({ plateau: street(10) })
  function* broken() {
    yield Array.from({ length: 5000 }, (_, n) => building(`b${n}`, point(n, 0)))
    throw new Error('cut short')
  }
  await expect(registry.stage('plateau', broken())).rejects.toThrow('cut short')
  expect((await listSources(registry.db)).map(({ catalog }) => catalog.version)).toEqual([1])
  expect(await registry.db.selectFrom('registryRecords').select('row').execute()).toHaveLength(3)
})

test('only the areas that a source touches are rebuilt', async () => {
  const registry = await registryOf({ plateau: street(10) })
  expect((await registry.load({ osm: [building('o', box(500, 500))] })).areas).toBe(1)
  expect((await registry.rebuild()).areas).toBe(0)
})

test(
  'any order of imports, and of the records in a file, gives the same buildings with each record once',
  SLOW,
  async () => {
    const isOrderless = fc.asyncProperty(world, ORDER, async (sources, order) => {
      const atOnce = await withRegistry(async (registry) => {
        await registry.load(sources)
        return contentOf(registry)
      })
      const inTurn = await withRegistry(async (registry) => {
        for (const [name, records] of order.map((index) => Object.entries(sources)[index])) {
          await registry.load({ [name]: records.toReversed() })
        }
        return contentOf(registry)
      })
      expect(inTurn).toEqual(atOnce)
      const held = Object.values(atOnce.things).flatMap((thing) =>
        [thing, ...(thing.venues ?? [])].flatMap((each) => each.sources),
      )
      const given = Object.values(sources)
        .flat()
        .filter(({ kind }) => kind !== 'town')
      const labels = (records) => records.map(({ sourceRecordId }) => sourceRecordId).sort()
      expect(labels(held)).toEqual(labels(given))
    })
    await fc.assert(isOrderless, RUNS)
  },
)

test('a re-import changes no ID, path or history', SLOW, async () => {
  const isStable = fc.asyncProperty(world, ORDER, (sources, order) =>
    withRegistry(async (registry) => {
      const lineages = async () =>
        (await registry.buildings()).map(({ id, path, history, sources: [lead] }) => [
          id,
          path,
          history,
          lead.sourceRecordId,
        ])
      const inTurn = order.map((index) => Object.entries(sources)[index])
      for (const [name, records] of inTurn) await registry.load({ [name]: records })
      const before = await lineages()
      registry.clock.time += 1000
      for (const [name, records] of inTurn) await registry.load({ [name]: records.toReversed() })
      expect(await lineages()).toEqual(before)
    }),
  )
  await fc.assert(isStable, RUNS)
})

test(
  'after any change of editions the registry is as if built afresh, and every ID ever given still answers',
  SLOW,
  async () => {
    const isAfresh = fc.asyncProperty(world, world, ORDER, async (earlier, later, order) => {
      const [removed, ...replaced] = order.map((index) => Object.keys(later)[index])
      const sources = Object.fromEntries(replaced.map((name) => [name, later[name]]))
      const withoutVersions = async (registry) =>
        JSON.parse(JSON.stringify(await contentOf(registry), (key, value) => (key === 'version' ? undefined : value)))
      const afresh = await withRegistry(async (registry) => {
        await registry.load(sources)
        return withoutVersions(registry)
      })
      await withRegistry(async (registry) => {
        await registry.load(earlier)
        const given = await registry.buildings()
        for (const name of replaced) await registry.load({ [name]: sources[name] })
        await registry.remove(removed)
        expect(await withoutVersions(registry)).toEqual(afresh)
        for (const { id } of given) expect((await registry.get(`assets/${id}`)).detail ?? 'retired').toMatch(/retired/)
      })
    })
    await fc.assert(isAfresh, RUNS)
  },
)
