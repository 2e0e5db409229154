import { UnreadableFile } from '../../formats/unreadable.ts'
import type { SourceDescription, SourceItem } from '../record.ts'
import type { Mapping } from './mapping.ts'
import type { Projection } from './values/projection.ts'

export type Properties = Record<string, unknown>

/** A table's row, a GeoJSON or Shapefile feature, or a CityGML building, before anything in it is believed. */
export interface Feature {
  id?: unknown
  properties: Properties
  /** GeoJSON, in the file's coordinate system. */
  geometry?: unknown
}

/** A file, or one sheet of it, as features. */
export interface FeatureSet {
  format: string
  /** A sheet's name. */
  name?: string
  /** The coordinate system that the file states: an EPSG code or well-known text. */
  crs?: string
  batches(): AsyncIterable<Feature[]>
}

/** What a layout may look at to decide whether a file is of its kind. */
export interface Sample {
  features: Feature[]
  /** Every property name in `features`. */
  headings: string[]
  fileName: string
  /** The five digits of `--area`. */
  area?: string
  project?: Projection
  /** Names the sheet or zip member in a file that has several, since each may number its rows from 1. */
  scope?: string
  mapping?: Mapping
}

export interface Reading {
  description: Omit<SourceDescription, 'format'>
  /** Starts one pass over the file. The function that it returns is given each feature, numbered from 1. */
  start(): (feature: Feature, number: number) => SourceItem
}

/** One kind of source. It answers undefined for a file of another kind. */
export type Layout = (sample: Sample) => Reading | undefined

/** A file, or a member of a zip, ready to read. */
export interface Part {
  description: SourceDescription
  /** The items in file order, some hundreds at a time, in flat memory. Each call reads the file again. */
  batches(): AsyncIterable<SourceItem[]>
}

export const skip = (sourceRecordId: string, reason: string): SourceItem => ({ kind: 'skip', sourceRecordId, reason })

export const hasOutline = ({ geometry }: Feature): boolean => /Polygon$/.test(String(Object(geometry).type))

/** A file, or a sheet, of no known kind. In a workbook or zip that holds a known one, it is passed over. */
export class UnknownKind extends UnreadableFile {}
