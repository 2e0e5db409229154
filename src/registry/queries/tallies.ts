import { JAPAN } from '../build/places.ts'
import type { Generation } from './generation.ts'

const COUNTS = ['buildings', 'withType', 'withYearBuilt', 'withHeightM', 'withOwner', 'withLocation'] as const

/** The places directly in a parent that have buildings, with their counts over all areas. */
export function placesIn({ db, holds }: Generation, parent: string) {
  return db
    .selectFrom('registryTallies')
    .select(({ fn }) => [
      'place',
      fn.min('slug').as('slug'),
      fn.min('name').as('name'),
      fn.min('code').as('code'),
      fn.min('kana').as('kana'),
      ...COUNTS.map((count) => fn.sum<number>(count).as(count)),
    ])
    .where('parent', '=', parent)
    .where(holds)
    .groupBy('place')
    .orderBy('place')
    .execute()
}

export type Place = Awaited<ReturnType<typeof placesIn>>[number]

const noPlacesYet = (): Map<string, Place[]> => new Map()

/** The same, kept for the generation. Only the few dozen lists above the towns are worth keeping. */
export async function keptPlacesIn(generation: Generation, parent = JAPAN): Promise<Place[]> {
  const kept = generation.keep(noPlacesYet)
  const places = kept.get(parent) ?? (await placesIn(generation, parent))
  kept.set(parent, places)
  return places
}
