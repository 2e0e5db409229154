import type {
  BuildingProvenance,
  BuildingRecord,
  BuildingSource,
  BuildingVenue,
  FieldProvenance,
  TownSource,
} from '../../../generated/types.ts'
import type { Citation, StoredBuilding, StoredVenue } from '../stored-building.ts'
import type { Found } from './find-building.ts'
import type { Generation } from './generation.ts'

function provenanceOf({ sourceId, sourceRecordId, date }: Citation, generation: Generation): FieldProvenance {
  const { description, catalog, importedAt } = generation.source(sourceId)
  return {
    sourceId,
    sourceRecordId,
    date: date ?? description.date,
    importedAt,
    resourceId: catalog?.resourceId ?? null,
    version: catalog?.version ?? null,
  }
}

export function sourcesOf({ members }: StoredBuilding, generation: Generation): BuildingSource[] {
  return members.map(({ sourceId, sourceRecordId, sourceUrl, date, fields, joinedBy }) => {
    const { description, catalog } = generation.source(sourceId)
    return {
      sourceId,
      sourceRecordId,
      sourceUrl: sourceUrl ?? description.url,
      fields,
      joinedBy,
      title: description.title,
      licence: description.licence,
      licenceUrl: description.licenceUrl,
      attribution: description.attribution,
      date: date ?? description.date,
      resourceId: catalog?.resourceId ?? null,
      version: catalog?.version ?? null,
    }
  })
}

export function townSourceOf({ townWitness }: StoredBuilding, generation: Generation): TownSource | undefined {
  if (!townWitness) return undefined
  const { title, url, licence, attribution } = generation.source(townWitness.sourceId).description
  return { title, sourceUrl: url, licence, attribution }
}

export function toVenue(venue: StoredVenue, generation: Generation): BuildingVenue {
  const { name, kinds, hazards, address, location, openAir } = venue
  const sources = venue.sources.map(({ sourceId, sourceRecordId, sourceUrl }) => {
    const { url, licence, attribution } = generation.source(sourceId).description
    return { sourceId, sourceRecordId, sourceUrl: sourceUrl ?? url, licence, attribution }
  })
  return { name, kind: kinds[0] ?? 'venue', kinds, hazards, address, location, openAir, sources }
}

/** A stored building, with what its sources' current editions say of themselves. */
export function toRecord({ id, building }: Pick<Found, 'id' | 'building'>, generation: Generation): BuildingRecord {
  const { fields } = building
  const provenance: Record<string, FieldProvenance> & BuildingProvenance = {}
  for (const member of building.members) {
    for (const field of member.fields) provenance[field] = provenanceOf(member, generation)
  }
  if (building.townWitness) provenance.machiAza = provenanceOf(building.townWitness, generation)
  return {
    id,
    path: building.path,
    area: building.area,
    location: building.location,
    fields: {
      name: fields.name ?? null,
      address: fields.address ?? null,
      type: fields.type ?? null,
      owner: fields.owner ?? null,
      yearBuilt: fields.yearBuilt ?? null,
      floorsAbove: fields.floorsAbove ?? null,
      floorsBelow: fields.floorsBelow ?? null,
      heightM: fields.heightM ?? null,
      structure: fields.structure ?? null,
      floorAreaM2: fields.floorAreaM2 ?? null,
    },
    otherNames: building.otherNames,
    provenance,
    conflicts: building.conflicts,
    estimates: building.estimates,
    geometry: building.geometry,
    sources: sourcesOf(building, generation),
    venues: building.venues.map((venue) => toVenue(venue, generation)),
    history: building.history.map(({ field, at, from, to, sourceId }) => ({ field, at, from, to, sourceId })),
  }
}
