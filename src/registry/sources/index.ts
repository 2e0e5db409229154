import { basename } from 'node:path'
import { UnreadableFile } from '../../formats/unreadable.ts'
import { municipalityByCode, municipalityByName } from '../addresses/index.ts'
import type { Part } from './feature.ts'
import { parseMapping } from './mapping.ts'
import { openFile } from './open-file.ts'
import { overridden } from './values/cells.ts'

export { type Mapping, parseMapping } from './mapping.ts'

export interface SourceOptions {
  path: string
  /** A folder to unzip and read tables in. The caller removes it once the source has been read. */
  scratch: string
  /** The name that its publisher gave it, when `path` has another. */
  fileName?: string
  /** The municipality of the records that name none: a code, or a name. */
  area?: string
  /** A mapping's parsed JSON. */
  mapping?: unknown
}

/** The five digits of the municipality that `--area` names. */
export function areaCode(area: string): string {
  const place = municipalityByCode(area) ?? municipalityByName(area)
  if (place) return place.code
  throw new UnreadableFile(
    `${area} names no single municipality. Give --area a code such as 13101 or 131016, for 千代田区.`,
  )
}

/** Recognises a source by its content. Throws `UnreadableFile`, now or while it is read, with words for its user. */
export async function openSource({
  path,
  scratch,
  fileName = basename(path),
  ...options
}: SourceOptions): Promise<Part> {
  const area = options.area === undefined ? undefined : areaCode(options.area)
  const mapping = options.mapping === undefined ? undefined : parseMapping(options.mapping)
  const { description, batches } = await openFile({ path, fileName, area, mapping, scratch })
  if (mapping?.owner && ['plateau', 'osm', 'towns'].includes(description.kind)) {
    throw new UnreadableFile(
      `The mapping names an owner, but this file is ${description.title}. Remove "owner", or add "columns".`,
    )
  }
  const { title, licence, licenceUrl, attribution, url, date, rank } = mapping ?? {}
  // The usual publisher's links must not stay beside the name of another licence, or of another publisher.
  const usual = { ...description, ...(licence && { licenceUrl: null }), ...(attribution && { url: null }) }
  return { description: overridden(usual, { title, licence, licenceUrl, attribution, url, date, rank }), batches }
}
