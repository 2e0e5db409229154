import type { Position, SourceItem } from '../../record.ts'
import { skip } from '../feature.ts'
import { outlineOf, type Placed, place } from '../values/geometry.ts'
import type { Member, OsmElement, ReadElements } from './element.ts'
import { isWanted, osmItem } from './item.ts'
import { NodePlaces } from './node-places.ts'
import { polygonsOf, ringsOf } from './rings.ts'
import { isBuilding } from './tags.ts'

/** What must be known before the first item can be given, since an element refers to others anywhere in the file. */
interface References {
  places: NodePlaces
  /** The ways that draw wanted relations. */
  memberWays: Map<number, OsmElement | undefined>
  /** Ways that are the outline of a building relation, which stands for both. */
  outlines: Set<number>
}

const drawsRelation = ({ type, role }: Member): boolean => type === 'way' && /^(?:outer|inner|outline|)$/.test(role)

/** Reads the file up to three times, so that memory holds only the nodes of wanted ways. */
async function gatherReferences(read: ReadElements): Promise<References> {
  const { places, memberWays, outlines }: References = {
    places: new NodePlaces(),
    memberWays: new Map(),
    outlines: new Set(),
  }
  let needsNodes = false
  for await (const batch of read({ nodes: false })) {
    for (const { tags, nodes, line, members } of batch) {
      if (!tags || !isWanted(tags)) continue
      if (nodes && !line) places.want(nodes)
      needsNodes ||= nodes !== undefined && !line
      for (const { ref, role } of members?.filter(drawsRelation) ?? []) {
        memberWays.set(ref, undefined)
        if (role === 'outline' && isBuilding(tags)) outlines.add(ref)
      }
    }
  }
  if (memberWays.size > 0) {
    for await (const batch of read({ nodes: false })) {
      for (const way of batch.filter(({ type, id }) => type === 'way' && memberWays.has(id))) {
        memberWays.set(way.id, { ...memberWays.get(way.id), ...way })
        places.want(way.nodes ?? [])
      }
    }
  }
  places.seal()
  if (needsNodes || memberWays.size > 0) {
    for await (const batch of read({ nodes: true })) {
      for (const { type, id, point } of batch) if (type === 'node' && point) places.set(id, point)
    }
  }
  return { places, memberWays, outlines }
}

function locate(element: OsmElement, { places, memberWays }: References): Placed {
  const lineOf = (way?: OsmElement): Position[] | undefined => way?.line ?? (way?.nodes && places.line(way.nodes))
  const members = element.members?.filter(drawsRelation)
  const linesOf = (isHole: boolean): (Position[] | undefined)[] =>
    (members ?? [])
      .filter(({ role }) => (role === 'inner') === isHole)
      .map((member) => member.line ?? lineOf(memberWays.get(member.ref)))
  const ringsFrom = (lines: (Position[] | undefined)[]): Position[][] =>
    (lines.every((line) => line !== undefined) && ringsOf(lines)) || []

  const outline = outlineOf(
    polygonsOf(ringsFrom(members ? linesOf(false) : [lineOf(element)]), ringsFrom(linesOf(true))),
  )
  return place(outline ?? (element.point && { type: 'Point', coordinates: element.point }))
}

function itemOf(element: OsmElement, references: References, area?: string): SourceItem[] {
  if (!element.tags) return []
  const id = `${element.type}/${element.id}`
  if (element.type === 'way' && references.outlines.has(element.id)) return [skip(id, 'outline of a building relation')]
  const outline = element.members?.find((member) => member.type === 'way' && member.role === 'outline')
  const tags =
    outline && isBuilding(element.tags)
      ? { ...references.memberWays.get(outline.ref)?.tags, ...element.tags }
      : element.tags
  const thing = { id, tags, timestamp: element.timestamp, outlineId: outline && `way/${outline.ref}` }
  return [osmItem(thing, () => locate(element, references), area)]
}

/** Turns OpenStreetMap's nodes, ways and relations into items with outlines. */
export async function* assemble(read: ReadElements, area?: string): AsyncGenerator<SourceItem[]> {
  const references = await gatherReferences(read)
  for await (const batch of read({ nodes: true })) {
    const items = batch.flatMap((element) => itemOf(element, references, area))
    if (items.length > 0) yield items
  }
}
