import type { Operation } from '../../context/context.ts'
import { municipalityByName } from '../addresses/index.ts'
import { ownerKey } from '../search/entries.ts'
import { type Generation, readRegistry } from './generation.ts'
import { toSummary } from './summaries.ts'
import { keptPlacesIn } from './tallies.ts'

const PAGE_SIZE = 1000
const MOST_OWNERS_NAMED = 20

/** 札幌市 may be written 北海道札幌市, by the caller or by the source. */
function spellingsOf(name: string): string[] {
  const place = municipalityByName(name)
  return [name, ...(place ? [place.name, place.prefecture.name + place.name] : [])].map(ownerKey)
}

async function whyEmpty({ db, holds }: Generation, ownershipLoaded: boolean): Promise<string> {
  if (!ownershipLoaded)
    return 'No source of ownership is loaded, so this does not mean that the owner has no buildings.'
  const owners = await db
    .selectFrom('registryEntries')
    .select('ownerKey')
    .distinct()
    .where('ownerKey', 'is not', null)
    .where(holds)
    .orderBy('ownerKey')
    .limit(MOST_OWNERS_NAMED)
    .execute()
  const named = owners.map((row) => row.ownerKey).join(', ')
  return `No loaded source names this owner. Only public bodies are recorded, among them: ${named}.`
}

export const getOwnerPortfolio: Operation<'getOwnerPortfolio'> = ({ name, page }, { db }) =>
  readRegistry(db, async (generation) => {
    const owned = db.selectFrom('registryEntries').where('ownerKey', 'in', spellingsOf(name)).where(generation.holds)
    const { total } = await owned.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const offset = Math.min((page - 1) * PAGE_SIZE, total)
    const rows = await owned.select(['id', 'summary']).orderBy('id').offset(offset).limit(PAGE_SIZE).execute()
    const ownershipLoaded = (await keptPlacesIn(generation)).some((prefecture) => prefecture.withOwner > 0)
    return {
      owner: name,
      items: await Promise.all(rows.map((row) => toSummary(generation, row))),
      page,
      pageSize: PAGE_SIZE,
      total,
      ownershipLoaded,
      notes: total === 0 ? [await whyEmpty(generation, ownershipLoaded)] : [],
    }
  })
