import { posix } from 'node:path'
import contentDisposition from 'content-disposition'
import mime from 'mime'
import parseRange from 'range-parser'
import { RangeNotSatisfiable } from '../../../generated/problems.ts'
import type { ResourceSummary } from '../../../generated/types.ts'
import type { Operation } from '../../context/context.ts'
import { namesEtag } from '../revisions.ts'
import { findVersion } from './find-version.ts'

/** A version in another format than its resource's path says is saved under a name that opens it. */
function fileNameOf({ path, format }: ResourceSummary): string {
  const { base, name, ext } = posix.parse(path)
  const type = mime.getType(format)
  return !type || type === mime.getType(ext) ? base : `${mime.getType(ext) ? name : base}.${format.toLowerCase()}`
}

/** The one range to send. A header that is malformed or asks for several is ignored, as HTTP allows. */
function rangeOf(header: string | undefined, size: number): { start: number; end: number } | undefined {
  if (!header || !/^bytes=(\d+-\d*|-\d+)$/.test(header) || size === 0) return undefined
  // A suffix that is longer than the file means all of it.
  const ranges = parseRange(size, Number(header.slice('bytes='.length)) < -size ? 'bytes=0-' : header)
  if (typeof ranges !== 'number') return ranges[0]
  throw new RangeNotSatisfiable(`The file has ${size} bytes.`, { headers: { 'Content-Range': `bytes */${size}` } })
}

export const downloadResource: Operation<'downloadResource'> = async (input, context) => {
  const { summary, sha256 } = await findVersion(context, input)
  const { size } = summary
  const etag = `"${sha256}"`
  const headers = {
    'Content-Type': mime.getType(summary.format) ?? 'application/octet-stream',
    // Either of these two alone keeps a publisher's HTML or SVG from running as the site.
    'Content-Disposition': contentDisposition(fileNameOf(summary)),
    'Content-Security-Policy': "sandbox; default-src 'none'",
    'Content-Length': String(size),
    'Accept-Ranges': 'bytes',
    ETag: etag,
    // What is withdrawn must leave caches too. A reply to a user is not stored at all.
    ...(context.viewer.user === null && { 'Cache-Control': 'no-cache' }),
  }
  if (input.ifNoneMatch && namesEtag(input.ifNoneMatch, etag))
    return { status: 304, headers, body: new Blob().stream() }

  const range = (input.ifRange ?? etag) === etag ? rangeOf(input.range, size) : undefined
  const body = await context.blobs.read('files', sha256, range)
  if (!range) return { headers, body }
  const part = {
    'Content-Length': String(range.end - range.start + 1),
    'Content-Range': `bytes ${range.start}-${range.end}/${size}`,
  }
  return { status: 206, headers: { ...headers, ...part }, body }
}
