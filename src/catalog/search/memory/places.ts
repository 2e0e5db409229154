import { type Expression, type SqlBool, sql } from 'kysely'
import { operator } from '../../../context/viewer.ts'
import type { Database } from '../../../storage/database.ts'
import { listOf } from '../../../storage/lists.ts'
import { prepare, type Slots } from '../../../storage/prepared.ts'
import type { SearchField } from '../../../storage/schema/catalog.ts'
import { isListedToAll, listedResources, visibleResources } from '../../access.ts'
import { isShownDescription } from '../../descriptions/shown.ts'
import { hasText } from '../filters.ts'
import { Column } from './column.ts'
import type { Roster } from './roster.ts'

/** Where the words of a search entry are. Files with the same bytes share their entries. */
export interface Place {
  entry: number
  /** Its number on the roster. */
  dataset: number
  /** Null for the dataset's own title, tags and description. */
  resourceId: string | null
  field: SearchField
  /** True in a file that has no text of a document. */
  isTextless: boolean
}

const DATASETS_AT_ONCE = 200
const FIELDS: SearchField[] = ['title', 'tags', 'description', 'file', 'contents', 'summary']

/** The entries of some datasets as they are now. Those of old versions are in the text index too. */
export function placesQuery(db: Database, ids: Expression<string[]>) {
  const inDatasets = (column: string) => sql<SqlBool>`${sql.ref(column)} in ${listOf(db, ids)}`
  const entry = ['searchEntries.id as entry', 'searchEntries.field'] as const
  const textless = sql<number>`case when ${hasText()} then 0 else 1 end`.as('textless')
  const ofFile = [...entry, 'resources.datasetId', 'resources.id as resourceId', textless] as const
  const files = visibleResources(db, operator).where(inDatasets('datasets.id'))

  const own = db
    .selectFrom('searchEntries')
    .where(inDatasets('ownerId'))
    .select([
      ...entry,
      'ownerId as datasetId',
      sql<string | null>`null`.as('resourceId'),
      sql<number>`0`.as('textless'),
    ])
  const names = listedResources(db, operator)
    .where(inDatasets('datasets.id'))
    .where(isListedToAll)
    .innerJoin('searchEntries', 'searchEntries.ownerId', 'resources.id')
  const contents = files.innerJoin('searchEntries', 'searchEntries.ownerId', 'versions.readingId')
  const summaries = files
    .innerJoin('descriptions', (join) => join.on(isShownDescription()))
    .innerJoin('searchEntries', 'searchEntries.ownerId', 'descriptions.id')
  return db
    .selectFrom(own.unionAll([names.select(ofFile), contents.select(ofFile), summaries.select(ofFile)]).as('places'))
    .selectAll()
}

/** Every place in the catalog. */
export class Places extends Column {
  /** In the order of their datasets. */
  readonly all: Place[] = []
  /** For each dataset, where its places start. */
  readonly #starts: number[] = []
  /** The index of each entry's last place, and for each place that of the same entry's place before it, or -1. */
  readonly #lastOf = new Map<number, number>()
  readonly #twins: number[] = []
  readonly #lookUp

  constructor(roster: Roster) {
    super(roster, DATASETS_AT_ONCE)
    this.#lookUp = prepare(roster.db, (slot: Slots<{ ids: string[] }>) => placesQuery(roster.db, slot('ids')))
  }

  /** The entries of the numbers from `from` up to `to` that still stand, unless they are more than `most`. */
  entriesBetween(from: number, to: number, most: number): number[] | undefined {
    const entries: number[] = []
    for (let dataset = from; dataset < to; dataset++) {
      if (this.roster.isSuperseded(dataset, to)) continue
      const [start = 0, end = this.all.length] = [this.#starts[dataset], this.#starts[dataset + 1]]
      if (entries.length + end - start > most) return undefined
      entries.push(...this.all.slice(start, end).map(({ entry }) => entry))
    }
    return entries
  }

  /** The indexes of some entries' places in the numbers from `from` up to `to`, ascending. */
  indexesOf(entries: number[], from: number, to: number): Int32Array {
    const [start = 0, end = this.all.length] = [this.#starts[from], this.#starts[to]]
    const indexes: number[] = []
    for (const entry of entries) {
      for (let at = this.#lastOf.get(entry) ?? -1; at >= start; at = this.#twins[at] ?? -1)
        if (at < end) indexes.push(at)
    }
    return new Int32Array(indexes).sort()
  }

  protected async read(from: number, to: number): Promise<void> {
    const rows = await this.#lookUp({ ids: this.roster.idsOf(from, to) })
    for (const own of this.byNumber(rows, from, to)) {
      const dataset = this.#starts.push(this.all.length) - 1
      for (const { entry, resourceId, field: text, textless } of own) {
        // Each row brings a string of its own, and there are hundreds of thousands.
        const field = FIELDS.find((each) => each === text) ?? text
        this.#twins.push(this.#lastOf.get(entry) ?? -1)
        this.#lastOf.set(entry, this.all.push({ entry, dataset, resourceId, field, isTextless: textless === 1 }) - 1)
      }
    }
  }
}
