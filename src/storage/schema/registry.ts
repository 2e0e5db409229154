import type { Generated } from 'kysely'

type Flag = 0 | 1
/** Text that holds JSON. */
type Json = string

/** A row that readers see in the generations from `since` up to, but not including, `until`. */
interface Versioned {
  /** The area whose build wrote it. */
  area: string
  since: number
  until: number | null
}

/** Bounds in units of 0.00001°, which keep an index small. Null for a thing without coordinates. */
export interface Bounds {
  west: number | null
  south: number | null
  east: number | null
  north: number | null
}

/** The one row that says what readers see. */
interface StateTable {
  generation: number
  /** What the workers of a build need to know. It is set until the build is published or undone. */
  build: Json | null
  /** The last ID number given in each prefecture, and the last row number. */
  counters: Json
  /** The rules of precedence that the publisher set. */
  precedence: Json
}

export interface EditionTable {
  id: Generated<number>
  sourceId: string
  source: Json
  /** What staging counted. */
  intake: Json | null
  /** Whether the next generation should hold it. */
  wanted: Flag
  /** Whether the current generation does. */
  published: Flag
}

export interface RecordTable extends Bounds {
  row: number
  edition: number
  area: string
  record: Json
}

/** Where an edition has records: a row for each area and municipality. */
export interface CoverageTable extends Bounds {
  edition: number
  area: string
  municipality: string | null
  /** Towns, and identifiers without coordinates, can matter anywhere in the municipality. */
  holds: 'records' | 'towns' | 'identifiers'
}

/** Every ID ever given, with its history. Primary data. */
export interface LedgerTable extends Versioned, Bounds {
  row: number
  id: string
  retired: Flag
  successor: string | null
  building: Json
}

/** An area of the build in progress. */
interface TaskTable {
  area: string
  offMap: Flag
  /** Whether no other area may be built beside it. */
  alone: Flag
  done: Flag
  /** The name of the lease of the worker that is building it. */
  worker: string | null
  handovers: Json
  fates: Json | null
}

/** Primary data. */
interface CorrectionTable {
  id: Generated<number>
  correction: Json
  applied: Flag
}

/** What a search reads: a building, or a venue that is in none. Its key is also the text index's. */
export interface EntryTable extends Versioned {
  row: number
  /** Null for a venue. */
  id: string | null
  /** The key of the building's lead record, if others refer to it: they may be built before it has an ID. */
  lead: string | null
  band: number | null
  longitude: number | null
  latitude: number | null
  yearBuilt: number | null
  heightM: number | null
  nameKey: string | null
  /** For ranking: the keys of its other names, and of its venues' names, with a space between each. */
  otherNameKeys: string | null
  venueKeys: string | null
  ownerKey: string | null
  summary: Json
}

/** One area's share of the buildings of a prefecture, municipality or town. */
export interface TallyTable extends Versioned {
  place: string
  parent: string
  slug: string
  name: string | null
  code: string | null
  kana: string | null
  buildings: number
  withType: number
  withYearBuilt: number
  withHeightM: number
  withOwner: number
  withLocation: number
}

export interface RegistryTables {
  registryState: StateTable
  /** The catalog versions that were imported as sources, and how to read them. Primary data. */
  registryFiles: { resourceId: string; version: number; sourceId: string; origin: string; options: Json; removed: Flag }
  registryEditions: EditionTable
  registryRecords: RecordTable
  /** Finds the records that can match without being near: by name and town, or by an identifier alone. */
  registryRecordKeys: { key: string; record: number; edition: number; area: string }
  registryTowns: { edition: number; municipality: string | null; area: string; town: Json }
  registryCoverage: CoverageTable
  registryTasks: TaskTable
  registryLedger: LedgerTable
  /** Finds the IDs that a record without an outline has had. Primary data. */
  registryLedgerKeys: { key: string; id: string }
  registryCorrections: CorrectionTable
  /** Every slug that a town has had. None passes to another town, so old paths keep their meaning. Primary data. */
  registrySlugs: { parent: string; slug: string; place: string }
  registryEntries: EntryTable
  registryTallies: TallyTable
  /** The records without coordinates that joined something on the map. */
  registryAdoptions: Versioned & { record: number; origin: string }
}
