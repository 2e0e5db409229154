import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { Context } from '../../context/context.ts'
import { changeStamp } from '../../storage/change-stamp.ts'
import type { Database } from '../../storage/database.ts'
import { listOf } from '../../storage/lists.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { Term } from '../../text/tokens.ts'
import { visibleDatasets, visibleResources } from '../access.ts'
import { isShownDescription } from '../descriptions/shown.ts'
import { catalogText } from './entries.ts'
import { type DatasetFilters, filePasses, passes } from './filters.ts'

/** Where the words of a search entry are. Files with the same bytes share their entries. */
export interface Place {
  datasetId: string
  titleLength: number
  /** Null for the dataset's own title, tags and description. */
  resourceId: string | null
  field: SearchField
}

/** Each is one short read. */
const ENTRIES_AT_ONCE = 1000

/** The places of some entries, in what the viewer can see now: old versions are in the index too. */
function lookUp({ db, viewer, models }: Context, ids: number[], filters: DatasetFilters) {
  const entries = db.selectFrom('searchEntries').where('id', 'in', listOf(db, ids)).select(['id', 'ownerId', 'field'])
  // With the owner as an expression, SQLite has to start from the entries. It would otherwise scan every file.
  const of = (...fields: SearchField[]) =>
    sql<{ id: number; owner: string; field: SearchField }>`(select id, "ownerId" || '' as owner, field from found
      where field in (${sql.join(fields)}))`.as('entry')
  const titleLength = sql<number>`length(datasets.title)`.as('titleLength')
  const columns = ['entry.id', 'datasets.id as datasetId', titleLength, 'entry.field'] as const
  const files = visibleResources(db, viewer).where(filePasses(filters))

  const inDatasets = visibleDatasets(db, viewer)
    .where(passes(filters))
    .innerJoin(of('title', 'tags', 'description'), 'entry.owner', 'datasets.id')
    .select([...columns, sql<string | null>`null`.as('resourceId')])
  const inFiles = [
    files.innerJoin(of('file'), 'entry.owner', 'resources.id'),
    files.innerJoin(of('contents'), 'entry.owner', 'versions.readingId'),
  ].map((query) => query.select([...columns, 'resources.id as resourceId']))
  const inDescriptions = () =>
    files
      .innerJoin('descriptions', (join) => join.on(isShownDescription()))
      .innerJoin(of('summary'), 'entry.owner', 'descriptions.id')
      .select([...columns, 'resources.id as resourceId'])

  return db
    .with(
      (cte) => cte('found').materialized(),
      () => entries,
    )
    .selectFrom(inDatasets.unionAll(models.writer ? [...inFiles, inDescriptions()] : inFiles).as('places'))
    .selectAll()
    .execute()
}

type PlacesByEntry = Map<number, Place[]>

/** Looking up a common word's places costs far more than finding its entries, so they are kept until the next write. */
const remembered = new WeakMap<Database, { stamp: string; views: LRUCache<string, PlacesByEntry> }>()

async function knownPlaces({ db, viewer, models }: Context, filters: DatasetFilters): Promise<PlacesByEntry> {
  const stamp = await changeStamp(db)
  let memory = remembered.get(db)
  if (memory?.stamp !== stamp) {
    memory = { stamp, views: new LRUCache({ max: 8, memoMethod: () => new Map() }) }
    remembered.set(db, memory)
  }
  return memory.views.memo(JSON.stringify([viewer, filters, models.writer?.name]))
}

/** A function that gives every place that holds a word, among the datasets that the viewer sees and the filters pass. */
export async function placeFinder(
  context: Context,
  filters: DatasetFilters,
): Promise<(term: Term) => Promise<Place[]>> {
  const { db } = context
  const known = await knownPlaces(context, filters)
  return async (term) => {
    // One value crosses from the database far faster than a row for each ID.
    const { list } = await db
      .selectFrom(catalogText(db).matching([term]).as('matches'))
      .select(sql<string | null>`string_agg(cast(id as text), ',')`.as('list'))
      .executeTakeFirstOrThrow()
    const ids: number[] = JSON.parse(`[${list ?? ''}]`)
    const unknown = ids.filter((id) => !known.has(id))
    while (unknown.length > 0) {
      const some = unknown.splice(-ENTRIES_AT_ONCE)
      const rows = await lookUp(context, some, filters)
      for (const id of some) known.set(id, [])
      for (const row of rows) known.get(row.id)?.push(row)
      if (unknown.length > 0) await nextTurn()
    }
    const places: Place[] = []
    for (const id of ids) for (const place of known.get(id) ?? []) places.push(place)
    return places
  }
}
