import fc from 'fast-check'
import { box, building, openRegistry, point, town, venue } from './made-up.ts'

// A crowded patch around the corner of four areas, where few names and addresses make matches of every kind common.
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 })
const metres = fc.integer({ min: -5, max: 4 }).map((step) => step * 4)
const outline = fc.tuple(metres, metres, fc.constantFrom(10, 12, 30)).map(([x, y, side]) => box(x, y, side, 10))
const spot = fc.tuple(fc.oneof(metres, metres, fc.constant(4000)), metres).map(([x, y]) => point(x + 1, y + 1))
const fields = fc.record({
  name: maybe(fc.constantFrom('青葉荘', '若葉荘', '白樺荘')),
  address: maybe(fc.constantFrom('麹町1-1', '麹町一丁目', '麹町2-1')),
  heightM: maybe(fc.constantFrom(9, 12, 90)),
  yearBuilt: maybe(fc.constantFrom(1970, 2024)),
})
const recordsOf = (make, geometry, prefix) =>
  fc
    .array(fc.tuple(geometry, fields), { minLength: 1, maxLength: 6 })
    .map((all) => all.map((each, n) => make(prefix + n, ...each)))
export const world = fc.record({
  plateau: recordsOf(building, outline, 'p'),
  'osm-a': recordsOf(building, fc.oneof(outline, spot), 'a'),
  'osm-b': recordsOf(building, outline, 'b'),
  register: recordsOf(building, fc.option(spot, { nil: undefined, freq: 2 }), 'r'),
  shelters: recordsOf(venue, maybe(spot), 's'),
  towns: fc.constant([
    town('麹町一丁目', point(-30, 0), { romaji: 'Kojimachi 1' }),
    town('麹町二丁目', point(30, 0), { romaji: 'Kojimachi 2' }),
  ]),
})
export const ORDER = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 })
export const RUNS = { seed: 7, numRuns: Number(process.env.DAICHO_TEST_RUNS ?? 10) }
/** Each run makes new sites, which is slow on PostgreSQL. */
export const SLOW = { timeout: 300_000 }

export async function withRegistry(work) {
  const registry = await openRegistry()
  return work(registry).finally(registry.close)
}

/** Everything but IDs and history, which depend on the order of events. */
export async function contentOf(registry) {
  const pages = await Promise.all((await registry.buildings()).map(({ id }) => registry.get(`assets/${id}`)))
  const names = new Map(pages.map(({ id, sources }) => [id, sources[0].sourceRecordId]))
  const buildings = pages.map(({ id, path, history, nearby, relations, ...content }) => [
    names.get(id),
    { ...content, relations: relations.map((relation) => `${relation.kind} ${names.get(relation.id)}`).sort() },
  ])
  const unplaced = (await registry.unplaced()).map(({ candidates, ...content }) => [
    content.sources[0].sourceRecordId,
    { ...content, candidates: candidates.map(({ id }) => names.get(id)) },
  ])
  const counts = [(await registry.search({})).total, (await registry.get('areas/tokyo')).buildingCount]
  return { things: Object.fromEntries([...buildings, ...unplaced]), counts }
}
