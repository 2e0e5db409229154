import type { Feature, Layout } from '../feature.ts'
import { osmItem } from '../osm/item.ts'
import type { Tags } from '../osm/tags.ts'
import { PUBLISHERS } from '../publishers.ts'
import { place } from '../values/geometry.ts'

const TYPES: Record<string, string> = { n: 'node', w: 'way', r: 'relation' }
const OSM_KEYS = /^(?:building|amenity|building:levels|addr:\w+|other_tags)$/

/** Overpass Turbo writes `way/1`, osmium `w1` or `a2`, GDAL `osm_way_id`, and OSMnx a type beside a number. */
function idOf({ id, properties, geometry }: Feature): string | undefined {
  const written = String(properties['@id'] ?? properties.full_id ?? id ?? properties.id)
  const [, letter = '', number] = /^([nwra])(?:ode\/|ay\/|elation\/)?(\d+)$/.exec(written) ?? []
  // Osmium numbers an area twice its way's ID, or twice its relation's and one.
  if (letter === 'a') return `${Number(number) % 2 ? 'relation' : 'way'}/${Math.floor(Number(number) / 2)}`
  if (number) return `${TYPES[letter]}/${number}`
  if (properties.osm_way_id) return `way/${properties.osm_way_id}`

  const bare = properties.osm_id ?? properties.osmid ?? properties['@id']
  const stated =
    TYPES[String(properties.osm_type ?? properties['@type'] ?? properties.element_type ?? properties.element).charAt(0)]
  if (stated) return `${stated}/${bare ?? properties.id}`
  if (!bare) return undefined
  if (Object(geometry).type === 'Point') return `node/${bare}`
  return 'osm_way_id' in properties ? `relation/${bare}` : `way/${bare}`
}

function tagsOf({ properties }: Feature): Tags {
  const tags: Tags = {}
  const flat = typeof properties.tags === 'object' ? { ...properties, ...properties.tags } : properties
  for (const key in flat) {
    const value = flat[key]
    if (value !== '' && (typeof value === 'string' || typeof value === 'number')) tags[key] = String(value)
  }
  // GDAL packs the rarer tags into one string.
  for (const [, key = '', value] of tags.other_tags?.matchAll(/"([^"]+)"=>"([^"]*)"/g) ?? []) tags[key] = value
  return tags
}

/** OpenStreetMap as GeoJSON. */
export const osmExport: Layout = ({ features, headings, area, project }) => {
  const isTagged = headings.some((heading) => OSM_KEYS.test(heading))
  const recognised = features.some((feature) => {
    const id = idOf(feature)
    return feature.geometry && (isTagged ? id || tagsOf(feature).building === 'yes' : id && id === feature.id)
  })
  if (!recognised) return undefined
  return {
    description: PUBLISHERS.osm,
    start: () => (feature, number) => {
      const tags = tagsOf(feature)
      const thing = { id: idOf(feature) ?? `feature/${number}`, tags, timestamp: tags['@timestamp'] ?? tags.timestamp }
      return osmItem(thing, () => place(asArea(feature.geometry), project), area)
    },
  }
}

/** Some exporters write a closed way as a line. */
function asArea(geometry: unknown): unknown {
  const { type, coordinates } = Object(geometry)
  const isClosed =
    type === 'LineString' && Array.isArray(coordinates) && String(coordinates[0]) === String(coordinates.at(-1))
  return isClosed ? { type: 'Polygon', coordinates: [coordinates] } : geometry
}
