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
  /** The place of the same entry that was read before this one. */
  twin: Place | undefined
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
  readonly #all: Place[] = []
  /** For each dataset, where its places start. */
  readonly #starts: number[] = []
  readonly #byEntry = new Map<number, Place>()
  readonly #lookUp

  constructor(roster: Roster) {
    super(roster, DATASETS_AT_ONCE)
    this.#lookUp = prepare(roster.db, (slot: Slots<{ ids: string[] }>) => placesQuery(roster.db, slot('ids')))
  }

  get count(): number {
    return this.#all.length
  }

  /** Those of the numbers from `from` up to `to`, unless they are more than `most`. */
  between(from: number, to: number, most: number): Place[] | undefined {
    const [start = 0, end = this.count] = [this.#starts[from], this.#starts[to]]
    return end - start > most ? undefined : this.#all.slice(start, end)
  }

  ofEntries(entries: number[]): Place[] {
    const places: Place[] = []
    for (const entry of entries)
      for (let place = this.#byEntry.get(entry); place; place = place.twin) places.push(place)
    return places
  }

  protected async read(from: number, to: number): Promise<void> {
    const rows = await this.#lookUp({ ids: this.roster.idsOf(from, to) })
    for (const own of this.byNumber(rows, from, to)) {
      const dataset = this.#starts.push(this.count) - 1
      for (const { entry, resourceId, field: text, textless } of own) {
        // Each row brings a string of its own, and there are hundreds of thousands.
        const field = FIELDS.find((each) => each === text) ?? text
        const place = { entry, dataset, resourceId, field, isTextless: textless === 1, twin: this.#byEntry.get(entry) }
        this.#byEntry.set(entry, place)
        this.#all.push(place)
      }
    }
  }
}
