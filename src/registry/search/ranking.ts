import { sql } from 'kysely'
import { nameKey } from '../joining/names.ts'
import type { Generation } from '../queries/generation.ts'
import { type Criteria, type Hit, Hits } from './hits.ts'

/** Only this many hits are ranked, so that a common word costs no more than a rare one. The rest follow in index order. */
const MOST_RANKED = 100

/** Says whether a name holds every word of a query. */
export function matcherFor(q: string): (name: string) => boolean {
  const words = q.split(/\s+/).map(nameKey)
  return (name) => words.every((word) => nameKey(name).includes(word))
}

/** Lower is better: the very name, a venue of that name, a name that holds it, a venue's that does, and the rest. */
function scorerFor(q: string): (hit: Hit) => number {
  const [asked, words] = [nameKey(q), q.split(/\s+/).map(nameKey)]
  const matches = (key: string): boolean => words.every((word) => key.includes(word))
  return ({ id, nameKey: name, otherNameKeys, venueKeys }) => {
    const lacksId = id === null ? 0.5 : 0
    const names = [...(name === null ? [] : [name]), ...(otherNameKeys?.split(' ') ?? [])]
    const venues = venueKeys?.split(' ') ?? []
    if (names.includes(asked)) return 3 * lacksId + (name === asked ? 0 : 0.1)
    if (venues.includes(asked)) return 1
    const holder = names.find(matches)
    if (holder !== undefined) return 2 + 3 * lacksId + Math.min(holder.length, 99) / 1000
    return venues.some(matches) ? 3 : 4 + lacksId
  }
}

/** A stretch of the hits for some words, best first, and their number if that is already known. */
export async function rankedHits(
  generation: Generation,
  criteria: Criteria,
  q: string,
  offset: number,
  limit: number,
): Promise<{ hits: Hit[]; total?: number }> {
  const score = scorerFor(q)
  const ranked = (hits: Hit[]): Hit[] =>
    hits
      .map((hit) => ({ hit, score: score(hit) }))
      .sort((a, b) => a.score - b.score)
      .map(({ hit }) => hit)
  const first = await new Hits(generation, criteria).list(0, MOST_RANKED)
  if (first.length < MOST_RANKED) return { hits: ranked(first).slice(offset, offset + limit), total: first.length }

  // The building of that very name may be anywhere among thousands of hits.
  const namesakes = await generation.db
    .selectFrom('registryEntries')
    .select('row')
    .where('nameKey', '=', nameKey(q))
    .where('row', '>', first.at(-1)?.row ?? 0)
    .where(generation.holds)
    .orderBy('row')
    .limit(MOST_RANKED)
    .execute()
  const among = (rows: Array<{ row: number }>, operator: 'in' | 'not in'): Hits => {
    const listed = sql<boolean>`(entry.row + 0) ${sql.raw(operator)} (${sql.join(rows.map(({ row }) => row))})`
    return new Hits(generation, { ...criteria, conditions: [...criteria.conditions, listed] })
  }
  const head = ranked([
    ...first,
    ...(namesakes.length > 0 ? await among(namesakes, 'in').list(0, namesakes.length) : []),
  ])
  const hits = head.slice(offset, offset + limit)
  if (hits.length === limit) return { hits }
  return {
    hits: [...hits, ...(await among(head, 'not in').list(Math.max(0, offset - head.length), limit - hits.length))],
  }
}
