import { fork } from 'node:child_process'
import { once } from 'node:events'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { helpRebuild } from '../../src/registry/index.ts'
import { box, building, point, registryOf } from './made-up.ts'
import { contentOf, RUNS, SLOW, withRegistry, world } from './worlds.ts'

/** Rebuilds with three more workers, and gives the number of areas that those built. */
async function rebuildTogether(registry, sources) {
  for (const [name, records] of Object.entries(sources)) await registry.stage(name, [records])
  let [helpers, helped] = [[], 0]
  const onStart = () => {
    helpers = [1, 2, 3].map(() => helpRebuild(registry.db, { onArea: () => helped++ }))
  }
  await registry.rebuild({ onStart })
  await Promise.all(helpers)
  return helped
}

/** Patches far enough apart to be built at once. They share names and addresses, which tie them together. */
function spread(patches) {
  const moved = (value, degrees) =>
    typeof value[0] === 'number' ? [value[0] + degrees, value[1]] : value.map((each) => moved(each, degrees))
  const recordsOf = (name) =>
    patches.flatMap((patch, index) =>
      patch[name].map(({ geometry, sourceRecordId, ...record }) => ({
        ...record,
        sourceRecordId: `${sourceRecordId}-${index}`,
        geometry: geometry && { ...geometry, coordinates: moved(geometry.coordinates, index / 10) },
      })),
    )
  return Object.fromEntries(Object.keys(patches[0]).map((name) => [name, recordsOf(name)]))
}

test('several workers build what one does, and no ID is lost or given twice', SLOW, async () => {
  const country = fc.tuple(world, world, world).map(spread)
  let helped = 0
  const isAsOne = fc.asyncProperty(country, country, async (earlier, later) => {
    const byOne = await withRegistry(async (registry) => {
      await registry.load(earlier)
      await registry.load(later)
      return contentOf(registry)
    })
    await withRegistry(async (registry) => {
      helped += await rebuildTogether(registry, earlier)
      const given = await registry.buildings()
      helped += await rebuildTogether(registry, later)
      expect(await contentOf(registry)).toEqual(byOne)
      for (const { id } of given) expect((await registry.get(`assets/${id}`)).detail ?? 'retired').toMatch(/retired/)
      const open = await registry.db.selectFrom('registryLedger').select('id').execute()
      expect(new Set(open.map(({ id }) => id)).size).toBe(open.length)

      const ids = async () => (await registry.buildings()).map(({ id, sources }) => [id, sources[0].sourceRecordId])
      const before = await ids()
      await rebuildTogether(registry, later)
      expect(await ids()).toEqual(before)
    })
  })
  await fc.assert(isAsOne, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) })
  expect(helped).toBeGreaterThan(20)
})

test('a row that moves to a far area keeps its ID while several workers build', async () => {
  const row = (x) => ({
    register: [0, 1, 2].map((n) => building(`r${n}`, point(500 + ((n + x) % 3) * 9000, 500), { name: `第${n}会館` })),
  })
  const registry = await registryOf(row(0))
  const ids = async () => (await registry.buildings()).map(({ id, fields }) => [id, fields.name])
  const before = await ids()
  await rebuildTogether(registry, row(1))
  expect(await ids()).toEqual(before)
})

test('a worker killed in the middle of an area loses nothing and doubles nothing', async () => {
  // Each pair is one building, drawn on either side of a border between areas.
  const along = (prefix, x) => [0, 1, 2, 3].map((n) => building(prefix + n, box(x, 500 + n * 2219)))
  const registry = await registryOf({})
  await registry.stage('plateau', [along('p', -6)])
  await registry.stage('osm', [along('o', -4)])
  let signal
  const onStart = async () => {
    ;[, signal] = await once(fork(new URL('doomed-worker.ts', import.meta.url), [registry.database]), 'exit')
  }
  const { sources } = await registry.rebuild({ onStart })
  expect(signal).toBe('SIGKILL')
  expect(await registry.groups()).toEqual(['o0+p0', 'o1+p1', 'o2+p2', 'o3+p3'])
  expect(sources.map(({ joined, created }) => [joined, created])).toEqual([
    [4, 0],
    [0, 4],
  ])
  expect([(await registry.search({})).total, (await registry.get('areas/tokyo')).buildingCount]).toEqual([4, 4])
})

test('a worker that outlives its rebuild writes nothing into the next', async () => {
  const street = (heightM) => [0, 9000].map((x) => building(`x${x}`, box(x + 500, 500), { heightM }))
  const registry = await registryOf({})
  await registry.stage('plateau', [street(10)])
  const stop = () => Promise.reject(new Error('stopped'))
  await expect(registry.rebuild({ onStart: stop })).rejects.toThrow('stopped')
  let areas = 0
  const onArea = () => ++areas === 1 && registry.load({ plateau: street(20) })
  expect([await helpRebuild(registry.db, { onArea }), areas]).toEqual([false, 1])
  expect((await registry.search({})).items.map(({ heightM }) => heightM)).toEqual([20, 20])
})
