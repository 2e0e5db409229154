import { createReadStream } from 'node:fs'
import { attribute, streamXml, type XmlHandler } from '../../../formats/xml.ts'
import type { Feature, FeatureSet, Properties } from '../feature.ts'

/** East, north and height. */
type Ring = number[][]
type Surfaces = Map<string, Ring[][]>

/** Where a footprint can come from, best first. The roof edge is what aerial surveys, and so most maps, draw. */
const FOOTPRINTS = ['lod0RoofEdge', 'lod0FootPrint', 'lod1Solid', 'GroundSurface']
/** What a building holds that has attributes of its own, or shapes that a footprint does not need. */
const PASSED_OVER =
  /^(?:lod[2-4]Solid|(?:Roof|Wall|Closure|Outer\w+)Surface|\w+Installation|interiorRoom|appearance|genericAttributeSet|\w+RiskAttribute)$/

/** Japan's coordinate systems all put north first. */
function ringOf(text: string, dimensions: number): Ring {
  const numbers = text.trim().split(/\s+/)
  const ring: Ring = []
  for (let at = 0; at + dimensions <= numbers.length; at += dimensions) {
    ring.push([Number(numbers[at + 1]), Number(numbers[at]), dimensions > 2 ? Number(numbers[at + 2]) : 0])
  }
  return ring
}

/** A solid's floors are its level faces at its lowest height. */
function floorsOf(faces: Ring[][]): Ring[][] {
  const tops = faces.map(([outer = []]) => outer.reduce((top, [, , height = 0]) => Math.max(top, height), -Infinity))
  const lowest = tops.reduce((a, b) => Math.min(a, b), Infinity)
  return faces.filter((_, index) => (tops[index] ?? Infinity) < lowest + 0.01)
}

function footprintOf(surfaces: Surfaces): unknown {
  const best = FOOTPRINTS.find((name) => surfaces.get(name)?.length)
  return best && { type: 'MultiPolygon', coordinates: surfaces.get(best) }
}

function handler(emit: (feature: Feature) => void): XmlHandler {
  let building: { properties: Properties; surfaces: Surfaces } | undefined
  let shape: { name: string; faces: Ring[][] } | undefined
  let passing = 0
  let inPart = false
  let genericName: string | undefined
  let dimensions = 3
  let text = ''
  let positions = ''

  function closeInShape(name: string, surfaces: Surfaces, { name: shapeName, faces }: NonNullable<typeof shape>): void {
    if (name === 'posList' || name === 'pos') positions += ` ${text}`
    else if (name === 'LinearRing') {
      faces.at(-1)?.push(ringOf(positions, dimensions))
      positions = ''
    } else if (name === shapeName) {
      surfaces.set(name, [...(surfaces.get(name) ?? []), ...(name === 'lod1Solid' ? floorsOf(faces) : faces)])
      shape = undefined
    }
  }

  return {
    open(name, attributes) {
      text = ''
      if (passing > 0 || (building && !shape && PASSED_OVER.test(name))) passing++
      else if (name === 'Building') {
        building = { properties: { 'gml:id': attribute({ attributes }, 'id') }, surfaces: new Map() }
      } else if (shape) {
        if (name === 'Polygon') shape.faces.push([])
        else if (name === 'posList' || name === 'pos') dimensions = attributes.srsDimension === '2' ? 2 : 3
      } else if (FOOTPRINTS.includes(name) && building) shape = { name, faces: [] }
      else if (name === 'BuildingPart') inPart = true
      else if (name.endsWith('Attribute')) genericName = attributes.name
    },
    text(more) {
      if (building && passing === 0) text += more
    },
    close(name) {
      if (passing > 0) passing--
      else if (!building) return
      else if (shape) closeInShape(name, building.surfaces, shape)
      else if (name === 'Building') {
        emit({ properties: building.properties, geometry: footprintOf(building.surfaces) })
        building = undefined
      } else if (name === 'BuildingPart') inPart = false
      else if (!inPart && text.trim()) {
        const key = name === 'value' ? (genericName ?? name) : name
        // An address may be split over nested localities; of any other repeated attribute, the first is the main one.
        if (name.endsWith('LocalityName'))
          building.properties.address = `${building.properties.address ?? ''}${text.trim()}`
        else building.properties[key] ??= text.trim()
      }
      text = ''
    },
  }
}

/** A CityGML file's buildings, with their attributes under their own names. `head` is the start of the file. */
export function cityGmlFeatures(path: string, head: string): FeatureSet {
  return {
    format: 'CityGML',
    crs: /srsName=["']([^"']+)/.exec(head)?.[1],
    batches: () => streamXml(createReadStream(path, { highWaterMark: 1 << 18 }), 'it', handler),
  }
}
