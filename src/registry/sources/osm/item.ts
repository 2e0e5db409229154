import { parseAddress } from '../../addresses/index.ts'
import type { OtherNames, SourceItem, SourceRecord } from '../../record.ts'
import { skip } from '../feature.ts'
import { defined, measuresOf, textOf, unlessEmpty } from '../values/cells.ts'
import type { Placed } from '../values/geometry.ts'
import { publicOwner } from '../values/owners.ts'
import { isInsideBuilding } from '../values/vocabulary.ts'
import { addressIn } from './address.ts'
import {
  buildingTypeOf,
  isBuilding,
  isFurniture,
  isOpenAirUse,
  reasonToSkip,
  structureIn,
  type Tags,
  useOf,
  venueKindOf,
  WHOLE_BUILDING,
} from './tags.ts'

export interface OsmThing {
  /** `way/54500467`. */
  id: string
  tags: Tags
  /** When it was last edited. */
  timestamp?: string
  /** The way that draws a building relation. */
  outlineId?: string
}

const OSM_ID = /^(?:node|way|relation)\/\d+$/
const BUILDING_NAME = /(?:ビル|ビルディング|ビルヂング|タワー|会館|本館|別館|新館|号館|棟|building|bldg\.?|tower)$/i
const COMPANY = /(?:株式|有限|合同)会社|[(（][株有][)）]|[㈱㈲]/

const nameIn = (tags: Tags): string | undefined => textOf(tags.name ?? tags['name:ja'] ?? tags['name:en'])

function otherNames(tags: Tags, name: string | undefined): OtherNames | undefined {
  if (!name) return undefined
  const keys = ['name:ja', 'name:en', 'alt_name', 'alt_name:ja', 'official_name', 'short_name', 'old_name']
  const others = new Set(keys.flatMap((key) => tags[key]?.split(';').flatMap((each) => textOf(each) ?? []) ?? []))
  others.delete(name)
  return unlessEmpty({
    kana: textOf(tags['name:ja-Hira'] ?? tags['name:ja_kana'] ?? tags['name:ja-Kana']),
    romaji: textOf(tags['name:ja-Latn'] ?? tags['name:ja_rm']),
    others: others.size > 0 ? [...others] : undefined,
  })
}

/** Mappers often put a ground-floor shop's tags on the whole outline. Its name is not the building's. */
function describesTenant(tags: Tags, use: string | undefined, name: string): boolean {
  if (BUILDING_NAME.test(name)) return false
  if (use) return !WHOLE_BUILDING.has(use) && !isOpenAirUse(use, false) && use !== 'toilets'
  return Boolean(tags.cuisine) || COMPANY.test(name) || isInsideBuilding(tags['addr:housenumber'] ?? '')
}

/**
 * The use of a named point that is tagged as a building but marks an occupant. A bulk import put `building=public` on
 * thousands of agencies' offices, often several to a tower.
 */
function useOfPin(tags: Tags, use: string | undefined, name: string): string | undefined {
  if (use) return use
  const isInside = tags.level ?? tags['addr:floor']
  const isDescribed = BUILDING_NAME.test(name) || tags['building:levels'] || tags.height
  const type = buildingTypeOf(tags)
  const isPublic = type === 'institutional' || type === 'government'
  if (isInside || ((isPublic || !type) && !isDescribed)) return isPublic ? 'public-facility' : 'facility'
  return undefined
}

function asBuilding(tags: Tags, use: string | undefined): Pick<SourceRecord, 'fields' | 'names' | 'venue'> {
  const written = nameIn(tags)
  const isTenant = written !== undefined && describesTenant(tags, use, written)
  const name = (isTenant ? undefined : written) ?? textOf(tags['building:name'] ?? tags['addr:housename'])
  return {
    fields: {
      name,
      type: buildingTypeOf(tags, use),
      owner: isTenant ? undefined : publicOwner(tags['owner:ja'] ?? tags.owner),
      structure: structureIn(tags),
      ...measuresOf({
        // Beside a use, `start_date` may be the day that the shop or school opened.
        yearBuilt: tags['building:start_date'] ?? (use || isTenant ? undefined : tags.start_date),
        floorsAbove: tags['building:levels'],
        floorsBelow: tags['building:levels:underground'],
        heightM: tags.height,
      }),
    },
    names: isTenant ? undefined : otherNames(tags, written),
    venue: isTenant
      ? { kind: use ? venueKindOf(tags, use) : COMPANY.test(written) ? 'office' : 'shop', name: written }
      : undefined,
  }
}

/** Whether an element is worth the work of finding its coordinates. */
export function isWanted(tags: Tags): boolean {
  const use = useOf(tags)
  return isBuilding(tags) || (use !== undefined && !isFurniture(use) && nameIn(tags) !== undefined)
}

/** Judges one tagged element. `locate` is called only for those that are kept. */
export function osmItem({ id, tags, timestamp, outlineId }: OsmThing, locate: () => Placed, area?: string): SourceItem {
  const use = useOf(tags)
  if (!isWanted(tags)) return skip(id, use ? (isFurniture(use) ? 'street furniture' : 'no name') : reasonToSkip(tags))
  const { geometry, repair } = locate()
  if (!geometry) return skip(id, repair ? 'coordinates outside Japan' : 'outline missing or not closed')

  const isNode = id.startsWith('node/')
  const name = nameIn(tags)
  const pinned = isNode && name !== undefined ? useOfPin(tags, use, name) : undefined
  const venueUse = isBuilding(tags) ? pinned : use
  const own = venueUse
    ? { fields: { name }, names: otherNames(tags, name), venue: { kind: venueKindOf(tags, venueUse) } }
    : asBuilding(tags, use)
  const isTenants = !venueUse && own.venue !== undefined
  const identifiers = [
    ...[id, outlineId ?? ''].filter((each) => OSM_ID.test(each)).map((each) => `osm:${each}`),
    ...(tags.wikidata && !isTenants ? [`wikidata:${tags.wikidata}`] : []),
    ...(tags['ref:MLIT_PLATEAU'] ? [`plateau:${tags['ref:MLIT_PLATEAU']}`] : []),
  ]
  const address = addressIn(tags)
  const stated = address ?? (tags['addr:city'] && `${tags['addr:province'] ?? ''}${tags['addr:city']}`)
  const outdoors = venueUse && isOpenAirUse(venueUse, !isNode) ? 'site' : 'venue'
  return defined<SourceRecord>({
    kind: venueUse ? outdoors : 'building',
    sourceRecordId: id,
    sourceUrl: OSM_ID.test(id) ? `https://www.openstreetmap.org/${id}` : undefined,
    date: timestamp?.match(/^\d{4}-\d\d-\d\d/)?.[0],
    identifiers: identifiers.length > 0 ? identifiers : undefined,
    municipalityCode: (stated ? parseAddress(stated, area).municipality?.code : undefined) ?? area,
    geometry,
    ...own,
    fields: defined({ ...own.fields, address }),
    repair,
  })
}
