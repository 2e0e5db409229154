// The plain data that every reader of a source yields, and that the build consumes.
// All of it survives JSON, and a value that the source does not give is absent: never null, empty or a placeholder.

/** Longitude and latitude in WGS 84. */
export type Position = [number, number]
export type Point = { type: 'Point'; coordinates: Position }
/** Rings are closed and have at least four positions; the first of a polygon is its outside. */
export type Outline =
  { type: 'Polygon'; coordinates: Position[][] } | { type: 'MultiPolygon'; coordinates: Position[][][] }
export type Geometry = Point | Outline

export const BUILDING_TYPES = [
  'residential',
  'office',
  'commercial',
  'hotel',
  'mixed-use',
  'government',
  'education',
  'culture',
  'sports',
  'medical',
  'welfare',
  'religious',
  'transport',
  'industrial',
  'agricultural',
  'utility',
  /** Schools, hospitals, museums and the like, where the source has one class for them all. */
  'institutional',
] as const
export type BuildingType = (typeof BUILDING_TYPES)[number]

export const STRUCTURES = [
  'wood',
  'steel',
  'light-steel',
  'reinforced-concrete',
  'steel-reinforced-concrete',
  /** Reinforced or steel-reinforced concrete, where the source does not say which. */
  'concrete',
  'masonry',
  'non-wood',
  'mixed',
] as const
export type Structure = (typeof STRUCTURES)[number]

/** For a broad value, the narrower ones that agree with it. Such a pair is no conflict. */
export const NARROWER: Readonly<Record<string, readonly string[]>> = {
  institutional: ['government', 'education', 'culture', 'sports', 'medical', 'welfare', 'religious'],
  'mixed-use': ['residential', 'office', 'commercial', 'hotel'],
  concrete: ['reinforced-concrete', 'steel-reinforced-concrete'],
  'non-wood': ['steel', 'light-steel', 'reinforced-concrete', 'steel-reinforced-concrete', 'concrete', 'masonry'],
  steel: ['light-steel'],
}

export const HAZARDS = [
  'flood',
  'landslide',
  'storm-surge',
  'earthquake',
  'tsunami',
  'fire',
  'inland-flood',
  'volcano',
] as const
export type Hazard = (typeof HAZARDS)[number]

export interface BuildingFields {
  name?: string
  /** As the source wrote it. Compare addresses through `parseAddress`. */
  address?: string
  type?: BuildingType
  /** Always a public body, and only where the source or its mapping says that it owns the building. */
  owner?: string
  yearBuilt?: number
  floorsAbove?: number
  floorsBelow?: number
  heightM?: number
  structure?: Structure
  floorAreaM2?: number
}

/** Names that a search should find, beside `fields.name`. */
export interface OtherNames {
  kana?: string
  romaji?: string
  others?: string[]
}

export interface Venue {
  /** `shelter`, `emergency-site`, `public-facility`, or OpenStreetMap's word: `restaurant`, `school`, `shop`. */
  kind: string
  /** The disasters for which a shelter is designated. */
  hazards?: Hazard[]
}

export interface SourceRecord {
  /**
   * A `building` gets an ID; its geometry is an outline, a point or absent. A `venue` lies inside a building, and has
   * no fields but name and address. A `site` is in the open air, and belongs to no building.
   */
  kind: 'building' | 'venue' | 'site'
  /** The source's own (`13113-bldg-5961`, `way/54500467`). A list without IDs gets one made from name and address. */
  sourceRecordId: string
  sourceUrl?: string
  /** When this record was surveyed or last edited: a year or an ISO date. Otherwise the source's date holds. */
  date?: string
  /** Identifiers of this very thing that other sources may share: `plateau:…`, `osm:way/…`, `wikidata:Q…`, `gsi:…`. */
  identifiers?: string[]
  /** Five digits. It may be a designated city (01100) where the source does not name the ward. */
  municipalityCode?: string
  geometry?: Geometry
  fields: BuildingFields
  names?: OtherNames
  /** PLATEAU's own town code. Buildings that share it share a town; it is not an Address Base Registry ID. */
  townGroup?: string
  /** On every venue and site. On a building, a tenant that the source drew as the whole outline, with its name. */
  venue?: Venue & { name?: string }
  /** What the reader corrected, for the report. */
  repair?: 'swapped-coordinates' | 'unusable-coordinates'
}

export interface Town {
  kind: 'town'
  sourceRecordId: string
  /** Absent when neither the file nor `--area` names one. */
  municipalityCode?: string
  /** In the official spelling, with the chōme in kanji: 丸の内一丁目. Compare names through `townKey`. */
  name: string
  kana?: string
  /** As the source gives it, with the chōme: `Marunouchi 1`. */
  romaji?: string
  /** The Address Base Registry's seven digits. */
  townId?: string
  /** A representative point, or the boundary. */
  geometry?: Geometry
}

export interface Skip {
  kind: 'skip'
  sourceRecordId: string
  /** A short phrase from a small set, by which the report counts: `road or path`, `no name`. */
  reason: string
}

export type SourceItem = SourceRecord | Town | Skip

export type SourceKind = 'plateau' | 'osm' | 'shelters' | 'facilities' | 'register' | 'towns' | 'mapped'

export interface SourceDescription {
  kind: SourceKind
  /** How the file is written: `CityGML`, `GeoJSON`, `OSM PBF`, `table`. */
  format: string
  title: string
  /** Null when neither the kind of file nor a mapping tells. */
  licence: string | null
  licenceUrl: string | null
  attribution: string
  url: string | null
  /** Set by a mapping, from 0 to 100: the higher wins a field. Null leaves it to the rules for the kind. */
  rank: number | null
  /** A year or an ISO date, when the file or its mapping states one. */
  date: string | null
}
