import type { BuildingRecord, BuildingVenue } from '../../../generated/types.ts'
import type { SourceDescription } from '../record.ts'

type Cell = string | number | boolean | null | undefined
type Column<Row> = [name: string, type: 'VARCHAR' | 'BIGINT' | 'DOUBLE' | 'BOOLEAN', cell: (row: Row) => Cell]

export interface PublishedTable<Row> {
  name: string
  description: string
  columns: Column<Row>[]
}

export interface VenueRow {
  venue: BuildingVenue
  buildingId: string | null
  candidateIds: string[]
}

export interface LinkRow {
  id: string
  source: BuildingRecord['sources'][number]
}

export interface SourceRow {
  sourceId: string
  description: SourceDescription
  catalog: { resourceId: string; version: number } | null
}

const list = (values: string[]): Cell => [...new Set(values)].join(' ') || null
const estimateOf = ({ estimates }: BuildingRecord, field: string): Cell =>
  estimates.find((each) => each.field === field)?.value

export const BUILDINGS: PublishedTable<BuildingRecord> = {
  name: 'buildings',
  description:
    'One row for each building (建物). An empty cell means that no source gives the value. Estimates have columns of their own, and `estimated` lists every field that has one.',
  columns: [
    ['id', 'VARCHAR', ({ id }) => id],
    ['name', 'VARCHAR', ({ fields }) => fields.name],
    ['address', 'VARCHAR', ({ fields }) => fields.address],
    ['type', 'VARCHAR', ({ fields }) => fields.type],
    ['owner', 'VARCHAR', ({ fields }) => fields.owner],
    ['yearBuilt', 'BIGINT', ({ fields }) => fields.yearBuilt],
    ['floorsAbove', 'BIGINT', ({ fields }) => fields.floorsAbove],
    ['floorsBelow', 'BIGINT', ({ fields }) => fields.floorsBelow],
    ['heightM', 'DOUBLE', ({ fields }) => fields.heightM],
    ['structure', 'VARCHAR', ({ fields }) => fields.structure],
    ['floorAreaM2', 'DOUBLE', ({ fields }) => fields.floorAreaM2],
    ['prefecture', 'VARCHAR', ({ area }) => area.prefecture.name],
    ['municipalityCode', 'VARCHAR', ({ area }) => area.ward.code],
    ['ward', 'VARCHAR', ({ area }) => area.ward.name],
    ['machiAza', 'VARCHAR', ({ area }) => area.machiAza.name],
    ['longitude', 'DOUBLE', ({ location }) => location?.longitude],
    ['latitude', 'DOUBLE', ({ location }) => location?.latitude],
    ['estimatedFloorsAbove', 'BIGINT', (building) => estimateOf(building, 'floorsAbove')],
    ['estimatedFloorAreaM2', 'DOUBLE', (building) => estimateOf(building, 'floorAreaM2')],
    ['estimated', 'VARCHAR', ({ estimates }) => list(estimates.map(({ field }) => field))],
    ['sources', 'VARCHAR', ({ sources }) => list(sources.map(({ sourceId }) => sourceId))],
    ['path', 'VARCHAR', ({ path }) => path],
  ],
}

export const VENUES: PublishedTable<VenueRow> = {
  name: 'venues',
  description:
    'Shelters (避難所), facilities (施設), shops and open-air sites. `buildingId` is the `id` of the building that holds one; one that is in none has its `candidateIds`. `hazards` are those that a shelter is designated for.',
  columns: [
    ['buildingId', 'VARCHAR', ({ buildingId }) => buildingId],
    ['name', 'VARCHAR', ({ venue }) => venue.name],
    ['kind', 'VARCHAR', ({ venue }) => venue.kind],
    ['kinds', 'VARCHAR', ({ venue }) => list(venue.kinds)],
    ['hazards', 'VARCHAR', ({ venue }) => list(venue.hazards)],
    ['openAir', 'BOOLEAN', ({ venue }) => venue.openAir],
    ['address', 'VARCHAR', ({ venue }) => venue.address],
    ['longitude', 'DOUBLE', ({ venue }) => venue.location?.longitude],
    ['latitude', 'DOUBLE', ({ venue }) => venue.location?.latitude],
    ['candidateIds', 'VARCHAR', ({ candidateIds }) => list(candidateIds)],
    ['sources', 'VARCHAR', ({ venue }) => list(venue.sources.map(({ sourceId }) => sourceId))],
  ],
}

export const LINKS: PublishedTable<LinkRow> = {
  name: 'source-records',
  description:
    "The bridge from a building's `id` to each source's own record of it, with how they were joined and the fields that it supplies.",
  columns: [
    ['id', 'VARCHAR', ({ id }) => id],
    ['sourceId', 'VARCHAR', ({ source }) => source.sourceId],
    ['sourceRecordId', 'VARCHAR', ({ source }) => source.sourceRecordId],
    ['sourceUrl', 'VARCHAR', ({ source }) => source.sourceUrl],
    ['joinedBy', 'VARCHAR', ({ source }) => source.joinedBy],
    ['fields', 'VARCHAR', ({ source }) => list(source.fields)],
  ],
}

export const SOURCES: PublishedTable<SourceRow> = {
  name: 'sources',
  description:
    'Each source with its licence, and the attribution to give when you use its values. An empty licence was not stated.',
  columns: [
    ['sourceId', 'VARCHAR', ({ sourceId }) => sourceId],
    ['title', 'VARCHAR', ({ description }) => description.title],
    ['kind', 'VARCHAR', ({ description }) => description.kind],
    ['licence', 'VARCHAR', ({ description }) => description.licence],
    ['licenceUrl', 'VARCHAR', ({ description }) => description.licenceUrl],
    ['attribution', 'VARCHAR', ({ description }) => description.attribution],
    ['url', 'VARCHAR', ({ description }) => description.url],
    ['date', 'VARCHAR', ({ description }) => description.date],
    ['resourceId', 'VARCHAR', ({ catalog }) => catalog?.resourceId],
    ['version', 'BIGINT', ({ catalog }) => catalog?.version],
  ],
}

/** A row by its column names. */
export function recordOf<Row>({ columns }: PublishedTable<Row>, row: Row): Record<string, Cell> {
  const record: Record<string, Cell> = {}
  for (const [name, , cell] of columns) record[name] = cell(row) ?? null
  return record
}
