import type { Position } from '../../record.ts'
import type { Tags } from './tags.ts'

export interface Member {
  type: string
  ref: number
  role: string
  /** Overpass's `out geom` gives a member's line in place. */
  line?: Position[]
}

/** An element of XML, PBF or Overpass JSON. */
export interface OsmElement {
  type: 'node' | 'way' | 'relation'
  id: number
  /** Absent on the bare nodes and ways that only draw others. */
  tags?: Tags
  timestamp?: string
  /** A node's place, or the centre that Overpass gives for a way or relation. */
  point?: Position
  nodes?: number[]
  line?: Position[]
  members?: Member[]
}

/** One pass over a file. A reader may leave out nodes when they are not wanted. */
export type ReadElements = (wanted: { nodes: boolean }) => AsyncIterable<OsmElement[]>
