import { createReadStream } from 'node:fs'
import { streamXml, type XmlAttributes, type XmlHandler } from '../../../formats/xml.ts'
import type { Position } from '../../record.ts'
import type { Member, OsmElement } from './element.ts'

const pointOf = ({ lon, lat }: XmlAttributes): Position | undefined =>
  lon && lat ? [Number(lon), Number(lat)] : undefined

function handler(emit: (element: OsmElement) => void): XmlHandler {
  let element: OsmElement | undefined
  let member: Member | undefined

  function addNode(way: OsmElement, attributes: XmlAttributes): void {
    const point = pointOf(attributes)
    const drawn = member ?? way
    if (point) {
      drawn.line ??= []
      drawn.line.push(point)
    }
    way.nodes?.push(Number(attributes.ref))
  }

  return {
    open(name, attributes) {
      if (name === 'node' || name === 'way' || name === 'relation') {
        // An editor's file keeps what its user deleted.
        if (attributes.action === 'delete' || attributes.visible === 'false') return
        element = { type: name, id: Number(attributes.id), timestamp: attributes.timestamp, point: pointOf(attributes) }
        if (name === 'way') element.nodes = []
        if (name === 'relation') element.members = []
      } else if (!element) return
      else if (name === 'nd') addNode(element, attributes)
      else if (name === 'center') element.point = pointOf(attributes)
      else if (name === 'tag' && attributes.k) {
        element.tags ??= {}
        element.tags[attributes.k] = attributes.v
      } else if (name === 'member') {
        member = { type: attributes.type ?? '', ref: Number(attributes.ref), role: attributes.role ?? '' }
        element.members?.push(member)
      }
    },
    text() {},
    close(name) {
      if (name === 'member') member = undefined
      if (name !== element?.type) return
      emit(element)
      element = undefined
    },
  }
}

export const readOsmXml = (path: string): AsyncIterable<OsmElement[]> =>
  streamXml(createReadStream(path), 'it', handler)
