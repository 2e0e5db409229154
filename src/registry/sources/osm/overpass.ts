import type { Position } from '../../record.ts'
import { defined } from '../values/cells.ts'
import type { Member, OsmElement } from './element.ts'

type Place = { lon?: number; lat?: number }
type Drawn = { geometry?: (Place | null)[] }
type OverpassElement = Pick<OsmElement, 'type' | 'id' | 'tags' | 'timestamp' | 'nodes'> &
  Place &
  Drawn & { center?: Place; members?: (Member & Drawn)[] }

const pointOf = (place?: Place | null): Position | undefined =>
  place?.lon && place.lat ? [place.lon, place.lat] : undefined

/** Overpass writes null for the nodes outside the box that was asked for. */
function lineOf({ geometry }: Drawn): Position[] | undefined {
  const line = Array.isArray(geometry) ? geometry.map(pointOf) : undefined
  return line?.every((point) => point !== undefined) ? line : undefined
}

/** An element of Overpass JSON, from `out body`, `out center` or `out geom`. */
export function overpassElement(json: object): OsmElement {
  const element = json as OverpassElement
  const { type, id, tags, timestamp, nodes } = element
  return defined({
    type,
    id,
    tags: tags && Object.fromEntries(Object.entries(tags).map(([key, value]) => [key, String(value)])),
    timestamp,
    nodes,
    point: pointOf(element.center ?? element),
    line: lineOf(element),
    members: element.members?.map((member) => ({ ...member, line: lineOf(member) })),
  })
}
