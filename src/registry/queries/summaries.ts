import type { AssetSummary } from '../../../generated/types.ts'
import type { StoredUnplaced } from '../stored-building.ts'
import type { Generation } from './generation.ts'
import { candidatesOf } from './neighbours.ts'
import { toVenue } from './record.ts'

const MOST_VENUES = 5

/** An entry as a search result. `isWanted` picks the venues to name, where a building has many. */
export async function toSummary(
  generation: Generation,
  entry: { id: string | null; summary: string },
  isWanted: (venue: string) => boolean = () => false,
): Promise<AssetSummary> {
  if (entry.id !== null) {
    const summary: AssetSummary = JSON.parse(entry.summary)
    if (summary.venues) {
      const wanted = summary.venues.filter(isWanted)
      summary.venues = (wanted.length > 0 ? wanted : summary.venues).slice(0, MOST_VENUES)
    }
    return summary
  }
  const unplaced: StoredUnplaced = JSON.parse(entry.summary)
  const { name, address, location, openAir } = unplaced.venue
  return {
    kind: openAir ? 'site' : 'venue',
    id: null,
    name,
    path: null,
    address,
    type: null,
    yearBuilt: null,
    floorsAbove: null,
    heightM: null,
    location,
    venue: toVenue(unplaced.venue, generation),
    candidates: await candidatesOf(generation, unplaced),
  }
}
