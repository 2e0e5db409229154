import type { BuildingType, Structure } from '../../record.ts'

export type Tags = Record<string, string | undefined>

function byWord<T extends string>(groups: Partial<Record<T, string>>): Map<string, T> {
  return new Map(
    (Object.entries(groups) as [T, string][]).flatMap(([value, words]) =>
      words.split(' ').map((word) => [word, value]),
    ),
  )
}
const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

/** Values of `building`. */
const BUILDINGS = byWord<BuildingType>({
  residential: 'residential apartments house detached semidetached_house terrace dormitory bungalow',
  office: 'office',
  commercial: 'commercial retail supermarket kiosk',
  hotel: 'hotel',
  government: 'government fire_station police',
  institutional: 'public civic',
  education: 'school university college kindergarten',
  culture: 'museum library theatre',
  sports: 'sports_hall sports_centre stadium grandstand gymnasium',
  medical: 'hospital clinic',
  religious: 'religious temple shrine church chapel cathedral mosque synagogue monastery',
  transport: 'train_station transportation parking garage garages hangar',
  industrial: 'industrial warehouse factory manufacture',
  agricultural: 'barn farm_auxiliary greenhouse cowshed stable sty',
  utility: 'service transformer_tower water_tower',
})

/** Uses that take up a whole building, so that their name is its name. Any other shop or office is a tenant. */
export const WHOLE_BUILDING = byWord<BuildingType>({
  commercial: 'mall department_store',
  hotel: 'hotel love_hotel motel hostel guest_house',
  government: 'townhall courthouse police fire_station prison embassy government diplomatic',
  institutional: 'public_building',
  education: 'school university college kindergarten',
  culture: 'museum library theatre arts_centre community_centre conference_centre aquarium',
  sports: 'sports_centre sports_hall stadium',
  medical: 'hospital',
  welfare: 'social_facility nursing_home childcare',
  religious: 'place_of_worship monastery',
  transport: 'station bus_station ferry_terminal parking',
})

const STRUCTURES = byWord<Structure>({
  wood: 'wood timber_frame wood_frame',
  steel: 'steel steel_frame',
  'reinforced-concrete': 'reinforced_concrete',
  masonry: 'masonry brick confined_masonry',
})

export const buildingTypeOf = (tags: Tags, use = ''): BuildingType | undefined => {
  const built = BUILDINGS.get(tags.building ?? '')
  return built && built !== 'institutional' ? built : (WHOLE_BUILDING.get(use) ?? built)
}

/** `building:material` is not used: it describes the cladding. */
export const structureIn = (tags: Tags): Structure | undefined => STRUCTURES.get(tags['building:structure'] ?? '')

const FURNITURE = setOf(`bench vending_machine waste_basket waste_disposal recycling post_box letter_box telephone atm
  drinking_water water_point fountain clock ticket_validator bicycle_rental charging_station parking_entrance
  parking_space smoking_area parcel_locker locker luggage_locker photo_booth taxi shelter information artwork viewpoint
  vacant picnic_table outdoor_seating`)
const OPEN_AIR = setOf(`park garden playground pitch track golf_course dog_park nature_reserve marina parking
  bicycle_parking motorcycle_parking grave_yard camp_site picnic_site zoo theme_park attraction`)
/** Drawn as an area without `building`, these are the grounds around their buildings. */
const GROUNDS = setOf('school university college kindergarten childcare hospital place_of_worship monastery prison')

/** What is done here, in OpenStreetMap's word: `restaurant`, `school`, `books`. */
export function useOf(tags: Tags): string | undefined {
  const use = tags.amenity ?? tags.shop ?? tags.tourism ?? tags.leisure ?? tags.healthcare ?? tags.office ?? tags.craft
  return use ?? (tags.railway === 'station' ? 'station' : undefined)
}

export function venueKindOf(tags: Tags, use: string): string {
  if (use === tags.amenity) return use
  if (use === tags.shop) return 'shop'
  return use === tags.office ? 'office' : use
}

export const isFurniture = (use: string): boolean => FURNITURE.has(use)
export const isOpenAirUse = (use: string, isArea: boolean): boolean => OPEN_AIR.has(use) || (isArea && GROUNDS.has(use))

const NOT_BUILDINGS = setOf('no entrance demolished destroyed razed proposed')
export const isBuilding = (tags: Tags): boolean => tags.building !== undefined && !NOT_BUILDINGS.has(tags.building)

/** Why something that is neither a building nor in use is left out. */
export function reasonToSkip(tags: Tags): string {
  if (tags['building:part'] || tags.entrance || tags.indoor || tags.building === 'entrance') return 'part of a building'
  if (tags.highway || tags.junction) return 'road or path'
  if (tags.railway || tags.public_transport || tags.route) return 'railway or transport route'
  if (tags.place || tags.boundary) return 'place name or boundary'
  if (Object.keys(tags).some((key) => /^(?:disused|demolished|abandoned|was):/.test(key))) return 'closed or demolished'
  return 'not a building or a facility'
}
