import type {
  BuildingArea,
  BuildingChange,
  BuildingVenue,
  FieldConflict,
  FieldEstimate,
  MapLocation,
} from '../../generated/types.ts'
import type { JoinedBy } from './joining/buildings.ts'
import type { RelationKind } from './joining/relations.ts'
import type { BuildingFields, Geometry } from './record.ts'

// How the ledger holds a building. It names sources and leaves their licences and versions to be added when it is
// read, so a new edition rewrites only the buildings that it changes.

export interface Citation {
  sourceId: string
  sourceRecordId: string
  sourceUrl?: string
  /** The record's own, where it has one. */
  date?: string
}

export interface StoredMember extends Citation {
  identifiers?: string[]
  joinedBy: JoinedBy
  /** The fields that have its value. */
  fields: string[]
}

export type StoredVenue = Omit<BuildingVenue, 'kind' | 'sources'> & { otherNames: string[]; sources: Citation[] }

export interface StoredChange extends BuildingChange {
  /** The source of the old value, so that purging it can erase the value. */
  formerSourceId?: string
}

/** What the sources say now. */
export interface BuildingFacts {
  area: BuildingArea
  townWitness?: Citation
  location: MapLocation | null
  geometry: Geometry | null
  footprintM2: number
  fields: BuildingFields
  otherNames: string[]
  members: StoredMember[]
  conflicts: FieldConflict[]
  estimates: FieldEstimate[]
  venues: StoredVenue[]
  /** Each names the other building by the key of its lead record. */
  relations: Array<{ kind: RelationKind; lead: string }>
  /** The key of its own lead record, if another building or a venue refers to it. */
  lead?: string
}

/** What stays with an ID, even once it is retired. */
export interface Lineage {
  /** The generation that gave the ID. */
  born: number
  path: string
  members: StoredMember[]
  history: StoredChange[]
}

export type StoredBuilding = BuildingFacts & Lineage

/** A facility in no building. */
export interface StoredUnplaced {
  venue: StoredVenue
  area?: BuildingArea
  candidates: Array<{ lead: string; distanceM: number }>
}

export const isCurrent = (building: Lineage): building is StoredBuilding => 'fields' in building

export const supplierOf = ({ members }: Pick<Lineage, 'members'>, field: string): StoredMember | undefined =>
  members.find((member) => member.fields.includes(field))
