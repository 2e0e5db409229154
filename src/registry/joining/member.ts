import { type Address, parseAddress } from '../addresses/index.ts'
import { pointShape, type Shape, shapeOf } from '../geometry/shape.ts'
import type { SourceDescription, SourceRecord } from '../record.ts'
import { listingKey } from './names.ts'

/** The edition of a source that a generation holds. */
export interface Source {
  sourceId: string
  description: SourceDescription
  catalog: { resourceId: string; version: number } | null
  importedAt: string
  /** What the importer needs to read the file again. */
  options?: unknown
}

/** One source's record, ready to be joined. */
export interface Member {
  source: Source
  record: SourceRecord
  /** Names the record across editions of its source. */
  key: string
  shape: Shape | undefined
  address: Address | undefined
  listing: string | undefined
}

export type Located = Member & { shape: Shape }

export const memberKey = (sourceId: string, sourceRecordId: string): string => `record:${sourceId}\t${sourceRecordId}`

export function toMember(source: Source, record: SourceRecord): Member {
  const { name, address: written } = record.fields
  const address = written === undefined ? undefined : parseAddress(written, record.municipalityCode)
  const drawn = record.geometry && shapeOf(record.geometry)
  // A campus or a park is placed by its middle, however far it stretches.
  const shape = drawn && record.kind !== 'building' ? pointShape(drawn.longitude, drawn.latitude) : drawn
  const key = memberKey(source.sourceId, record.sourceRecordId)
  return { source, record, key, shape, address, listing: listingKey(name, address) }
}

export const isLocated = (member: Member): member is Located => member.shape !== undefined
export const hasOutline = (member: Member): member is Located => (member.shape?.areaM2 ?? 0) > 0
export const isPoint = (member: Member): member is Located => member.shape?.areaM2 === 0
export const dateOf = ({ record, source }: Member): string | null => record.date ?? source.description.date
export const identifiersOf = ({ record }: Member): readonly string[] => record.identifiers ?? []

/** A Wikidata item may be a whole station or campus, so it does not name one building as other identifiers do. */
export const isLoose = (identifier: string): boolean => identifier.startsWith('wikidata:')

/** Whatever names this very record, in this edition of its source or another. */
export const keysOf = (member: Member): string[] => [member.key, ...identifiersOf(member).filter((id) => !isLoose(id))]

/** Whether one source, or OpenStreetMap in two extracts, holds these as two things. */
export function areToldApart(a: Member, b: Member): boolean {
  if (a.source === b.source) return true
  const [first, second] = [a, b].map((member) => identifiersOf(member).find((id) => id.startsWith('osm:')))
  return first !== undefined && second !== undefined && first !== second
}
