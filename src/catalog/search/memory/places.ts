import { prepare, type Slots } from '../../../storage/prepared.ts'
import type { SearchField } from '../../../storage/schema/catalog.ts'
import { Column } from './column.ts'
import { placesQuery } from './places-query.ts'
import type { Roster } from './roster.ts'

const DATASETS_AT_ONCE = 200
const ENTRIES_A_PAGE = 4096
export const FIELDS: SearchField[] = ['title', 'tags', 'description', 'file', 'contents', 'summary']

/**
 * Where the words of each search entry are. Files with the same bytes share their entries, which then have several
 * places. There are hundreds of thousands, so a place is an index into flat arrays, in the order of their datasets.
 */
export class Places extends Column {
  /** Its number on the roster. */
  readonly datasets: number[] = []
  /** An index into `FIELDS`. */
  readonly fields: number[] = []
  /** Null for the dataset's own title, tags and description. */
  readonly resourceIds: (string | null)[] = []
  /** 1 in a file that has no text of a document. */
  readonly textless: number[] = []
  readonly #entries: number[] = []
  /** The same entry's place before it, or -1. */
  readonly #twins: number[] = []
  /** Each entry's last place, or -1, in pages by its ID. */
  readonly #lastPlaces: Int32Array[] = []
  /** Each dataset's first place. */
  readonly #starts: number[] = []
  readonly #lookUp

  constructor(roster: Roster) {
    super(roster, DATASETS_AT_ONCE)
    this.#lookUp = prepare(roster.db, (slot: Slots<{ ids: string[] }>) => placesQuery(roster.db, slot('ids')))
  }

  get count(): number {
    return this.#entries.length
  }

  /** The first place of a dataset, which is also where those of the one before it end. */
  startOf(dataset: number): number {
    return this.#starts[dataset] ?? this.count
  }

  /** The entries of the numbers from `from` up to `to` that still stand, unless they are more than `most`. */
  entriesBetween(from: number, to: number, most: number): number[] | undefined {
    const entries: number[] = []
    for (let dataset = from; dataset < to; dataset++) {
      if (this.roster.isSuperseded(dataset, to)) continue
      const [start, end] = [this.startOf(dataset), this.startOf(dataset + 1)]
      if (entries.length + end - start > most) return undefined
      entries.push(...this.#entries.slice(start, end))
    }
    return entries
  }

  /** The places of some entries in the numbers from `from` up to `to`, ascending. */
  ofEntries(entries: number[], from: number, to: number): Int32Array {
    const [start, end] = [this.startOf(from), this.startOf(to)]
    const places: number[] = []
    for (const entry of entries) {
      for (let at = this.#lastPlaceOf(entry); at >= start; at = this.#twins[at] ?? -1) if (at < end) places.push(at)
    }
    return new Int32Array(places).sort()
  }

  protected async read(from: number, to: number): Promise<void> {
    const rows = await this.#lookUp({ ids: this.roster.idsOf(from, to) })
    for (const own of this.byNumber(rows, from, to)) {
      const dataset = this.#starts.push(this.count) - 1
      for (const { entry, resourceId, field, textless } of own) {
        this.datasets.push(dataset)
        this.fields.push(FIELDS.indexOf(field))
        this.resourceIds.push(resourceId)
        this.textless.push(textless)
        this.#twins.push(this.#lastPlaceOf(entry))
        const page = Math.floor(entry / ENTRIES_A_PAGE)
        this.#lastPlaces[page] ??= new Int32Array(ENTRIES_A_PAGE).fill(-1)
        this.#lastPlaces[page][entry % ENTRIES_A_PAGE] = this.#entries.push(entry) - 1
      }
    }
  }

  #lastPlaceOf(entry: number): number {
    return this.#lastPlaces[Math.floor(entry / ENTRIES_A_PAGE)]?.[entry % ENTRIES_A_PAGE] ?? -1
  }
}
