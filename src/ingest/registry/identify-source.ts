import { basename, dirname } from 'node:path'
import { freeName, slugOf } from '../../text/slug.ts'
import type { Edition } from './editions.ts'
import type { SourceFile } from './source-files.ts'

/**
 * The name of the source that a file is an edition of. A file name alone proves nothing: every municipality's town list
 * has the same one. So a source is known by its bytes, or by its place and area, and any other file is a new source.
 */
export async function identifySource(editions: Edition[], file: SourceFile, area?: string): Promise<string> {
  const sameArea = ({ options }: Edition): boolean => area === undefined || area === options.area
  const known =
    editions.findLast(({ sha256, origin }) => sha256 === file.sha256 && origin === file.origin) ??
    editions.findLast(({ sha256 }) => sha256 === file.sha256) ??
    editions.findLast((edition) => edition.origin === file.origin && (sameArea(edition) || !edition.options.area))
  if (known) return known.sourceId

  const isTaken = (name: string): boolean => editions.some(({ sourceId }) => sourceId === name)
  const name = slugOf(file.fileName.replace(/(?:\.osm|\.csv)?\.\w+$/, ''))
  return isTaken(name) ? freeName(slugOf(`${name}-${area ?? basename(dirname(file.origin))}`), isTaken) : name
}
